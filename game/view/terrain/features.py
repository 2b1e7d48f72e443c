"""The still parts of what a legend adds: belts, the marks of slopes and gusts, tides and walls."""

import cmath

import pygame
from pygame import Surface

from game.content.definitions.ground import WAYS, Ground
from game.content.definitions.levels import WALKABLE, Cell
from game.sim.navigation.routes import SIDES
from game.sim.units import centre
from game.view.art import Art
from game.view.terrain.padded_map import PaddedMap, is_masonry
from game.view.terrain.palettes import Palette

WALL_BOX, WALL_RISE = 1.5, -0.17j
"""The side, in tiles, of a wall's picture, and how far its middle is from its tile's."""


class FeaturePainter:
    """Paints each character of a level's legend over the ground."""

    def __init__(self, surface: Surface, area: PaddedMap, palette: Palette, art: Art) -> None:
        self._surface, self._area, self._palette, self._art = surface, area, palette, art
        self._camera = area.camera

    def paint_floors(self) -> None:
        """Paints what lies flat, and outlines the ground that can change."""
        area = self._area
        walked = set(area.cells(area.mask(*WALKABLE)))
        for mark, ground in area.drawn.legend.items():
            cells = area.drawn.marked[mark]
            for cell in filter(walked.__contains__, cells):
                self._paint_floor(cell, ground)
            if ground.becomes and not ground.opens_for_good:
                self._outline(set(cells))

    def paint_walls(self) -> None:
        """Paints the walls that can break, or their rubble."""
        level = self._area.drawn
        for mark, ground in level.legend.items():
            for x, y in level.marked[mark] if is_masonry(ground) else ():
                if mark in self._area.changed:
                    self._stamp("rubble", centre((x, y)), 1, 1j ** (x + 2 * y))
                else:
                    self._stamp("wall", centre((x, y)) + WALL_RISE, WALL_BOX)

    def _paint_floor(self, cell: Cell, ground: Ground) -> None:
        at, alternate = centre(cell), sum(cell) % 2
        if ground.conveyor:
            self._stamp("belt", at, 1, WAYS[ground.conveyor.toward])
        elif ground.slope and alternate:
            self._stamp("downhill", at, 0.8, WAYS[ground.slope.toward])
        elif is_tidal(ground) and alternate:
            self._stamp("tidemark", at, 0.9)
        if ground.gust and cell[0] % 2 == cell[1] % 2:
            self._stamp("wind", at, 0.8, WAYS[ground.gust.toward])

    def _stamp(self, name: str, point: complex, tiles: float, way: complex = 1) -> None:
        picture = turned(self._art.picture(f"scenery/{name}", self._camera.length(tiles)), way)
        self._surface.blit(picture, picture.get_rect(center=self._camera.pixel(point)))

    def _outline(self, cells: set[Cell]) -> None:
        """Draws a dashed line round the cells."""
        camera = self._camera
        edges = [
            (centre((x, y)) + complex(dx, dy) * 0.46, complex(dx, dy) * 1j)
            for x, y in sorted(cells)
            for dx, dy in SIDES
            if (x + dx, y + dy) not in cells
        ]
        for color, width, half in ((self._palette.outline, 0.12, 0.14), ("#f4fbff", 0.06, 0.11)):
            for middle, along in edges:
                for dash in (middle - along / 4, middle + along / 4):
                    ends = camera.pixel(dash - along * half), camera.pixel(dash + along * half)
                    pygame.draw.line(self._surface, color, *ends, max(1, camera.length(width)))


def is_tidal(ground: Ground) -> bool:
    """Whether it is water in some waves and not in others."""
    return bool(ground.becomes) and "water" in (ground.tile, ground.becomes)


def turned(picture: Surface, way: complex) -> Surface:
    """A picture that points east, turned to point one of the four ways."""
    return pygame.transform.rotate(picture, -90 * round(cmath.phase(way) / (cmath.pi / 2)))
