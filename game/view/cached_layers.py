"""Keeps the slowly changing layers under the actors from frame to frame."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.content.definitions.levels import Level
from game.view.art import Art
from game.view.camera import Camera
from game.view.scene import Scene
from game.view.terrain import bake

_SETTLE = 0.15
"""The seconds for which a size must hold before it is worth baking again."""
_HOLD = 0.09
"""The seconds for which a cached layer's picture is good."""

PaintStep = Callable[[Scene], None]


class TerrainCache:
    """Keeps a level's baked terrain, and bakes it again when the window's size settles."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self._subject: tuple[str, str, int] | None = None
        self._baked: dict[tuple[int, int], Surface] = {}
        self._size = (0, 0)
        self.steady_for = _SETTLE
        """The seconds for which the size has held. Whoever draws adds each frame's time."""

    def draw(self, surface: Surface, rect: Rect, level: Level) -> None:
        """Draws the terrain. A new size is baked at once, or stretched if sizes keep changing."""
        subject = (level.map, level.theme, self._art.scenery_edition)
        if subject != self._subject:
            self._subject, self._baked = subject, {}
        settled = self.steady_for >= _SETTLE
        if rect.size != self._size:
            self._size, self.steady_for = rect.size, 0
        if rect.size not in self._baked and (settled or not self._baked):
            # The one before is kept too: the inspector flips between two sizes.
            self._baked = dict(list(self._baked.items())[-1:])
            self._baked[rect.size] = bake(self._art, level, rect.size)
        ground = self._baked.get(rect.size)
        if ground is None:
            ground = pygame.transform.scale(next(reversed(self._baked.values())), rect.size)
        surface.blit(ground, rect)


class CachedLayer:
    """An opaque layer that is painted about 10 times a second, and copied in between.

    Its next picture is painted out of sight, a step in each frame, so that no frame pays for all.
    """

    def __init__(self, *steps: PaintStep) -> None:
        self.steps = steps
        self._shown = self._next = Surface((0, 0))
        self._painted = 0
        self._age = 0.0
        self.outdated = True
        """Whether the whole layer must be painted again in the next frame."""

    def draw(self, scene: Scene, dt: float) -> None:
        rect = scene.camera.rect
        self._age += dt
        if self._shown.size != rect.size:
            self._shown, self._next = (Surface(rect.size, 0, scene.surface) for _ in range(2))
            self.outdated = True
        if self.outdated:
            self.outdated, self._painted = False, 0
            for _ in self.steps:
                self._paint_a_step(scene)
        elif (self._painted or self._age >= _HOLD) and scene.detail.refreshes:
            self._paint_a_step(scene)
        scene.surface.blit(self._shown, rect)

    def _paint_a_step(self, scene: Scene) -> None:
        if not self._painted:
            self._age = 0
        rect, board = scene.camera.rect, scene.camera.board
        own = Camera(self._next.get_rect(), board.move(-rect.x, -rect.y), scene.camera.scale)
        self.steps[self._painted](replace(scene, surface=self._next, camera=own))
        self._painted = (self._painted + 1) % len(self.steps)
        if not self._painted:
            self._shown, self._next = self._next, self._shown
