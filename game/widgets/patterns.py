"""The colours and patterns of a chart's parts and lines, so that colour alone tells none."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame

from game.widgets import theme
from game.widgets.box import Point

_TILE = 8
_SHADED = (
    lambda x, y: False,
    lambda x, y: (x + y) % 8 < 2,
    lambda x, y: x % 4 < 2 and (y + x) % 8 - x % 2 in (0, 1),
    lambda x, y: x % 4 == 0,
    lambda x, y: (x - y) % 8 < 2,
    lambda x, y: y % 4 == 0,
    lambda x, y: (x + y) % 8 == 0 or (x - y) % 8 == 0,
)
"""Which pixels of each pattern are dark. No palette has seven colours, so pairs seldom repeat."""
_DASHES = ("#", "####..", "#..", "#####..#..")
"""Where each kind of line is drawn, in steps of its thickness."""
_MARKERS = (
    [pygame.Vector2(2, 0).rotate(30 * n) for n in range(12)],
    [(-1.8, -1.8), (1.8, -1.8), (1.8, 1.8), (-1.8, 1.8)],
    [(0, -2.8), (2.6, 1.8), (-2.6, 1.8)],
    [(0, -2.8), (2.4, 0), (0, 2.8), (-2.4, 0)],
    [(0, 2.8), (2.6, -1.8), (-2.6, -1.8)],
)
"""The corners of each marker. With the dashes, they tell twenty lines apart."""


def paint_part(
    surface: pygame.Surface, rect: pygame.Rect, own: theme.Color, index: int, grain: int = 1
) -> None:
    """Fills a rectangle as the part with that index, whose pattern has dots `grain` pixels wide."""
    tile = _tile(theme.series_color(own, index), index % len(_SHADED), grain)
    before = surface.get_clip()
    surface.set_clip(rect.clip(before))
    across, down = (
        range(rect.left, rect.right, tile.width),
        range(rect.top, rect.bottom, tile.height),
    )
    surface.fblits((tile, corner) for corner in product(across, down))
    surface.set_clip(before)


def paint_line(
    surface: pygame.Surface, points: Sequence[Point], color: theme.Color, index: int, thickness: int
) -> None:
    """Joins the points with the dashes of the line with that index."""
    dashes, step = _DASHES[index % len(_DASHES)], 0
    for start, end in pairwise(map(pygame.Vector2, points)):
        steps = max(1, round(start.distance_to(end) / thickness))
        for n in range(steps):
            if dashes[(step := step + 1) % len(dashes)] == "#":
                ends = start.lerp(end, n / steps), start.lerp(end, (n + 1) / steps)
                pygame.draw.aaline(surface, color, *ends, thickness)


def paint_marker(
    surface: pygame.Surface, at: Point, color: theme.Color, index: int, thickness: int
) -> None:
    """Draws the marker of the line with that index."""
    shape = _MARKERS[index % len(_MARKERS)]
    corners = [(at[0] + x * thickness, at[1] + y * thickness) for x, y in shape]
    pygame.draw.polygon(surface, color, corners)
    pygame.draw.aalines(surface, color, True, corners)


@lru_cache(maxsize=128)
def _tile(color: theme.Color, pattern: int, grain: int) -> pygame.Surface:
    tile, shade = pygame.Surface((8 * _TILE, 8 * _TILE)), theme.mix(color, theme.INK, 0.6)
    tile.fill(color)
    for x, y in product(range(_TILE), repeat=2):
        if _SHADED[pattern](x, y):
            tile.set_at((x, y), shade)
    unit = tile.subsurface(0, 0, _TILE, _TILE).copy()
    tile.fblits((unit, corner) for corner in product(range(0, tile.width, _TILE), repeat=2))
    return pygame.transform.scale_by(tile, grain)
