"""Keeps the slowly changing layers under the actors from frame to frame."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.content.definitions.levels import Level
from game.view.art import Art
from game.view.backdrop import new_backdrop
from game.view.scene import Scene
from game.view.terrain import bake, baking

_SETTLE = 0.15
"""The seconds for which a size must hold before it is worth baking again."""
_MOST_AHEAD = 3
"""The number of a map's coming states that are baked ahead."""

_Key = tuple[tuple[int, int], frozenset[str]]
"""A size, and a state of the ground."""
PaintStep = Callable[[Scene], None]


class TerrainCache:
    """Keeps a level's baked terrain, and bakes it again when the window's size settles.

    It bakes the coming states of a map that changes ahead of need, a step in each frame.
    """

    def __init__(self, art: Art) -> None:
        self._art = art
        self._subject: object = None
        self._baked: dict[_Key, Surface] = {}
        self._ahead: tuple[_Key, Iterator[Surface], Surface] | None = None
        """The picture that is being baked ahead, with the rest of its work and itself so far."""
        self._size = (0, 0)
        self.steady_for = _SETTLE
        """The seconds for which the size has held. Whoever draws adds each frame's time."""

    def picture(
        self, size: tuple[int, int], level: Level, changed: frozenset[str] = frozenset()
    ) -> Surface:
        """Gives the terrain. A new size is baked at once, or stretched if sizes keep changing."""
        subject = (level.map, level.legend, level.theme, self._art.scenery_edition)
        if subject != self._subject:
            self._subject, self._baked, self._ahead = subject, {}, None
        settled = self.steady_for >= _SETTLE
        if size != self._size:
            self._size, self.steady_for = size, 0
        alike = [picture for (_, state), picture in self._baked.items() if state == changed]
        if (key := (size, changed)) in self._baked:
            self._keep(key, self._baked.pop(key))
        elif settled or not alike:
            self._keep(key, bake(self._art, level, size, changed))
        return self._baked.get(key) or pygame.transform.scale(alike[-1], size)

    def lay_over(self, surface: Surface, rect: Rect, state: frozenset[str], opacity: float) -> None:
        """Draws another state of the map over the terrain, if that is baked already."""
        if picture := self._baked.get((rect.size, state)):
            picture.set_alpha(round(255 * opacity))
            surface.blit(picture, rect)
            picture.set_alpha(None)

    def bake_ahead(self, level: Level, states: Sequence[frozenset[str]]) -> None:
        """Takes one more step on the first of these states that is not baked in today's size."""
        keys = ((self._size, state) for state in states[:_MOST_AHEAD])
        key = next((each for each in keys if each not in self._baked), None)
        if not key or not self._baked or self.steady_for < _SETTLE:
            return
        if not self._ahead or self._ahead[0] != key:
            layers = baking(self._art, level, *key)
            self._ahead = key, layers, next(layers)
        elif next(self._ahead[1], None) is None:
            self._keep(key, self._ahead[2])
            self._ahead = None

    def _keep(self, key: _Key, picture: Surface) -> None:
        """Keeps a picture as the newest. Two sizes are kept, as the inspector flips between two."""
        self._baked[key] = picture
        sizes = list(dict.fromkeys(size for size, _ in reversed(self._baked)))[:2]
        kept = [each for each in self._baked.items() if each[0][0] in sizes]
        self._baked = dict(kept[-2 * _MOST_AHEAD - 2 :])


class CachedLayer:
    """An opaque layer that is painted a few times a second, and copied in between.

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
            self._shown, self._next = new_backdrop(rect.size), new_backdrop(rect.size)
            self.outdated = True
        if self.outdated:
            self.outdated, self._painted = False, 0
            for _ in self.steps:
                self._paint_a_step(scene)
        elif (self._painted or self._age >= scene.detail.floor_seconds) and scene.detail.refreshes:
            self._paint_a_step(scene)
        scene.surface.blit(self._shown, rect)

    def _paint_a_step(self, scene: Scene) -> None:
        if not self._painted:
            self._age = 0
        self.steps[self._painted](replace(scene, surface=self._next, camera=scene.camera.alone()))
        self._painted = (self._painted + 1) % len(self.steps)
        if not self._painted:
            self._shown, self._next = self._next, self._shown
