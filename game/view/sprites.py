"""Pictures in every size, tint, fade and turn that a frame asks for, each made once.

Sprites have premultiplied alpha, so that they scale and fade without dark fringes.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame
from pygame import Surface

from game.sim.units import Floats, Ints
from game.view.art import Art
from game.view.cache import ImageCache, Zoom
from game.widgets.theme import WHITE

FADES = 8
"""The number of steps from unseen to opaque."""
TURNS = 48
"""The number of steps in a full turn."""
STEPS_TO_DOUBLE = 10
"""The number of steps of size from one side to twice that side."""
_SIDES = (np.exp2(np.arange(12 * STEPS_TO_DOUBLE) / STEPS_TO_DOUBLE) + 0.5).astype(np.int64)
_BETWEEN_SIDES = np.exp2((np.arange(len(_SIDES) - 1) + 0.5) / STEPS_TO_DOUBLE)
_NEEDS_NO_MARGIN = 96
"""A smaller picture looks soft unless it is scaled down from a good deal larger one."""

Blit = tuple[Surface, tuple[float, float]]
"""An image, and the pixel of its top left corner."""


@dataclass(frozen=True, slots=True)
class Sprite:
    """A picture without its clear margin, which would cost as much to draw as the rest."""

    image: Surface
    left: float
    top: float
    """With `left`, the offset of the image from the picture's centre, plus half a pixel."""

    @classmethod
    def cut_from(cls, picture: Surface) -> "Sprite":
        ink = picture.get_bounding_rect()
        left, top = ink.x - (picture.width - 1) / 2, ink.y - (picture.height - 1) / 2
        return cls(picture.subsurface(ink).copy(), left, top)

    @property
    def size(self) -> tuple[int, int]:
        return self.image.size

    def at(self, x: float, y: float) -> Blit:
        """Gives the blit that centres this sprite on a pixel."""
        return self.image, (x + self.left, y + self.top)


class Sprites:
    """Makes and keeps the sprites of the art's pictures."""

    def __init__(self, art: Art) -> None:
        self.edition = art.edition
        """The edition of the art that these sprites are made from."""
        self.zoom = Zoom()
        self.cache = ImageCache(self._draw, zoom=self.zoom)
        """The sprites, by picture, colour, side, fade and turn."""
        self._masters = ImageCache(lambda name, px: art.picture(name, px).premul_alpha())
        self.tower_parts = cache(art.tower_parts)
        """`Art.tower_parts` with its answers kept, since it looks for files."""
        self.has = cache(art.has)
        """`Art.has` with its answers kept."""
        self._squares = ImageCache(self._square, 4_000_000, self.zoom)

    def get(
        self, name: str, px: float, color: str = WHITE, opacity: float = 1, turn: float = 0
    ) -> Sprite:
        """The picture multiplied by `color`, and turned clockwise by `turn` radians."""
        return self.cache[name, color, int(px + 0.5), int(opacity * FADES + 0.5), turn_of(turn)]

    def master(self, name: str, px: float) -> Surface:
        """The picture at the next power of two, since scaling is much quicker than rasterising."""
        wanted = px * 1.3 if px < _NEEDS_NO_MARGIN else px - 1
        return self._masters[name, max(32, 1 << round(wanted).bit_length())]

    def _draw(self, name: str, color: str, px: int, fade: int, turn: int) -> Sprite:
        px = min(max(px, 1), 2048)
        if color != WHITE or fade < FADES:
            tint = pygame.Color(color)
            tint.a = 255 * min(max(fade, 0), FADES) // FADES
            plain = self.cache[name, WHITE, px, FADES, turn]
            image = plain.image.copy()
            image.fill(tint.premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
            return Sprite(image, plain.left, plain.top)
        if not turn:
            return Sprite.cut_from(self._square(name, px))
        large = self._squares[name, 2 * px]
        turned = pygame.transform.rotate(large, -360 * turn / TURNS)
        middle = large.get_rect(center=turned.get_rect().center).clip(turned.get_rect())
        return Sprite.cut_from(pygame.transform.smoothscale(turned.subsurface(middle), (px, px)))

    def _square(self, name: str, px: int) -> Surface:
        return pygame.transform.smoothscale(self.master(name, px), (px, px))


def turn_of(radians: float) -> int:
    """Gives the nearest of the `TURNS` steps to an angle."""
    return math.floor(radians * (TURNS / math.tau) + 0.5) % TURNS


def step_of(size: float) -> int:
    """Gives a size's step. Steps are about 7% apart, so that what grows needs few sprites.

    Adding two steps multiplies their sizes.

    >>> side_at(step_of(16) + step_of(0.5))
    8
    """
    return round(math.log2(max(size, 0.001)) * STEPS_TO_DOUBLE)


@cache
def side_at(step: int) -> int:
    return max(1, round(math.exp2(step / STEPS_TO_DOUBLE)))


def sides_at(steps: Ints) -> Ints:
    """Gives `side_at` for each step."""
    return _SIDES.take(steps, mode="clip")


def stepped(sides: Floats) -> Ints:
    """Rounds each size to its step."""
    return _SIDES.take(_BETWEEN_SIDES.searchsorted(sides))


def blit_all(surface: Surface, blits: Iterable[Blit]) -> None:
    surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)
