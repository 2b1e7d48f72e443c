"""The colours and patterns of a chart's parts, so that none is told by its colour alone."""

from functools import lru_cache
from itertools import product

import pygame

from game.widgets import theme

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
