"""Keeps the baked terrain, and keeps a live resize smooth."""

import pygame
from pygame import Rect, Surface

from game.content.levels import Level
from game.view.art import Art
from game.view.terrain import bake

_SETTLE = 0.15
"""Seconds that a size must hold before it is worth baking again."""


class Backdrop:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._subject: tuple[str, str, int] | None = None
        self._baked: dict[tuple[int, int], Surface] = {}
        self._size = (0, 0)
        self._held = _SETTLE

    def draw(self, surface: Surface, rect: Rect, level: Level, dt: float) -> None:
        """A new size is baked at once. While sizes keep changing, the last bake is stretched."""
        subject = (level.map, level.theme, self._art.edition)
        if subject != self._subject:
            self._subject, self._baked = subject, {}
        settled = self._held >= _SETTLE
        self._held = self._held + dt if rect.size == self._size else 0
        self._size = rect.size
        if rect.size not in self._baked and (settled or not self._baked):
            # The one before is kept too: the inspector flips between two sizes.
            self._baked = dict(list(self._baked.items())[-1:])
            self._baked[rect.size] = bake(self._art, level, rect.size)
        ground = self._baked.get(rect.size)
        if ground is None:
            ground = pygame.transform.scale(next(reversed(self._baked.values())), rect.size)
        surface.blit(ground, rect)
