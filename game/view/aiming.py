"""Markers for aiming a push: its zone, its arrow, and where each slime would end up."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Color, Surface

from game.content.definitions.levels import Cell
from game.sim.queries.throws import Ending, ThrowPath
from game.sim.units import Points, centre, direction
from game.view.board import BoardView
from game.view.cache import SurfaceCache
from game.view.markers import TOWER_BOX
from game.widgets import theme
from game.widgets.theme import FOCUS, INK, TP, WHITE

_MOST_PATHS = 16
_TICKS_A_SEGMENT = 4
_LARGE = 128
"""The side in pixels at which a symbol is drawn, before it is scaled down smoothly."""
_MIDDLE = complex(_LARGE, _LARGE) / 2


def ending_color(ending: Ending) -> str:
    """The colour of a path by how it ends."""
    colors = {"fall": theme.GOOD, "spikes": "#ff9f5a", "slam": TP, "leak": theme.BAD}
    return colors.get(ending, WHITE)


class AimMarkers:
    """Draws over a view's board, after that is drawn."""

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._cache = SurfaceCache(2_000_000)

    def sites(self, surface: Surface, cells: Iterable[Cell], *, bold: bool) -> None:
        """Lights up the tiles that can be built on. A `bold` light shows on the pale road too."""
        camera = self._view.camera
        plot = self._cache.drawn(_plot, camera.scale, bold)
        with camera.clipping(surface):
            surface.fblits((plot, camera.pixel(complex(*cell))) for cell in cells)

    def device(self, surface: Surface, cell: Cell, name: str, rank: str, facing: complex) -> None:
        """Draws a device faintly, with its head turned the way that it would face."""
        art, px = self._view.art, self._view.camera.length(TOWER_BOX)
        base, head = art.tower_parts(name, rank)
        turn = round(math.degrees(cmath.phase(facing)))
        for part, degrees in ((base, 0), (f"{base}_ram", turn), (head, turn)):
            if part and art.has(part):
                faint = self._cache.drawn(_faint, art.picture(part, px), degrees)
                self._put(surface, faint, centre(cell))

    def zone(self, surface: Surface, points: Points, along: complex, color: str) -> None:
        """Shades the rectangle round points half a tile apart, with two sides running `along`."""
        if not len(points):
            return
        camera, local = self._view.camera, points / along
        left, right = local.real.min() - 0.25, local.real.max() + 0.25
        top, bottom = local.imag.min() - 0.25, local.imag.max() + 0.25
        box = (left, top), (right, top), (right, bottom), (left, bottom)
        corners = [camera.pixel(complex(*corner) * along) for corner in box]
        xs, ys = zip(*corners, strict=True)
        wash = Surface((max(xs) - min(xs) + 1, max(ys) - min(ys) + 1), pygame.SRCALPHA)
        inside = [(x - min(xs), y - min(ys)) for x, y in corners]
        pygame.draw.polygon(wash, (*Color(color)[:3], 70), inside)
        with camera.clipping(surface):
            surface.blit(wash, (min(xs), min(ys)))
            for start, end in pairwise([*corners, corners[0]]):
                pygame.draw.aaline(surface, color, start, end, max(1, camera.length(0.05)))

    def paths(self, surface: Surface, paths: Sequence[ThrowPath]) -> None:
        """Draws a line for each path, which ends in the mark of what becomes of its slime."""
        camera = self._view.camera
        shown = paths[:: math.ceil(len(paths) / _MOST_PATHS) or 1]
        for path in shown:
            points = (*path.points[:-1:_TICKS_A_SEGMENT], path.points[-1])
            self._stroke(surface, points, ending_color(path.ending), 0.045)
        marked: list[ThrowPath] = []
        for path in shown:
            end = path.points[-1]
            if all(m.ending != path.ending or abs(m.points[-1] - end) > 0.36 for m in marked):
                marked.append(path)
                look = path.ending, ending_color(path.ending), camera.length(0.56)
                self._put(surface, self._cache.drawn(_mark, *look), end)

    def arrow(self, surface: Surface, start: complex, end: complex, color: str) -> None:
        """Draws a broad arrow."""
        camera, way = self._view.camera, direction(end - start)
        neck = max(0, abs(end - start) - 0.5)
        side = [0.06j, neck + 0.12j, neck + 0.32j]
        outline = [*side, neck + 0.5, *(point.conjugate() for point in reversed(side))]
        corners = [camera.pixel(start + point * way) for point in outline]
        with camera.clipping(surface):
            pygame.draw.polygon(surface, color, corners)
            for one, other in pairwise([*corners, corners[0]]):
                pygame.draw.aaline(surface, INK, one, other, max(1, camera.length(0.05)))

    def recharge(self, surface: Surface, point: complex, share: float) -> None:
        """Draws a small dial, `share` of which is full."""
        px = self._view.camera.length(0.5)
        self._put(surface, self._cache.drawn(_dial, px, round(share * 36) * 10), point)

    def pointer(self, surface: Surface, point: complex, color: str) -> None:
        """Draws a mouse pointer with its tip on a point, to act a gesture out."""
        px = self._view.camera.length(1.7)
        self._put(surface, self._cache.drawn(_pointer, px, color), point)

    def _stroke(
        self, surface: Surface, points: Sequence[complex], color: str, width: float
    ) -> None:
        camera = self._view.camera
        pixels, px = list(map(camera.pixel, points)), max(1, camera.length(width))
        with camera.clipping(surface):
            for ink, thickness in ((INK, px + 2), (color, px)):
                for start, end in pairwise(pixels):
                    pygame.draw.aaline(surface, ink, start, end, thickness)

    def _put(self, surface: Surface, picture: Surface, point: complex) -> None:
        camera = self._view.camera
        with camera.clipping(surface):
            surface.blit(picture, picture.get_rect(center=camera.pixel(point)))


def _plot(side: int, bold: bool) -> Surface:
    plot = Surface((side, side), pygame.SRCALPHA)
    inner = plot.get_rect().inflate(-side // 10, -side // 10)
    color, fill, edge = (Color(FOCUS)[:3], 60, 200) if bold else (Color(WHITE)[:3], 18, 56)
    pygame.draw.rect(plot, (*color, fill), inner, border_radius=side // 7)
    pygame.draw.rect(plot, (*color, edge), inner, 1, border_radius=side // 7)
    return plot


def _faint(picture: Surface, degrees: int) -> Surface:
    faint = pygame.transform.rotozoom(picture, -degrees, 1)
    faint.fill((255, 255, 255, 215), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def _mark(ending: Ending, color: str, px: int) -> Surface:
    """A shape of its own for each ending, so that none is told by its colour alone."""
    large = _blank()
    if ending in ("slam", "spikes"):
        rays, waist = (8, 0.62) if ending == "slam" else (4, 0.42)
        star = [cmath.rect(waist if n % 2 else 1, math.pi * n / rays) for n in range(2 * rays)]
        _shape(large, INK, star, 63)
        _shape(large, color, star, 46)
        return _shrunk(large, px)
    radius = 30 if ending == "stop" else 54
    pygame.draw.circle(large, INK, large.get_rect().center, radius)
    pygame.draw.circle(large, color, large.get_rect().center, radius - 10)
    if ending == "fall":
        _shape(large, INK, [-0.3 - 1j, 0.3 - 1j, 0.3, 0.9, 1j, -0.9, -0.3], 32)
    elif ending == "leak":
        _shape(large, INK, [-0.25 - 1j, 0.25 - 1j, 0.15 + 0.3j, -0.15 + 0.3j], 32)
        _shape(large, INK, [0.5j, 0.28 + 0.78j, 1.06j, -0.28 + 0.78j], 32)
    return _shrunk(large, px)


def _dial(px: int, degrees: int) -> Surface:
    large = _blank()
    pygame.draw.circle(large, INK, large.get_rect().center, 62)
    arc = [cmath.rect(1, math.radians(angle - 90)) for angle in range(0, degrees + 1, 5)]
    _shape(large, TP, [0, *arc, 0], 48)
    return _shrunk(large, px)


def _pointer(px: int, color: str) -> Surface:
    large = _blank()
    outline = [0, 0.62 + 0.6j, 0.36 + 0.62j, 0.5 + 0.92j, 0.36 + 0.98j, 0.22 + 0.68j, 0.86j]
    _shape(large, color, outline, 60)
    _shape(large, INK, outline, 60, width=6)
    return _shrunk(large, px)


def _blank() -> Surface:
    large = Surface((_LARGE, _LARGE), pygame.SRCALPHA)
    large.fill((*Color(INK)[:3], 0))
    return large


def _shape(
    large: Surface, color: str, corners: Sequence[complex], size: float, width: int = 0
) -> None:
    places = (_MIDDLE + corner * size for corner in corners)
    pygame.draw.polygon(large, color, [(place.real, place.imag) for place in places], width)


def _shrunk(large: Surface, px: int) -> Surface:
    return pygame.transform.smoothscale(large, (max(px, 1),) * 2)
