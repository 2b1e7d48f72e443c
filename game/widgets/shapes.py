"""Smooth rounded rectangles and small symbols, kept once drawn. In pixels."""

import io
from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.widgets.theme import TEXT, Color

Picture = Callable[[int], pygame.Surface]
"""Gives a square picture with a side of that many pixels."""

_OVERSAMPLE = 4
_SMALL_AREA = 24_000
_OPAQUE = len("#rrggbb")
_STROKED = {
    "left": "M15 5 L8 12 L15 19",
    "right": "M9 5 L16 12 L9 19",
    "up": "M5 15 L12 8 L19 15",
    "down": "M5 9 L12 16 L19 9",
    "close": "M6 6 L18 18 M18 6 L6 18",
    "check": "M5 13 L10 18 L19 7",
    "menu": "M5 6 H19 M5 12 H19 M5 18 H19",
    "again": "M19 13 A7 7 0 1 1 16.5 7 M17.5 2.8 V8 H12.3",
    "alert": "M12 5 V13 M12 18.9 V19",
    "search": "M15 15 L20 20 M4 10 A6 6 0 1 0 16 10 A6 6 0 1 0 4 10",
    "plus": "M12 5 V19 M5 12 H19",
    "minus": "M5 12 H19",
    "undo": "M9 4 L4 9 L9 14 M4 9 H14 A5.5 5.5 0 0 1 14 20 H10",
    "redo": "M15 4 L20 9 L15 14 M20 9 H10 A5.5 5.5 0 0 0 10 20 H14",
    "copy": "M9.5 9.5 H20 V20 H9.5 Z M4 15 V4 H15",
    "bin": "M4 7 H20 M10 3.5 H14 M6.5 7 L7.5 20.5 H16.5 L17.5 7",
    "link": "M9.5 14.5 L14.5 9.5 M11 6 L12.5 4.5 A4.5 4.5 0 0 1 19.5 11.5 L18 13 "
    "M13 18 L11.5 19.5 A4.5 4.5 0 0 1 4.5 12.5 L6 11",
    "frame": "M4.5 5.5 H19.5 V18.5 H4.5 Z",
    "parcel": "M4 7.5 L12 3.5 L20 7.5 V16.5 L12 20.5 L4 16.5 Z M4.5 8 L12 11.5 L19.5 8 M12 12 V20",
}
_FILLED = {
    "play": "M8 5 L19 12 L8 19 Z",
    "pause": "M7 6 H9.5 V18 H7 Z M14.5 6 H17 V18 H14.5 Z",
    "step": "M5 6 L14 12 L5 18 Z M18 6 H19 V18 H18 Z",
    "back": "M19 6 L10 12 L19 18 Z M5 6 H6 V18 H5 Z",
    "fast": "M3 7 L11 12 L3 17 Z M13 7 L21 12 L13 17 Z",
    "star": "M12 3 L14.8 8.8 L21 9.6 L16.5 14 L17.6 20.3 L12 17.3 L6.4 20.3 L7.5 14 L3 9.6 "
    "L9.2 8.8 Z",
    "pencil": "M4 20 L5 16 L14 7 L17 10 L8 19 Z M17.5 3.5 L20.5 6.5 L20 7 L17 4 Z",
    "drop": "M12 3.5 C15 8 18 11 18 14.5 A6 6 0 0 1 6 14.5 C6 11 9 8 12 3.5 Z",
    "move": "M12 2.5 L14 5 H10 Z M12 21.5 L14 19 H10 Z M2.5 12 L5 10 V14 Z M21.5 12 L19 10 V14 Z "
    "M12 5 V19 M5 12 H19",
    "lock": "M6 12 H18 V20 H6 Z M8 12 V8 A4 4 0 0 1 16 8 V12 V8 A4 4 0 0 0 8 8 Z",
}


def glyph(name: str, color: Color = TEXT) -> Picture:
    """One of the interface's own symbols, such as `play` or `close`."""
    return partial(_draw_glyph, name, color)


@lru_cache(maxsize=256)
def _draw_glyph(name: str, color: Color, side: int) -> pygame.Surface:
    path, fill, width = (
        (_FILLED[name], color, 2) if name in _FILLED else (_STROKED[name], "none", 3)
    )
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">'
        f'<path d="{path}" fill="{fill}" stroke="{color}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))


def draw_rounded(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: Color | None,
    border: Color | None,
    thickness: int,
) -> None:
    """Draws a rounded rectangle: one blit if small, or else two caps and cheaper plain fills."""
    x, y, w, h = rect
    if w <= 0 or h <= 0:
        return
    radius = min(radius, w // 2, h // 2)
    cap = max(radius, thickness)
    if w * h <= _SMALL_AREA or h <= 2 * cap:
        surface.blit(_rounded(w, h, radius, fill, border, thickness), rect)
        return
    caps = _rounded(w, 2 * cap, radius, fill, border, thickness)
    surface.blit(caps, (x, y), (0, 0, w, cap))
    surface.blit(caps, (x, y + h - cap), (0, cap, w, cap))
    side = thickness if border else 0
    if fill:
        draw_flat(surface, pygame.Rect(x + side, y + cap, w - 2 * side, h - 2 * cap), fill)
    if border:
        for left in (x, x + w - side):
            draw_flat(surface, pygame.Rect(left, y + cap, side, h - 2 * cap), border)


def draw_flat(surface: pygame.Surface, rect: pygame.Rect, color: Color) -> None:
    """Fills a rectangle, and blends if the colour is translucent."""
    rect = rect.clip(surface.get_clip())
    if len(color) == _OPAQUE and rect.w * rect.h <= _SMALL_AREA:
        surface.fill(color, rect)
        return
    # Copying a strip is three times as fast as `fill`.
    strip = _strip(rect.w, color)
    for y in range(rect.top, rect.bottom, strip.get_height()):
        surface.blit(strip, (rect.x, y), (0, 0, rect.w, rect.bottom - y))


@lru_cache(maxsize=32)
def _strip(width: int, color: Color) -> pygame.Surface:
    strip = pygame.Surface((width, 32), 0 if len(color) == _OPAQUE else pygame.SRCALPHA)
    strip.fill(color)
    return strip


@lru_cache(maxsize=512)
def _rounded(
    w: int, h: int, radius: int, fill: Color | None, border: Color | None, thickness: int
) -> pygame.Surface:
    shape = pygame.Surface((w, h), pygame.SRCALPHA)
    shape.fill(fill or (0, 0, 0, 0))
    if border:
        pygame.draw.rect(shape, border, (0, 0, w, h), thickness)
    if radius:
        disc = _disc(radius, fill, border, thickness)
        for right in (0, 1):
            for low in (0, 1):
                corner = pygame.Rect(right * (w - radius), low * (h - radius), radius, radius)
                shape.fill((0, 0, 0, 0), corner)
                shape.blit(disc, corner, (right * radius, low * radius, radius, radius))
    shape.set_alpha(255, pygame.RLEACCEL)
    return shape


@lru_cache(maxsize=256)
def _disc(radius: int, fill: Color | None, border: Color | None, thickness: int) -> pygame.Surface:
    large = radius * _OVERSAMPLE
    # Clear pixels carry the edge's colour, or smoothing would leave a dark fringe.
    clear = pygame.Color(border or fill or TEXT)
    clear.a = 0
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    disc.fill(clear)
    if border:
        pygame.draw.circle(disc, border, (large, large), large)
    inner = large - thickness * _OVERSAMPLE if border else large
    pygame.draw.circle(disc, fill or clear, (large, large), inner)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def with_round_corners(image: pygame.Surface, radius: int) -> pygame.Surface:
    rounded = pygame.Surface(image.size, pygame.SRCALPHA)
    rounded.blit(image)
    mask = _rounded.__wrapped__(*image.size, min(radius, min(image.size) // 2), "#ffffff", None, 0)
    rounded.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return rounded
