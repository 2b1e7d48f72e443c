"""Layers that are kept from frame to frame."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.content.levels import Level
from game.view.art import Art
from game.view.camera import Camera
from game.view.scene import Scene
from game.view.terrain import bake

_SETTLE = 0.15
"""Seconds that a size must hold before it is worth baking again."""
_HOLD = 0.09
"""Seconds for which a held layer is good."""


class Backdrop:
    """The baked terrain."""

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


class HeldLayer:
    """An opaque layer that is painted about 10 times a second, and copied in between."""

    def __init__(self) -> None:
        self._surface: Surface | None = None
        self._age = 0.0

    def discard(self) -> None:
        self._surface = None

    def outdate(self) -> None:
        """Have it painted in the next frame."""
        self._age = _HOLD

    def draw(self, scene: Scene, dt: float, paint: Callable[[Scene, float], None]) -> None:
        rect, board = scene.camera.rect, scene.camera.board
        self._age += dt
        held = self._surface
        if held is None or held.size != rect.size:
            held = self._surface = Surface(rect.size, 0, scene.surface)
        elif self._age < _HOLD or scene.strained:
            scene.surface.blit(held, rect)
            return
        own = Camera(held.get_rect(), board.move(-rect.x, -rect.y), scene.camera.scale)
        paint(replace(scene, surface=held, camera=own, strained=False), self._age)
        self._age = 0
        scene.surface.blit(held, rect)
