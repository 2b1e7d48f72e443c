"""The split: a body swells, pinches in the middle, and throws its children apart.

The match makes the children at once. The view holds them back for a moment, then lets them catch
up with where they really are.
"""

from dataclasses import dataclass

import numpy as np
import pygame

from game.sim.commands import SpawnAnimation
from game.sim.queries import living_enemies
from game.sim.state.entities import Animation
from game.sim.units import direction
from game.sim.world import World
from game.view.actors.appearance import picture_of
from game.view.actors.body_sprites import BOX, BodySprites
from game.view.actors.poses import Pose
from game.view.scene import Scene
from game.widgets.theme import INK, WHITE, faded, mix

SWELL_SECONDS = 0.17
SNAP_SECONDS = 0.4
_SECONDS = 0.52
MOST_SPLITS = 6
SMALLEST = 0.18
"""The radius below which a split is too small to follow, and is shown as a plain burst."""
_ALONG = np.linspace(0, 1, 6)


@dataclass(slots=True)
class _Split:
    parent: SpawnAnimation
    born: float
    picture: str
    color: str
    children: list[int]


class SplitEffects:
    """Acts out the last few splits."""

    def __init__(self, bodies: BodySprites) -> None:
        self._bodies = bodies
        self._splits: list[_Split] = []

    def add(self, world: World, animation: Animation, born: float) -> None:
        shows = animation.shows
        self._splits = [split for split in self._splits if born - split.born < _SECONDS]
        if shows.radius < SMALLEST or len(self._splits) >= MOST_SPLITS:
            return
        living = living_enemies(world)
        newborn = living[(living.born == animation.born) & (living.generation > 0)]
        near = np.abs(newborn.previous - shows.at) < shows.radius + 0.3
        kin = newborn.kind == list(world.content.enemies).index(shows.subject)
        taken = {child for split in self._splits for child in split.children}
        self._splits.append(
            _Split(
                parent=shows,
                born=born,
                picture=picture_of(world.content, shows.subject),
                color=world.content.enemies[shows.subject].color,
                children=[child for child in newborn[near & kin].ids() if child not in taken],
            )
        )

    def shows(self, parent: int) -> bool:
        return any(split.parent.entity == parent for split in self._splits)

    def pull_apart(self, scene: Scene, pose: Pose) -> None:
        """Moves the children's poses, and draws the goo that still joins them."""
        for split in self._splits:
            age = scene.now - split.born
            if age >= _SECONDS:
                continue
            who = np.flatnonzero((pose.enemies.id[:, None] == split.children).any(axis=1))
            if age < SWELL_SECONDS:
                pose.radius[who] = 0
                continue
            freed = (age - SWELL_SECONDS) / (_SECONDS - SWELL_SECONDS)
            pose.radius[who] = pose.enemies.radius[who] * (1.05 - 0.05 * freed)
            pose.place[who] = split.parent.at + (pose.place[who] - split.parent.at) * (
                0.5 + 0.5 * freed**0.8
            )
            pose.lift[who] *= freed
            if age < SNAP_SECONDS and len(who) > 1:
                waist = (SNAP_SECONDS - age) / (SNAP_SECONDS - SWELL_SECONDS)
                ends = pose.place[who] - 1j * pose.lift[who]
                _draw_necks(scene, split, ends.tolist(), pose.radius[who].min(), waist)

    def draw_parents(self, scene: Scene) -> None:
        for split in self._splits:
            swollen = (scene.now - split.born) / SWELL_SECONDS
            if swollen < 1:
                stage = int(swollen * 5) + 1
                box = scene.camera.length(split.parent.radius * BOX * (1.08 + 0.06 * stage))
                squash = round(stage * 0.8 * (split.parent.heading**2).real)
                tint = "" if scene.reduced_flashing else faded(WHITE, 0.09 * stage)
                body = self._bodies.cache[split.picture, box, squash, False, tint, 1, True]
                scene.put_all([(body, split.parent.at)])


def _draw_necks(
    scene: Scene, split: _Split, ends: list[complex], radius: float, waist: float
) -> None:
    """Draws a strand from the middle to each child, thinnest where they meet."""
    middle = sum(ends) / len(ends)
    widths = radius * (0.8 * waist**1.5 + (0.9 - 0.8 * waist**1.5) * _ALONG**2)
    for color, rim in ((INK, 0.05), (mix(split.color, WHITE, 0.1), 0)):
        for end in ends:
            spine = middle + (end - middle) * _ALONG
            across = direction(end - middle) * 1j * (widths + rim)
            outline = scene.camera.pixels(np.concatenate((spine + across, (spine - across)[::-1])))
            corners = [(corner.real, corner.imag) for corner in outline.tolist()]
            pygame.draw.polygon(scene.surface, color, corners)
