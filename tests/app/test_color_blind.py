"""The colour-blind palette, and what must be told by more than colour in any palette."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest

import game
from game.app.match.hud.panel_parts import draw_cost
from game.widgets import Box, Ui, chart_part, theme
from tests.app.launching import launch
from tests.app.match.table import Table, yard

DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])
"""Machado's matrix for linear RGB."""


@pytest.fixture(autouse=True)
def usual_palette_afterwards():
    yield
    theme.use_palette(theme.USUAL)


def gap(one, other):
    """How far apart two colours look to a deuteranope, where black to white is 1.7."""
    linear = (np.array([pygame.Color(one)[:3], pygame.Color(other)[:3]]) / 255) ** 2.2
    seen = (linear @ DEUTERANOPIA.T).clip(0, 1) ** (1 / 2.2)
    return np.linalg.norm(seen[0] - seen[1])


def drawn(draw):
    surface = pygame.Surface((1280, 720), depth=32)
    Ui().run(surface, [], 0, draw)
    return pygame.surfarray.array3d(surface.subsurface(0, 0, 64, 16)).sum(axis=2)


def test_good_and_bad_stay_apart_for_a_deuteranope_only_in_that_palette():
    assert gap(*theme.USUAL[:2]) < 0.3 and gap(*theme.COLOR_BLIND[:2]) > 0.9
    assert min(gap(*pair) for pair in combinations(theme.COLOR_BLIND.series, 2)) > 0.3


def test_the_setting_recolours_a_running_match_and_is_kept():
    t = Table()

    def shows(color):
        t.frames(2)
        button = t.ui.surface.subsurface(t.ui.rect(t.find("speed:1").box))
        return pygame.mask.from_threshold(button, color, (2, 2, 2)).count() > 50

    assert shows(theme.USUAL.good)
    t.app.preferences.change(color_blind=True)
    assert shows(theme.COLOR_BLIND.good) and not shows(theme.USUAL.good)
    theme.use_palette(theme.USUAL)
    launch(yard())
    assert theme.palette is theme.COLOR_BLIND


def test_no_module_imports_a_colour_that_the_palette_changes():
    files = Path(game.__file__).parent.rglob("*.py")
    lines = [(f.name, line) for f in files for line in f.read_text(encoding="utf-8").splitlines()]
    imports = [(name, line) for name, line in lines if "widgets.theme import" in line]
    assert imports and [e for e in imports if "GOOD" in e[1] or "BAD" in e[1]] == []


def test_a_charts_parts_differ_even_in_one_colour():
    box = Box(0, 0, 14, 14)
    parts = {drawn(lambda ui, n=n: chart_part(ui, box, "#ffffff", n)).tobytes() for n in range(7)}
    assert len(parts) == 7


def test_a_price_that_is_too_dear_has_another_shape():
    def width(affordable):
        ink = drawn(lambda ui: draw_cost(ui, Box(0, 0, 64, 16), "90", affordable, theme.STRONG))
        return np.ptp(ink.any(axis=1).nonzero()[0])

    assert width(False) > width(True) + 8
