"""Pictures in every size, tint, fade and turn that a frame asks for, each made once.

Sprites are square, with premultiplied alpha, so that they scale and fade without dark fringes.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.sim.units import Points
from game.view.art import Art
from game.widgets.theme import WHITE

FADES = 8
"""Steps from unseen to opaque."""
TURNS = 48
"""Steps in a full turn."""


class Shelf(dict[tuple[Any, ...], Surface]):
    """Makes `draw(*key)` on first use. A hit runs no Python, unlike `SurfaceCache`'s.

    Past `budget` pixels it drops its older half.
    """

    def __init__(self, draw: Callable[..., Surface], budget: int = 12_000_000) -> None:
        self._draw = draw
        self._budget = budget
        self._pixels = 0

    def __missing__(self, key: tuple[Any, ...]) -> Surface:
        if self._pixels > self._budget:
            for old in list(self)[: len(self) // 2 + 1]:
                self._pixels -= _cost(self.pop(old))
        made = self[key] = self._draw(*key)
        self._pixels += _cost(made)
        return made

    def pick(self, *columns: NDArray[Any]) -> list[Surface]:
        """One surface for each row of the columns."""
        keys = zip(*(column.tolist() for column in columns), strict=True)
        return list(map(self.__getitem__, keys))


class Sprites:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.shelf = Shelf(self._draw)
        """By picture, colour, side, fade and turn."""
        self._masters = Shelf(lambda name, px: art.picture(name, px).premul_alpha())

    def get(
        self, name: str, px: float, color: str = WHITE, opacity: float = 1, turn: float = 0
    ) -> Surface:
        """The picture multiplied by `color`, and turned clockwise by `turn` radians."""
        steps = round(turn * TURNS / (2 * np.pi)) % TURNS
        return self.shelf[name, color, round(px), round(opacity * FADES), steps]

    def master(self, name: str, px: float) -> Surface:
        """The picture at the next power of two, since scaling is much quicker than rasterising."""
        return self._masters[name, max(32, 1 << round(px * 1.3).bit_length())]

    def _draw(self, name: str, color: str, px: int, fade: int, turn: int) -> Surface:
        px = min(max(px, 1), 2048)
        if color != WHITE or fade < FADES:
            tint = pygame.Color(color)
            tint.a = 255 * min(max(fade, 0), FADES) // FADES
            sprite = self.shelf[name, WHITE, px, FADES, turn].copy()
            sprite.fill(tint.premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
            return sprite
        if not turn:
            return pygame.transform.smoothscale(self.master(name, px), (px, px))
        large = self.shelf[name, WHITE, 2 * px, FADES, 0]
        turned = pygame.transform.rotate(large, -360 * turn / TURNS)
        middle = large.get_rect(center=turned.get_rect().center).clip(turned.get_rect())
        return pygame.transform.smoothscale(turned.subsurface(middle), (px, px))


def stepped(sides: NDArray[np.float64]) -> NDArray[np.int64]:
    """Sizes rounded to steps of about 7%, so that something that grows needs few sprites."""
    steps = np.rint(np.log2(np.maximum(sides, 1)) * 10)
    return np.asarray(np.exp2(steps / 10) + 0.5, np.int64)


def blit_centred(surface: Surface, sprites: Sequence[Surface], centres: Points) -> None:
    half = np.fromiter(map(Surface.get_width, sprites), float, len(sprites)) / 2 - 0.5
    lefts, tops = centres.real - half, centres.imag - half
    corners = zip(lefts.astype(int).tolist(), tops.astype(int).tolist(), strict=True)
    surface.fblits(zip(sprites, corners, strict=True), pygame.BLEND_PREMULTIPLIED)


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + 256
