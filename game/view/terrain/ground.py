"""The flat layers of the board: grass, roads, fields, ice, slopes, water, pits and the gates."""

from collections import defaultdict

import numpy as np

from game.content.definitions.ground import WAYS
from game.content.definitions.levels import BUILDABLE, WALKABLE, Cell, Tile
from game.sim.navigation.routes import patches
from game.sim.units import centre
from game.view.terrain.brush import Band, Brush, Depths, lines
from game.view.terrain.features import is_tidal
from game.view.terrain.padded_map import Mask, PaddedMap, grown
from game.view.terrain.palettes import Palette
from game.view.terrain.patterns import PATTERNS
from game.widgets.theme import mix

_BLACK, _WHITE = "#0b0e18", "#ffffff"
_BRINK = "#e6cf9c"
"""The pale rim by which a pit shows on the darkest ground."""
_COLLAR = "#8d8794"
_SCARCE = 0.2
"""Where less of the map than this share can be built on, each such tile is marked."""


class GroundPainter:
    """Paints the flat layers of a level in its theme's colours."""

    def __init__(self, brush: Brush, area: PaddedMap, palette: Palette) -> None:
        self._area = area
        self._palette = palette
        self._brush = brush
        self._ragged = 0.022 * self._brush.noise(1.3) + 0.012 * self._brush.noise(0.5)
        self._patches = 0.3 * self._brush.noise(6) + 0.1 * self._brush.noise(1.6)
        ways = area.mask(*WALKABLE)
        self._road = self._brush.depths(ways, 0.16) + self._ragged + 0.04
        lowered = self._brush.depths(ways, 0.16, drop=0.15) + self._ragged + 0.04
        self._floor = np.minimum(self._road, lowered)

    def shade_margins(self) -> None:
        """Dims what lies beyond the map, where nothing can be built."""
        outside = self._brush.depths(~self._area.inside, rounding=0.5)
        self._brush.paint(outside * 0.3, Band(0.03, _BLACK, 0.3, blur=0.5))

    def paint_grass(self) -> None:
        if self._palette.pattern:
            PATTERNS[self._palette.pattern](self._brush, self._palette)
            return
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
        brush, palette, floor = self._brush, self._palette, self._floor
        brush.paint(
            self._road,
            Band(-0.2, palette.patch, 0.9),
            Band(-0.07, palette.outline),
            Band(0, palette.bank),
        )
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
        if self._palette.aloft:
            return
        brush, palette = self._brush, self._palette
        water = self._area.hollows.water | self._sunken_pits()
        edge = brush.depths(water, 0.17) + 1.5 * self._ragged
        brush.paint(edge, Band(-0.04, palette.outline), Band(0.03, palette.bank))
        lowered = brush.depths(water, 0.17, drop=0.2) + 1.5 * self._ragged
        level = np.minimum(edge, lowered)
        brush.paint(level, Band(0.03, palette.foam), Band(0.09, palette.shallows))
        deeps = np.minimum(level, brush.depths(water, 0.35, drop=0.1) + 0.3 * self._patches)
        brush.paint(deeps / 2, Band(0.15, palette.water, 0.5), Band(0.3, palette.water))

    def paint_slopes(self) -> None:
        """Shades each slope from a light top to a dark foot, with lines across it."""
        area, brush = self._area, self._brush
        slopes: defaultdict[complex, list[Cell]] = defaultdict(list)
        for mark, ground in area.level.legend.items():
            if ground.slope:
                slopes[WAYS[ground.slope.toward]] += area.level.marked[mark]
        for way, cells in slopes.items():
            inside = np.minimum(self._floor, brush.depths(area.mask_of(cells), 0.05))
            down = (brush.places / way).real
            for patch in patches(cells):
                ends = [(centre(cell) / way).real for cell in patch]
                drop = (down - min(ends) + 0.5) / (max(ends) - min(ends) + 1) - 0.5
                own = np.minimum(inside, brush.depths(area.mask_of(patch), 0.05)) * 12
                brush.paint(np.minimum(own, drop), Band(0.15, _BLACK, 0.36, blur=0.7))
                brush.paint(np.minimum(own, -drop), Band(0.2, _WHITE, 0.24, blur=0.6))
            steps = np.minimum(inside, 0.03 - lines(down * 2) / 2)
            brush.paint(steps, Band(0, self._palette.outline, 0.28))

    def paint_tides(self) -> None:
        """Leaves tidal ground wet while it is dry, and lets it show through while it is flooded."""
        brush, palette, tidal = self._brush, self._palette, self._area.where(is_tidal)
        if not tidal.any():
            return
        water = self._area.mask(Tile.WATER)
        wet = brush.depths(tidal & ~water, 0.08)
        brush.paint(wet, Band(0, palette.water, 0.25))
        puddles = np.minimum(wet - 0.15, 0.2 * brush.noise(1.7) - 0.07)
        brush.paint(puddles, Band(0, palette.foam, 0.3), Band(0.03, palette.shallows, 0.6))
        brush.paint(brush.depths(tidal & water), Band(0.15, palette.road, 0.3, blur=0.2))

    def paint_chasms(self) -> None:
        brush, palette = self._brush, self._palette
        chasm, water, _ = self._area.hollows
        if not (chasm := chasm | (water & palette.aloft)).any():
            return
        edge = brush.depths(chasm) + 2 * self._ragged
        rim = Band(-0.1, _BRINK, 0.7), Band(-0.03, palette.outline), Band(0.03, palette.bank)
        brush.paint(edge, *rim)
        # The cliff under the land above goes down in jagged ledges, and then there is only air.
        below, jags = edge, brush.noise(1.4)
        for step, haze in enumerate((0.3, 0.35, 1), start=1):
            ledge = brush.depths(chasm, 0.1 * step, drop=0.3 * step) + 0.07 * step * jags
            below = np.minimum(below, ledge + 0.06 * step)
            brush.paint(below, Band(0.03, palette.abyss if haze == 1 else palette.outline, haze))
        for wavelength, opacity in ((8, 0.2), (5, 0.3)):
            clouds = 0.5 * brush.noise(wavelength) + 0.11 * self._billows() - 0.25
            brush.paint(np.minimum(below, clouds), Band(0, palette.mist, opacity, blur=0.05))
        if palette.aloft:
            self._paint_clouds(below)

    def _billows(self) -> Depths:
        """Round bumps from 0 to 1, with sharp creases between them, as on a cloud's edge."""
        places = self._brush.places + 0.25 * self._brush.noise(3)
        return np.asarray(1 - 2 * (lines(places.real) ** 2 + lines(places.imag) ** 2))

    def _paint_clouds(self, below: Depths) -> None:
        """Paints the water of a map that is aloft: a sea of cloud, under the land's cliffs."""
        brush, palette = self._brush, self._palette
        billows = self._billows()
        gaps = brush.depths(self._area.hollows.chasm, 0.2)
        sea = np.minimum(below, 0.45 * billows - 0.4 - gaps)
        brush.paint(sea, Band(0.03, palette.shallows))
        swell = 0.45 * brush.noise(4.5) + 0.2 * billows
        brush.paint(np.minimum(sea, swell + 0.1), Band(0.1, palette.water))
        brush.paint(np.minimum(sea, swell - 0.15), Band(0.16, palette.foam))

    def paint_mass(self) -> None:
        """Paints the rocks as one raised mass, with a lit rim and a face toward the viewer."""
        brush, palette, mass = self._brush, self._palette, self._area.mass
        if not palette.mass or not mass.any():
            return
        foot = brush.depths(mass, 0.08) + self._ragged / 2
        face = mix(palette.mass, palette.outline, 0.55)
        brush.paint(
            foot, Band(-0.1, _BLACK, 0.3, blur=0.2), Band(-0.02, palette.outline), Band(0.03, face)
        )
        top = np.minimum(foot, brush.depths(mass, 0.08, drop=-0.26) + self._ragged / 2)
        brush.paint(top, Band(0.03, mix(palette.mass, _WHITE, 0.2)), Band(0.1, palette.mass))
        brush.paint(np.minimum(top - 0.25, self._patches), Band(0.05, _WHITE, 0.04))

    def _sunken_pits(self) -> Mask:
        """The pits that water laps at. It runs round them, and a collar of stone keeps it out."""
        _, water, pits = self._area.hollows
        sunken = grown(water) & pits
        while (further := grown(sunken) & pits & ~sunken).any():
            sunken |= further
        return sunken

    def paint_pits(self) -> None:
        brush, palette, pits = self._brush, self._palette, self._area.hollows.pits
        sunken = brush.depths(self._sunken_pits()) + 1.5 * self._ragged
        edge = brush.depths(pits) + 1.5 * self._ragged - 0.1 * (sunken > -0.4)
        brush.paint(
            edge,
            Band(-0.11, _BRINK, 0.7),
            Band(-0.03, palette.outline),
            Band(0.03, palette.bank),
        )
        brush.paint(
            sunken,
            Band(-0.15, palette.foam, 0.8),
            Band(-0.1, palette.outline),
            Band(-0.05, _COLLAR),
            Band(0.08, palette.outline),
            Band(0.13, palette.bank),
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
