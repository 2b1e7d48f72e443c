"""Content, seed and inputs decide a match, and a restored one continues alike."""

import os
import subprocess
import sys

import pytest

from game.sim.managers.lifecycle import KEYFRAME
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from tests.sim.arena import LANE, Arena, arena, assert_sound, content_with

WAVES = """
    first_countdown: 0.1
    waves: [[{mix: {blob: 1, popper: 1, bead: 1, wisp: 1}, count: 20, interval: 0.1, hp: 0.2}]]
"""
TICKS = 100


def battle(seed=1):
    match = arena(setup=Setup(seed=seed), waves=WAVES)
    for x, kind in enumerate(("cannon", "vortex", "dart", "ray", "drum")):
        match.build(kind, (x, 0))
    return match


def fought(seed=1):
    match = battle(seed)
    match.run(TICKS)
    return match


def test_the_hash_is_the_same_across_processes_and_hash_seeds(pytestconfig):
    program = "from tests.sim.test_determinism import fought; print(fought().hash())"
    for hash_seed in ("1", "2"):
        printed = subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=pytestconfig.rootpath,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert printed.strip() == fought().hash() != fought(seed=2).hash()


def test_the_hash_is_the_same_stepped_or_straight_and_with_no_journal():
    stepped = battle()
    stepped.ctx.journal = None
    while stepped.ticks < TICKS:
        stepped.engine.step()
    assert stepped.ledger.killed
    assert stepped.hash() == fought().hash()


def test_a_save_in_any_of_a_waves_first_ticks_skips_nothing():
    for ticks in range(6):
        match = battle()
        match.run(ticks)
        match.give(KEYFRAME)
        twin = Arena(match.content, match.setup, match.state())
        for each in (match, twin):
            each.run(15)
        assert twin.ledger.spawned
        assert twin.hash() == match.hash()


def test_a_state_opens_under_edited_and_renumbered_content():
    match = arena()
    helm = match.dummy("helm")
    match.hit(helm, acid=10)
    tougher = "{helm: {name: Helm, hp: 500, resist: {plain: 0.9}}}"
    twin = Arena(content_with(without=("tank", "poisoned"), enemies=tougher), None, match.state())
    twin.hit(helm, plain=100)
    assert (twin.hp(helm), twin.stacks(helm, "corroded")) == (90 - 20, 1)


def test_a_body_that_an_edited_map_walls_up_is_moved_to_open_ground():
    match = arena()
    drip = match.dummy(at=1.5 + 1.5j)
    twin = Arena(content_with(LANE.replace("A#", "A^", 1)), None, match.state())
    assert twin.living() == [drip]
    assert_sound(twin)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"without": ("helm",)}, "the enemy helm is in play"),
        ({"without": ("ray",)}, "the tower ray is in play"),
        ({"tiles": LANE.replace(".", "~", 9)}, "where the map allows none"),
    ],
)
def test_a_state_that_no_longer_fits_is_refused_with_the_cause(edit, cause):
    match = arena()
    match.dummy("helm")
    match.build("ray")
    with pytest.raises(StateError, match=cause):
        Arena(content_with(**edit), None, match.state())
