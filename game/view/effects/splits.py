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
from game.sim.units import direction, directions
from game.sim.world import World
from game.view.actors.appearance import picture_of
from game.view.actors.body_sprites import BOX, PLUMP, BodySprites
from game.view.actors.poses import Pose
from game.view.scene import Scene
from game.widgets.theme import INK, WHITE, faded, mix

SWELL_SECONDS = 0.3
SNAP_SECONDS = 0.62
_SECONDS = 0.95
_SWOLLEN = 1.5
"""The factor on a body's size as it starts to tear."""
_SWELL_STAGES = 9
_TORN = 1.55
"""How far each child is from the middle as the goo between them snaps, in radii of the parent."""
_HOP = 1.5
"""How high the children are thrown, in radii of the parent."""
MOST_SPLITS = 6
SMALLEST = 0.18
"""The radius below which a split is too small to follow, and is shown as a plain death."""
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
            if not len(who):
                continue
            parent, real = split.parent, pose.place[who]
            outward = directions(real - real.mean(), parent.heading)
            if age < SNAP_SECONDS:
                torn = (age - SWELL_SECONDS) / (SNAP_SECONDS - SWELL_SECONDS)
                pose.radius[who] = pose.enemies.radius[who] * (1.35 - 0.35 * torn**0.55)
                pose.place[who] = parent.at + outward * parent.radius * (
                    0.45 + (_TORN - 0.45) * torn**0.55
                )
                pose.lift[who] = 0
                pose.squash[who] = np.rint(3 * torn * (outward**2).real)
                ends = pose.place[who].tolist()
                _draw_necks(scene, split, ends, pose.radius[who].min(), 1 - 0.75 * torn**2)
                continue
            flown = (age - SNAP_SECONDS) / (_SECONDS - SNAP_SECONDS)
            start = parent.at + outward * parent.radius * _TORN
            arc = 0 if scene.reduced_motion else 4 * flown * (1 - flown) * parent.radius
            pose.radius[who] = pose.enemies.radius[who]
            pose.place[who] = start + (real - start) * flown + outward * arc * 0.5
            pose.lift[who] = pose.lift[who] * flown + _HOP * arc
            pose.squash[who] = round(9 * flown**3 - 4)

    def draw_parents(self, scene: Scene) -> None:
        """Draws the bodies that are swelling, and shivering ever harder."""
        for split in self._splits:
            swollen = (scene.now - split.born) / SWELL_SECONDS
            if swollen < 1:
                parent, stage = split.parent, int(max(swollen, 0) * _SWELL_STAGES) + 1
                share = stage / _SWELL_STAGES
                size = PLUMP + (_SWOLLEN - 1) * share**0.7
                box = scene.camera.length(parent.radius * BOX * size)
                shiver = 0 if scene.reduced_motion else (-1) ** stage * 1.5
                squash = round(share * (3 * (parent.heading**2).real + shiver))
                tint = "" if scene.reduced_flashing else faded(WHITE, 0.4 * share)
                body = self._bodies.cache[split.picture, box, squash, False, tint, 1, True]
                scene.put_all([(body, parent.at)])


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
