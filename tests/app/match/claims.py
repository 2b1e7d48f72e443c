"""The table from each kind of phrase in a tooltip to the function that measures it."""

import re
from functools import partial

import pytest

NUMBER = r"([\d.]*\d)"
TILES = NUMBER + " tiles?"
MARGIN = 0.03
"""Tiles by which a slime stands inside or outside a stated edge."""
CLAIMS = {}

shown = partial(pytest.approx, rel=0.006, abs=0.006)
"""Equal to a number as a tooltip rounds it."""


def claim(pattern):
    def register(measure):
        CLAIMS[pattern] = measure
        return measure

    return register


def check_words(make, text):
    text = " ".join(text.lower().split())
    for pattern, measure in CLAIMS.items():
        for found in re.finditer(pattern, text):
            groups = [each for each in found.groups() if each is not None]
            measure(make, *(float(g) if re.fullmatch(NUMBER, g) else g for g in groups))
        text = re.sub(pattern, "", text)
    assert not re.search(r"\w", text), f"nothing measures this: {text}"


def near(value, within):
    return pytest.approx(value, abs=within)
