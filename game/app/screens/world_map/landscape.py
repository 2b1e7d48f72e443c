"""Paints the map's sea and islands. The land round each level is of that level's theme."""

import math
from collections.abc import Collection, Mapping
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.app.screens.world_map.layout import Layout
from game.app.screens.world_map.scenery import SceneryPainter
from game.content.definitions.levels import Level
from game.view.art import Art
from game.view.camera import Camera
from game.view.terrain.brush import Band, Brush, Depths
from game.view.terrain.padded_map import PaddedMap
from game.view.terrain.palettes import PALETTES
from game.widgets import theme

SEA = "#1d4f72"
_TILE = 32
"""The design units in one of the brush's tiles."""
_STRAIT = 17
"""Half the width of the water between two islands."""
_CLIFF = 13


def paint_landscape(
    art: Art,
    layout: Layout,
    levels: Mapping[str, Level],
    lairs: Collection[str],
    size: tuple[int, int],
) -> Surface:
    """Paints everything on a sheet of the map that the player's progress does not change.

    `lairs` are the levels beside whose markers a boss stands.
    """
    surface = Surface(size, depth=32)
    land = _LandPainter(surface, layout)
    land.paint_sea()
    for number, stop in enumerate(layout.stops):
        land.paint_country(number, levels[stop.level])
    scenery = SceneryPainter(surface, art, layout, levels, lairs, land.survey)
    for place, level in scenery.ponds():
        land.paint_pond(place, level)
    scenery.paint()
    return surface


class _LandPainter:
    """Works out the coasts and the borders as depths in design units, and paints them."""

    def __init__(self, surface: Surface, layout: Layout) -> None:
        self._surface, self._layout = surface, layout
        scale = surface.width / layout.size[0]
        pixels = max(1, round(_TILE * scale))
        columns, rows = (math.ceil(side / pixels) for side in surface.size)
        blank = Level.model_construct(name="", map="\n".join(["." * columns] * rows))
        whole = Rect(0, 0, columns * pixels, rows * pixels)
        area = PaddedMap(blank, Camera(whole, whole, pixels))
        self._brush = brush = Brush(surface, area, np.random.default_rng(7))
        self._patches = 9 * brush.noise(3.2) + 4 * brush.noise(1.1)
        down, across = self._patches.shape
        tile = pixels / scale
        self._xs = np.linspace(-area.left, columns + area.left, across) * tile
        self._ys = np.linspace(-area.top, rows + area.top, down) * tile
        self._grid = self._xs + 1j * self._ys[:, None]
        warp = [13 * brush.noise(5) + 6 * brush.noise(1.9) + 1.6 * brush.noise(0.7) for _ in "xy"]
        warped = self._grid + warp[0] + 1j * warp[1]
        self._distances = np.array([abs(warped - stop.place - 4j) for stop in layout.stops])
        self._nearest = self._distances.argmin(axis=0)
        self._land = self._coasts(warped)

    def _coasts(self, grid: NDArray[np.complex128]) -> Depths:
        """Each island is a blend of discs round its levels, which stops short of its neighbours."""
        column = self._layout.column
        blend, radius = column * 0.24, min(column * 0.5, 66)
        shapes = [np.full(grid.shape, -1e4)]
        for _, stops in groupby(self._layout.stops, lambda stop: stop.land):
            places = [stop.place + 4j for stop in stops]
            # Fainter discs between the levels keep the island in one piece.
            discs = [(place, 1.0) for place in places]
            discs += [((one + other) / 2, 0.5) for one, other in pairwise(places)]
            discs.append((sum(places) / len(places), 0.6))
            pull = sum(weight * np.exp(-abs(grid - place) / blend) for place, weight in discs)
            shapes.append(radius + blend * np.log(pull))
        *_, second, first = np.sort(shapes, axis=0)
        land = np.minimum(first, (first - second) / 2 - _STRAIT)
        # Where the land falls away gently, its outline would otherwise be a wide smear.
        slope = np.hypot(*np.gradient(land, self._ys, self._xs)).clip(0.2, 1)
        return np.asarray(land + land * (1 / slope - 1) * np.exp(-abs(land) / 8))

    def survey(self, place: complex) -> tuple[float, int]:
        """How far inland a place is, and the number of the nearest stop."""
        row = min(int(np.searchsorted(self._ys, place.imag)), len(self._ys) - 1)
        column = min(int(np.searchsorted(self._xs, place.real)), len(self._xs) - 1)
        return float(self._land[row, column]), int(self._nearest[row, column])

    def _lowered(self, depths: Depths, units: float) -> Depths:
        rows = max(1, round(units / (self._ys[1] - self._ys[0])))
        return np.pad(depths, ((rows, 0), (0, 0)), mode="edge")[:-rows]

    def _paint(self, depths: Depths, *bands: Band, reach: float = _TILE) -> None:
        """Paints bands whose depths are in design units, and within about half of `reach`."""
        scaled = (band._replace(depth=band.depth / reach, blur=band.blur / reach) for band in bands)
        self._brush.paint(depths / reach, *scaled)

    def paint_sea(self) -> None:
        self._surface.fill(SEA)
        foot = np.maximum(self._land, self._lowered(self._land, _CLIFF))
        shelf = foot + 0.8 * self._patches
        self._paint(shelf, Band(-58, "#225c80", blur=5), Band(-32, "#2a7092", blur=3), reach=130)
        self._paint(
            foot,
            Band(-16, "#3a93a8"),
            Band(-11.5, "#b5e0e6", 0.5),
            Band(-10, "#4aa9b5"),
            Band(-5, "#e0f7f0"),
            Band(-2, "#22262f"),
        )

    def paint_country(self, number: int, level: Level) -> None:
        """Paints the land that is nearest to one stop, as a step above its neighbours."""
        palette = PALETTES[level.theme]
        others = np.delete(self._distances, number, axis=0).min(axis=0, initial=1e4)
        border = (others - self._distances[number]) / 2
        top = np.minimum(self._land, border + 1)
        cliff = np.minimum(self._lowered(top, _CLIFF), 2 - self._land)
        strata = np.minimum(cliff, self._lowered(top, _CLIFF / 2))
        self._paint(cliff, Band(0, theme.mix(palette.bank, theme.INK, 0.25)))
        self._paint(strata, Band(0, palette.bank))
        light = theme.mix(palette.patch, "#fff6c8", 0.2)
        self._paint(
            top,
            Band(-1.6, palette.outline),
            Band(0.4, light),
            Band(4, theme.mix(palette.patch, light, 0.15)),
        )
        self._paint(np.minimum(top - 7, self._patches), Band(0, light, 0.25), Band(6, light, 0.3))

    def paint_pond(self, place: complex, level: Level) -> None:
        """Paints a pond of the level's water, which in a volcano is lava."""
        palette, offset = PALETTES[level.theme], self._grid - place
        edge = 15 - np.hypot(offset.real * 0.66, offset.imag) + 0.25 * self._patches
        self._paint(edge, Band(-1.5, palette.outline), Band(0, palette.bank))
        level_with_water = np.minimum(edge, self._lowered(edge, 4))
        self._paint(
            level_with_water,
            Band(0, palette.foam),
            Band(1.5, palette.shallows),
            Band(6, palette.water),
        )
