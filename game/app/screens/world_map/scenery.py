"""Paints what stands on the map's land: the road and its bridges, landmarks, trees and rocks."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from game.app.screens.world_map.layout import LAIR, Layout
from game.content.definitions.levels import Level, Tile
from game.view.art import Art

Survey = Callable[[complex], tuple[float, int]]
"""Gives how far inland a place is, and the number of the nearest stop."""

_SPACING = 11
_CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))
_POND_TILES = 16
"""The fewest tiles of water for which a level gets a pond."""
_LANDMARK = 64
_HEADING = 64
"""The height of the strip of sea that the buttons cover."""


class SceneryPainter:
    """Finds free ground beside the road and the markers, and fills it by each level's theme."""

    def __init__(
        self,
        surface: Surface,
        art: Art,
        layout: Layout,
        levels: Mapping[str, Level],
        lairs: Collection[str],
        survey: Survey,
    ) -> None:
        self._surface, self._art, self._layout, self._survey = surface, art, layout, survey
        self._levels = [levels[stop.level] for stop in layout.stops]
        self._tiles = [Counter(tile for row in each.tiles for tile in row) for each in self._levels]
        self._scale = surface.width / layout.size[0]
        self._rng = rng = random.Random(5)
        width, height = map(int, layout.size)
        spots = [
            complex(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4))
            for y in range(0, height, _SPACING)
            for x in range(0, width, _SPACING)
        ]
        rng.shuffle(spots)
        self._spots = np.array(spots)
        self._inland, self._nearest = np.array([survey(spot) for spot in spots]).T
        self._room = self._inland + 4
        """The radius of the largest thing that each spot still has room for."""
        self._standing: list[tuple[complex, str, float]] = []
        for stop in layout.stops:
            for offset, radius in ((-6j, 32), (-26 + 33j, 12), (33j, 12), (26 + 33j, 12)):
                self._occupy(stop.place + offset, radius)
            if stop.level in lairs:
                self._occupy(stop.place + LAIR, 22)
        for _, box in layout.banners:
            self._occupy(complex(*box.center), 24)
        for leg in layout.legs:
            for point in leg.points[::5]:
                self._occupy(point, 7)
        for number, level in enumerate(self._levels):
            name = f"map/{level.theme}"
            if art.has(name) and (place := self._claim(number, 23, least=14)) is not None:
                self._standing.append((place - 8j, name, _LANDMARK))

    def _occupy(self, place: complex, radius: float) -> None:
        self._room = np.minimum(self._room, abs(self._spots - place) - radius)

    def _claim(self, stop: int, radius: float, least: float) -> complex | None:
        """Takes a roomy spot near a stop, if its country has one with at least that much room."""
        fits = (self._nearest == stop) & (self._room >= least) & (self._inland >= radius)
        if not fits.any():
            return None
        away = abs(self._spots - self._layout.stops[stop].place)
        merit = np.where(fits, np.minimum(self._room, radius + 6) - away / 6, -np.inf)
        place = complex(self._spots[merit.argmax()])
        self._occupy(place, radius)
        return place

    def ponds(self) -> Iterator[tuple[complex, Level]]:
        """Takes a place for a pond beside each level that has much water."""
        for number, level in enumerate(self._levels):
            wet = self._tiles[number][Tile.WATER] >= _POND_TILES
            if wet and (place := self._claim(number, 21, least=21)) is not None:
                yield place, level

    def paint(self) -> None:
        self._paint_sea()
        self._plant()
        self._paint_road()
        for place, name, side in sorted(
            self._standing, key=lambda each: each[0].imag + each[2] / 3
        ):
            self._stamp(name, place, side)

    def _paint_sea(self) -> None:
        width, height = self._layout.size
        afloat = ["map/ship"]
        taken: list[complex] = [complex(*box.center) for _, box in self._layout.banners]
        taken += [point for leg in self._layout.legs for point in leg.points[::16]]
        for spot, inland in zip(self._spots[::6].tolist(), self._inland[::6], strict=True):
            if inland > -30 or min(abs(spot - other) for other in taken) < 58:
                continue
            taken.append(spot)
            in_sight = _HEADING + 30 < spot.imag < height - 40 and 40 < spot.real < width - 40
            if afloat and in_sight and inland < -52:
                self._stamp(afloat.pop(), spot, 58)
            else:
                self._stamp("scenery/coast/afloat", spot, 34)

    def _plant(self) -> None:
        """Scatters trees and rocks in the proportion of the level's own, and decals between."""
        rng = self._rng
        for index in np.flatnonzero(self._room > 7).tolist():
            if self._room[index] <= 7 or self._inland[index] < 7:
                continue
            place, stop = complex(self._spots[index]), int(self._nearest[index])
            tiles, theme = self._tiles[stop], self._levels[stop].theme
            if rng.random() < 0.42:
                self._stamp(f"scenery/{theme}/decal_{rng.choice((1, 2, 3))}", place, 17)
                self._occupy(place, 6)
                continue
            (kind,) = rng.choices(
                ("tree", "rock"), (tiles[Tile.TREE] + 24, tiles[Tile.ROCK] / 4 + 6)
            )
            name = f"scenery/{theme}/{kind}_{rng.choice((1, 1, 2))}"
            self._standing.append((place - 6j, name, 36 if kind == "tree" else 28))
            self._occupy(place, 15)

    def _paint_road(self) -> None:
        points = [point for leg in self._layout.legs for point in leg.points]
        dry = [self._survey(point)[0] > 1 for point in points]
        for color, radius in (("#3a2c22", 7.4), ("#e0c793", 5.6)):
            for point, on_land in zip(points, dry, strict=True):
                if on_land:
                    pygame.draw.aacircle(
                        self._surface, color, self._pixel(point), radius * self._scale
                    )
        spans = zip(pairwise(points[::4]), pairwise(dry[::4]), strict=True)
        planks = [ends for ends, on_land in spans if not all(on_land) and ends[0] != ends[1]]
        for color, wide, long in (("#2a1f1a", 10.5, 0.62), ("#b98a55", 8.5, 0.32)):
            for start, end in planks:
                along, middle = end - start, (start + end) / 2
                side = along / abs(along) * 1j * wide
                corners = [middle + along * long * a + side * b for a, b in _CORNERS]
                outline = [self._pixel(corner) for corner in corners]
                pygame.draw.polygon(self._surface, color, outline)
                pygame.draw.aalines(self._surface, color, True, outline)

    def _pixel(self, place: complex) -> tuple[float, float]:
        return place.real * self._scale, place.imag * self._scale

    def _stamp(self, name: str, place: complex, side: float) -> None:
        picture = self._art.picture(name, side * self._scale)
        self._surface.blit(picture, picture.get_rect(center=self._pixel(place)))
