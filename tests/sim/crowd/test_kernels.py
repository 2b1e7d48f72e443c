"""A match is the same whichever kernels numpy picks for the CPU."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from tests.sim.crowd.scene import PLAZA, scene

OPTIONAL_KERNELS = np.show_config("dicts")["SIMD Extensions"].get("found", [])


def brawl():
    """A crowd that is blown, thrown, dammed, dragged and shot, all at a slant."""
    match, random = scene(PLAZA, tp=9000), Random(1)
    match.device("fan", (3, 0), 2 + 3j)
    match.device("piston", (6, 8), -1 - 2j)
    match.device("bumper", (4, 4), -3 + 1j)
    match.device("dam", (7, 3))
    for x, kind in enumerate(("cannon", "vortex", "dart", "ray"), 4):
        match.build(kind, (x, 0))
    for _ in range(80):
        match.walker(at=complex(random.uniform(1, 7), random.uniform(1.3, 7.7)), hp=3)
    match.run(60)
    return match


@pytest.mark.skipif(not OPTIONAL_KERNELS, reason="numpy has no optional kernels for this CPU")
def test_the_hash_is_the_same_with_only_numpys_plainest_kernels(pytestconfig):
    program = "from tests.sim.crowd.test_kernels import brawl; print(brawl().hash())"
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(OPTIONAL_KERNELS)},
        text=True,
    )
    match = brawl()
    assert match.enemies.braced_until.any()
    assert printed.strip() == match.hash()
