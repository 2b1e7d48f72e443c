from typing import get_args

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Color, Rect

from game.content.definitions.levels import LEGEND, Level, Theme
from game.view import cached_layers
from game.view.art import Art
from game.view.camera import Camera
from game.view.terrain import bake, crystals, preview
from game.view.terrain.palettes import PALETTES
from tests.view.maps import sampler

ART = Art()


def distance(color, other):
    return sum(abs(a - b) for a, b in zip(color[:3], Color(other)[:3], strict=True))


@given(st.integers(-50, 500), st.integers(100, 4000), st.integers(100, 2200))
def test_a_click_lands_on_the_tile_drawn_there(corner, width, height):
    camera = Camera.fit(sampler(), Rect(corner, corner, width, height))
    assert camera.rect.contains(camera.board)
    for cell in ((0, 0), (25, 14), (7, 3)):
        tile = camera.cell_rect(cell)
        assert camera.cell(tile.topleft) == camera.cell((tile.right - 1, tile.bottom - 1)) == cell
    assert camera.cell(camera.board.bottomright) is None


@pytest.mark.parametrize("theme", get_args(Theme))
def test_each_theme_has_scenery_of_its_own(theme):
    names = ("tree_1", "tree_2", "rock_1", "rock_2", "decal_1", "decal_2", "decal_3", "afloat")
    assert all(ART.has(f"scenery/{theme}/{name}") for name in names)
    assert distance(Color(PALETTES[theme].road), PALETTES[theme].ground) > 90


@pytest.mark.parametrize("size", [(520, 300), (900, 400), (400, 700)])
def test_tiles_are_painted_where_the_camera_puts_them(size):
    level, palette = sampler(), PALETTES["meadow"]
    ground, camera = bake(ART, level, size), Camera.fit(level, Rect((0, 0), size))
    expected = {
        4 + 3j: palette.road,
        14.9 + 10j: palette.water,
        8 + 11j: palette.field,
        24 + 7.5j: "black",
        13.5 + 6j: palette.planks,
    }
    for point, color in expected.items():
        assert distance(ground.get_at(camera.pixel(point)), color) < 60, point


def test_one_crystal_stands_in_the_middle_of_its_tiles():
    assert crystals(sampler()) == [25 + 12j]


@settings(max_examples=20)
@given(st.data(), st.integers(1, 9), st.integers(1, 6), st.integers(1, 200), st.integers(1, 120))
def test_any_map_has_a_preview_of_any_size(data, columns, rows, width, height):
    row = st.text("".join(LEGEND), min_size=columns, max_size=columns)
    level = Level(name="Any", map="\n".join(data.draw(row) for _ in range(rows)))
    assert preview(ART, level, (width, height)).size == (width, height)


def test_a_live_resize_bakes_only_when_it_starts_and_ends(monkeypatch):
    baked = []
    monkeypatch.setattr(
        cached_layers,
        "bake",
        lambda art, level, size, _: baked.append(size) or pygame.Surface(size),
    )
    ground, level = cached_layers.TerrainCache(ART), sampler()
    for width in [200] * 20 + list(range(210, 300)) + [300] * 20:
        ground.steady_for += 1 / 60
        ground.picture((width, 150), level)
    assert [width for width, _ in baked] == [200, 210, 300]


@pytest.mark.parametrize(("rest", "turfed"), [("^", True), (".", False)])
def test_scarce_building_ground_is_turfed(rest, turfed):
    rows = ["A########*", f"{rest * 3}...{rest * 4}", f"{rest * 3}...{rest * 4}", rest * 10]
    level = Level.model_construct(name="", map="\n".join(rows), theme="cavern")
    plot = Camera.fit(level, Rect(0, 0, 400, 160)).cell_rect((4, 1))
    _, green, blue, _ = pygame.transform.average_color(bake(ART, level, (400, 160)), plot)
    assert (green > blue) == turfed
