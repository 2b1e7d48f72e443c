"""The flat layers of the board: grass, roads, fields, ice, water, pits and the gates."""

import numpy as np
from pygame import Surface

from game.content.definitions.levels import BUILDABLE, WALKABLE, Tile
from game.view.terrain.brush import Band, Brush, Depths
from game.view.terrain.padded_map import PaddedMap
from game.view.terrain.palettes import Palette

_BLACK, _WHITE = "#0b0e18", "#ffffff"
_BRINK = "#e6cf9c"
"""The pale rim by which a pit shows on the darkest ground."""
_SCARCE = 0.2
"""Where less of the map than this share can be built on, each such tile is marked."""


class GroundPainter:
    """Paints the flat layers of a level in its theme's colours."""

    def __init__(
        self, surface: Surface, area: PaddedMap, palette: Palette, rng: np.random.Generator
    ) -> None:
        self._area = area
        self._palette = palette
        self._brush = Brush(surface, area, rng)
        self._ragged = 0.022 * self._brush.noise(1.3) + 0.012 * self._brush.noise(0.5)
        self._patches = 0.3 * self._brush.noise(6) + 0.1 * self._brush.noise(1.6)

    def shade_margins(self) -> None:
        """Dims what lies beyond the map, where nothing can be built."""
        outside = self._brush.depths(~self._area.inside, rounding=0.5)
        self._brush.paint(outside * 0.3, Band(0.03, _BLACK, 0.3, blur=0.5))

    def paint_grass(self) -> None:
        self._brush.paint(
            self._patches + self._ragged,
            Band(-0.02, self._palette.patch, 0.45),
            Band(0.2, self._palette.patch, 0.8),
        )

    def paint_plots(self) -> None:
        """Brightens the tiles that take a tower, on a map where they are hard to find."""
        area = self._area
        if area.mask(*BUILDABLE)[area.inside].mean() < _SCARCE:
            plots = self._brush.depths(area.mask(Tile.GRASS) & area.inside, 0.1) + self._ragged
            color = self._palette.plot
            self._brush.paint(plots, Band(0.03, color, 0.35), Band(0.12, color, 0.45))

    def paint_roads(self) -> None:
        brush, palette = self._brush, self._palette
        ways = self._area.mask(*WALKABLE)
        edge = brush.depths(ways, 0.16) + self._ragged + 0.04
        brush.paint(
            edge,
            Band(-0.2, palette.patch, 0.9),
            Band(-0.07, palette.outline),
            Band(0, palette.bank),
        )
        floor = np.minimum(edge, brush.depths(ways, 0.16, drop=0.15) + self._ragged + 0.04)
        brush.paint(
            floor,
            Band(0, palette.road),
            Band(0, palette.bank, 0.3),
            Band(0.12, palette.road),
            Band(0.5, _WHITE, 0.05, blur=0.2),
        )
        fields = self._within(floor, Tile.FIELD)
        brush.paint(
            fields,
            Band(0, palette.field),
            Band(0, palette.outline, 0.16),
            Band(0.12, palette.field),
        )
        brush.paint(
            self._within(floor, Tile.ICE),
            Band(-0.01, "#e6f6fd"),
            Band(0.05, "#7fb4d4"),
            Band(0.35, "#93c8e2", blur=0.4),
        )
        ice = brush.depths(self._area.mask(Tile.ICE))
        brush.paint(np.minimum(ice - 0.25, self._patches), Band(0, _WHITE, 0.13))

    def _within(self, floor: Depths, kind: Tile) -> Depths:
        """The part of the road's floor that is of one kind, right up to the banks."""
        others = self._area.mask(*WALKABLE - {kind})
        near = self._brush.depths(self._area.mask(kind)) + 0.3
        apart = 2 * self._ragged - self._brush.depths(others)
        return np.minimum(floor, np.minimum(near, apart))

    def paint_water(self) -> None:
        brush, palette = self._brush, self._palette
        water = self._area.beneath(Tile.WATER)
        edge = brush.depths(water, 0.17) + 1.5 * self._ragged
        brush.paint(edge, Band(-0.04, palette.outline), Band(0.03, palette.bank))
        lowered = brush.depths(water, 0.17, drop=0.2) + 1.5 * self._ragged
        level = np.minimum(edge, lowered)
        brush.paint(level, Band(0.03, palette.foam), Band(0.09, palette.shallows))
        deeps = np.minimum(level, brush.depths(water, 0.35, drop=0.1) + 0.3 * self._patches)
        brush.paint(deeps / 2, Band(0.15, palette.water, 0.5), Band(0.3, palette.water))

    def paint_pits(self) -> None:
        brush, palette = self._brush, self._palette
        pits = self._area.beneath(Tile.PIT)
        edge = brush.depths(pits) + 1.5 * self._ragged
        brush.paint(
            edge,
            Band(-0.11, _BRINK, 0.7),
            Band(-0.03, palette.outline),
            Band(0.03, palette.bank),
        )
        # Ledges, each lower, narrower and darker than the last.
        for step, darkness in enumerate((0.35, 0.5, 0.85), start=1):
            ledge = brush.depths(pits, drop=0.12 * step) + (-1) ** step * 2 * self._ragged
            brush.paint(np.minimum(edge, ledge - 0.07 * step), Band(0.03, "#07060d", darkness))

    def paint_portals(self) -> None:
        gates = self._area.mask(Tile.GATE)
        edge = self._brush.depths(gates, 0.07)
        self._brush.paint(
            edge,
            Band(-0.2, "#a05cf0", 0.35, blur=0.5),
            Band(-0.1, "#1b1230"),
            Band(-0.04, "#8a86ab"),
            Band(0.07, "#1b1230"),
            Band(0.11, "#8b55e0"),
            Band(0.24, "#2c1a58", blur=0.24),
        )
