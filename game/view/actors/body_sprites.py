"""The sprites of slimes: squashed, tinted, badged and standing on their shadows."""

import math

import pygame
from pygame import Color, Surface

from game.view.actors import warps
from game.view.cache import ImageCache
from game.view.sprites import Sprite, Sprites, blit_all
from game.widgets import theme
from game.widgets.theme import FOCUS, INK, TP, WHITE

BOX = 128 / 40
"""The width of an enemy's picture, in radii of its body."""
PLUMP = 1.08
"""Bodies are drawn a little larger than they are, so that a crowd looks pressed together."""
SQUASH_STEP = 0.055
"""How much wider each step of squash makes a body. Negative steps make it taller."""
MOST_SQUASH = 5
AXES = 8
"""The number of steps in a half turn of the line along which a body is stretched."""
SPINS = 24
"""The number of steps in a body's full turn."""
SHIMMERS = 8
"""The number of frames in the shimmer of a hidden slime."""
_STRETCH_STEP = 1.14
_FEET = 108 / 128
_MIDDLE = 68 / 128
_MOST_PIPS = 5
_GHOSTLY = "#e4f0ff90"


class BodySprites:
    """Makes and keeps the sprites of slimes' bodies and of their health bars."""

    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self.cache = ImageCache(self._body, zoom=sprites.zoom)
        """The bodies, by picture, box side, squash, facing left, tint, tier and having a shadow."""
        self.bent = ImageCache(self._bent, 6_000_000, sprites.zoom)
        """The bodies out of shape, by picture, box side, facing left, tint, stretch, axis, spin."""
        self.shimmers = ImageCache(self._shimmer, 1_000_000, sprites.zoom)
        """The hidden bodies, by picture, box side, facing left and frame."""
        self._bars: dict[theme.Palette, ImageCache[Sprite]] = {}
        self.flat = ImageCache(self._flat, 4_000_000, sprites.zoom)
        """The unwarped pictures, by name, side, facing left and tint."""

    @property
    def bars(self) -> ImageCache[Sprite]:
        """The health bars, by width, height, and the pixels of health and of shield."""
        if theme.palette not in self._bars:
            self._bars = {theme.palette: ImageCache(_bar, budget=1_000_000)}
        return self._bars[theme.palette]

    def _body(
        self, name: str, box: int, squash: int, left: bool, tint: str, tier: int, shadow: bool
    ) -> Sprite:
        wider = 1 + squash * SQUASH_STEP
        body = pygame.transform.smoothscale(
            self.flat[name, 1 << box.bit_length(), left, tint],
            (round(box * wider), round(box / wider)),
        )
        side = round(box * (1.1 + 1.5 * abs(wider - 1))) + 2
        middle = side / 2
        feet = middle + box * (_FEET - _MIDDLE)
        parts = []
        if shadow:
            shade = self.sprites.get("effects/shadow", box * 0.8)
            parts.append(shade.at(middle, feet - box * 0.04))
        parts.append((body, (round(middle - body.width / 2), round(feet - body.height * _FEET))))
        pips = min(tier, _MOST_PIPS) if tier > 1 else 0
        px = min(box * 0.24, 4 + box * 0.1)
        for pip in range(pips):
            badge = self.sprites.get("effects/pip", px, TP)
            parts.append(badge.at(middle + (pip - (pips - 1) / 2) * px * 0.7, feet + px * 0.3))
        whole = Surface((side, side), pygame.SRCALPHA)
        blit_all(whole, parts)
        return Sprite.cut_from(whole)

    def _bent(
        self, name: str, box: int, left: bool, tint: str, stretch: int, axis: int, spin: int
    ) -> Sprite:
        longer, turns = _STRETCH_STEP**stretch, (axis * math.pi / AXES, spin * math.tau / SPINS)
        body = warps.stretched(self.flat[name, 2 * box, left, tint], longer, longer**-0.8, *turns)
        return Sprite.cut_from(warps.halved(body))

    def _shimmer(self, name: str, box: int, left: bool, frame: int) -> Sprite:
        phase = frame * math.tau / SHIMMERS
        body = warps.rippled(self.flat[name, 2 * box, left, _GHOSTLY], phase)
        return Sprite.cut_from(warps.dimmed(warps.halved(body), 0.34 + 0.08 * math.sin(phase)))

    def _flat(self, name: str, px: int, left: bool, tint: str) -> Surface:
        """The picture, washed with a `#rrggbbaa` colour."""
        body = pygame.transform.smoothscale(self.sprites.master(name, px * 0.7), (px, px))
        body = pygame.transform.flip(body, left, False)
        return tinted(body, tint) if tint else body


def tinted(body: Surface, tint: str) -> Surface:
    """Moves a premultiplied picture toward a colour, by its alpha. Dark outlines stay dark."""
    color = Color(tint)
    wash = pygame.transform.grayscale(body)
    wash.blit(wash.copy(), special_flags=pygame.BLEND_RGB_ADD)
    silhouette = body.copy()
    silhouette.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    wash.blit(silhouette.premul_alpha(), special_flags=pygame.BLEND_RGB_MIN)
    wash.fill(color.premul_alpha(), special_flags=pygame.BLEND_RGB_MULT)
    washed = body.copy()
    washed.fill((255 - color.a,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    washed.blit(wash, special_flags=pygame.BLEND_RGB_ADD)
    return washed


def _bar(width: int, height: int, health: int, shield: int) -> Sprite:
    """Draws a health bar, which hangs from the middle of its top edge.

    A shield is a second strip above the health, so that it does not rest on colour alone.
    """
    strip = max(2, height - 1) if shield else 0
    bar = Surface((width + 2, height + 2 + strip), pygame.SRCALPHA)
    pygame.draw.rect(bar, INK, bar.get_rect(), border_radius=2)
    color = theme.GOOD if health > width / 2 else TP if health > width / 4 else theme.BAD
    bar.fill(color, (1, 1 + strip, health, height))
    if shield:
        bar.fill(FOCUS, (1, 1, shield, strip - 1))
    return Sprite(bar, -(width + 1) / 2, -0.5)
