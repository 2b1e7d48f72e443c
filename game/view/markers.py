"""Markers that the HUD and the inspector put on the board: rings, ghosts, routes and reticles."""

import cmath
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.content.definitions.levels import Cell
from game.sim.units import centre
from game.view.art import Art
from game.view.cache import SurfaceCache
from game.view.camera import Camera
from game.widgets import theme
from game.widgets.theme import FOCUS, INK, TP, WHITE

TOWER_BOX = 1.44
"""The width of a tower's picture in tiles, which makes its footing just fill the tile."""
_WIDEST_WASH = 700
"""A ring of a greater radius in pixels is not filled, which would cost too much."""


class BoardMarkers:
    """Draws markers over the board, inside its rectangle. Call it after the board is drawn."""

    def __init__(self, art: Art) -> None:
        self.camera = Camera(Rect(), Rect(), 1)
        self.seconds = 0.0
        """The time by which dashes and arrowheads move."""
        self._art = art
        self._cache = SurfaceCache(6_000_000)

    def range_ring(
        self, surface: Surface, point: complex, radius: float, color: str = WHITE
    ) -> None:
        middle, px = self.camera.pixel(point), self.camera.length(radius)
        with self.camera.clipping(surface):
            if 0 < px <= _WIDEST_WASH:
                wash = self._cache.drawn(_wash, px, color)
                surface.blit(wash, wash.get_rect(center=middle))
            dashes = min(max(8, round(radius * 14)), 240)
            starts = (np.arange(dashes) + self.seconds * 0.6) * 2 * np.pi / dashes
            arcs = np.exp(1j * (starts[:, None] + (0, 3.6 / dashes)))
            for start, end in (point + radius * arcs).tolist():
                self._line(surface, start, end, color, 0.05)

    def ghost(
        self, surface: Surface, cell: Cell, art_name: str, rank: str, radius: float, valid: bool
    ) -> None:
        """Draws a tower that is about to be built. One that cannot be is red and crossed out."""
        point = centre(cell)
        color = WHITE if valid else theme.BAD
        self.range_ring(surface, point, radius, color)
        self.cell(surface, cell, color)
        tower = self._art.tower(art_name, rank, self.camera.length(TOWER_BOX))
        self._put(surface, self._cache.drawn(_faint, tower, color), point)
        if not valid:
            self._put(surface, self._art.picture("icons/cross", self.camera.length(0.6)), point)

    def route(self, surface: Surface, points: Sequence[complex], valid: bool = True) -> None:
        """Draws arrowheads that march along a route."""
        if len(points) < 2:
            return
        way = np.asarray(points, complex)
        walked = np.concatenate(([0], np.abs(np.diff(way)).cumsum()))
        places = np.arange(self.seconds * 1.2 % 0.6, walked[-1], 0.6)
        spots = np.interp(places, walked, way)
        ahead = np.interp(places + 0.25, walked, way) - np.interp(places - 0.25, walked, way)
        turns = np.rint(np.angle(ahead, deg=True) / 15).astype(int) * 15
        px, color = self.camera.length(0.36), WHITE if valid else theme.BAD
        for spot, turn in zip(spots.tolist(), turns.tolist(), strict=True):
            self._put(surface, self._cache.drawn(_arrowhead, px, color, turn), spot)

    def cell(self, surface: Surface, cell: Cell, color: str = FOCUS) -> None:
        """Draws brackets round a tile's corners."""
        middle = centre(cell)
        with self.camera.clipping(surface):
            for ink, width in ((INK, 0.12), (color, 0.06)):
                for way in (1, 1j, -1, -1j):
                    corner = middle + way * (0.54 + 0.54j)
                    self._line(surface, corner, corner - way * 0.26, ink, width)
                    self._line(surface, corner, corner - way * 0.26j, ink, width)

    def selection(
        self, surface: Surface, point: complex, radius: float, color: str = FOCUS
    ) -> None:
        middle, px = self.camera.pixel(point), self.camera.length(radius + 0.16)
        width = max(2, self.camera.length(0.06))
        with self.camera.clipping(surface):
            pygame.draw.aacircle(surface, INK, middle, px + 1, width + 2)
            pygame.draw.aacircle(surface, color, middle, px, width)

    def aim(self, surface: Surface, point: complex, radius: float, art_name: str) -> None:
        """Draws a reticle where an ability would land."""
        self.range_ring(surface, point, radius, TP)
        with self.camera.clipping(surface):
            for way in (1, 1j, -1, -1j):
                self._line(
                    surface, point + way * radius * 0.8, point + way * radius * 1.12, TP, 0.08
                )
        icon = self._art.picture(f"abilities/{art_name}", self.camera.length(0.8))
        self._put(surface, self._cache.drawn(_faint, icon, WHITE), point)

    def _line(
        self, surface: Surface, start: complex, end: complex, color: str, width: float
    ) -> None:
        ends = self.camera.pixel(start), self.camera.pixel(end)
        pygame.draw.aaline(surface, color, *ends, max(1, self.camera.length(width)))

    def _put(self, surface: Surface, picture: Surface, point: complex) -> None:
        place = picture.get_rect(center=self.camera.pixel(point))
        seen = place.clip(self.camera.rect)
        surface.blit(picture, seen, seen.move(-place.x, -place.y))


def _wash(radius: int, color: str) -> Surface:
    wash = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(wash, (*Color(color)[:3], 30), (radius, radius), radius)
    return wash


def _faint(picture: Surface, color: str) -> Surface:
    faint = picture.copy()
    faint.fill((*Color(color)[:3], 200), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def _arrowhead(px: int, color: str, degrees: int) -> Surface:
    large = Surface((128, 128), pygame.SRCALPHA)
    turn = cmath.rect(1, np.radians(degrees))
    for ink, size in ((INK, 60), (color, 38)):
        corners = (
            64 + 64j + size * turn * corner for corner in (1, -0.6 + 0.8j, -0.3, -0.6 - 0.8j)
        )
        pygame.draw.polygon(large, ink, [(corner.real, corner.imag) for corner in corners])
    return pygame.transform.smoothscale(large, (max(px, 1),) * 2)
