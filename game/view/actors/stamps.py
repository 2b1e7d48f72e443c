"""Draws thousands of tiny slimes by writing their pixels straight into the frame.

A blit costs about half a microsecond before it moves a pixel, which is most of what a tiny sprite
costs. Here one numpy assignment writes the same row of every slime of one size. Going from the
bottom row up puts lower slimes in front of higher ones, with no sorting.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.sim.units import Ints, Points, clamped


class Stamps:
    """Draws tiny slimes as discs.

    A look is a number below `looks`. `paint(look, width)` gives its opaque square picture.
    """

    def __init__(self, paint: Callable[[int, int], Surface], looks: int) -> None:
        self._paint = paint
        # A sheet holds raw pixels, so each pixel format has its own.
        self._sheet = cache(lambda width, masks: _Sheet(width, looks))

    @staticmethod
    def can_draw_on(surface: Surface) -> bool:
        return surface.get_bytesize() == 4

    def draw(self, surface: Surface, centres: Points, widths: Ints, looks: Ints) -> None:
        """Stamps a disc at each centre. One that would cross the clip is moved just inside it."""
        clip = surface.get_clip()
        fitting = np.bincount(widths)[: min(clip.size) + 1].nonzero()[0]
        halves = (widths - 1) / 2
        lefts = clamped((centres.real - halves).astype(int), clip.left, clip.right - widths)
        tops = clamped((centres.imag - halves).astype(int), clip.top, clip.bottom - widths)
        corners = tops * (surface.get_pitch() // 4) + lefts
        for width in fitting.tolist():
            sheet = self._sheet(width, tuple(surface.get_masks()))
            chosen = (widths == width).nonzero()[0]
            own = looks[chosen]
            for look in set(own[sheet.blank[own]].tolist()):
                sheet.fill(look, self._paint(look, width).convert(surface))
            sheet.stamp(surface, corners[chosen], own)


class _Sheet:
    """Every look at one width, cut into the rows of a disc."""

    def __init__(self, width: int, looks: int) -> None:
        self.width = width
        self.blank = np.ones(looks, bool)
        self._insets = [_inset(width, y) for y in range(width)]
        self._rows: list[NDArray[Any]] = [
            np.zeros(looks, f"V{4 * (width - 2 * inset)}") for inset in self._insets
        ]

    def fill(self, look: int, picture: Surface) -> None:
        pixels = pygame.surfarray.array2d(picture).T
        for row, inset, line in zip(self._rows, self._insets, pixels, strict=True):
            row[look] = line[inset : self.width - inset].tobytes()
        self.blank[look] = False

    def stamp(self, surface: Surface, corners: Ints, looks: Ints) -> None:
        """Writes the discs, whose `corners` count pixels from the start of the surface's memory."""
        frame, pitch = np.asarray(surface.get_buffer()), surface.get_pitch()
        starts = int(corners.max()) + 1
        for y in reversed(range(self.width)):
            row = self._rows[y]
            # An array whose items are whole rows of a disc, one starting at every pixel.
            runs = np.ndarray(starts, row.dtype, frame, y * pitch + 4 * self._insets[y], (4,))
            runs[corners] = row.take(looks)


def _inset(width: int, y: int) -> int:
    """The pixels left out at each end of a disc's row."""
    radius = width / 2
    return min(round(radius - math.sqrt(radius**2 - (y + 0.5 - radius) ** 2)), (width - 1) // 2)
