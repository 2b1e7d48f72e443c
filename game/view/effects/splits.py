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
from game.view.actors.body_sprites import BOX, PLUMP, BodySprites
from game.view.actors.poses import Pose
from game.view.scene import Scene
from game.widgets.theme import INK, WHITE, faded, mix

SWELL_SECONDS = 0.3
SNAP_SECONDS = 0.62
_TEARING_SECONDS = SNAP_SECONDS - SWELL_SECONDS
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
_ALONG = (0, 0.2, 0.4, 0.6, 0.8, 1)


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
            if (age := scene.now - split.born) >= _SECONDS:
                continue
            who = [pose.index[child] for child in split.children if child in pose.index]
            if age < SWELL_SECONDS:
                for n in who:
                    pose.radius[n] = 0
            elif who and age < SNAP_SECONDS:
                _tear(scene, split, pose, who, (age - SWELL_SECONDS) / _TEARING_SECONDS)
            elif who:
                _fling(scene, split, pose, who, (age - SNAP_SECONDS) / (_SECONDS - SNAP_SECONDS))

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


def _ways_out(split: _Split, pose: Pose, who: list[int]) -> list[complex]:
    """The direction in which each child really lies from the middle of them all."""
    places = [pose.place.item(n) for n in who]
    middle = sum(places) / len(places)
    return [direction(at - middle) if at != middle else split.parent.heading for at in places]


def _tear(scene: Scene, split: _Split, pose: Pose, who: list[int], torn: float) -> None:
    """Draws the children out of their parent's place, `torn` of the way to the snap."""
    parent, eased = split.parent, torn**0.55
    for n, outward in zip(who, _ways_out(split, pose, who), strict=True):
        pose.radius[n] = pose.enemies.radius.item(n) * (1.35 - 0.35 * eased)
        pose.place[n] = parent.at + outward * parent.radius * (0.45 + (_TORN - 0.45) * eased)
        pose.lift[n], pose.squash[n] = 0, round(3 * torn * (outward**2).real)
    ends, radius = [pose.place.item(n) for n in who], min(map(pose.radius.item, who))
    _draw_necks(scene, split, ends, radius, 1 - 0.75 * torn**2)


def _fling(scene: Scene, split: _Split, pose: Pose, who: list[int], flown: float) -> None:
    """Throws the children in an arc, `flown` of the way to where they really are."""
    parent = split.parent
    arc = 0 if scene.reduced_motion else 4 * flown * (1 - flown) * parent.radius
    for n, outward in zip(who, _ways_out(split, pose, who), strict=True):
        start = parent.at + outward * parent.radius * _TORN
        pose.radius[n] = pose.enemies.radius.item(n)
        pose.place[n] = start + (pose.place.item(n) - start) * flown + outward * arc * 0.5
        pose.lift[n] = pose.lift.item(n) * flown + _HOP * arc
        pose.squash[n] = round(9 * flown**3 - 4)


def _draw_necks(
    scene: Scene, split: _Split, ends: list[complex], radius: float, waist: float
) -> None:
    """Draws a strand from the middle to each child, thinnest where they meet."""
    camera, least = scene.camera, 0.8 * waist**1.5
    middle = sum(ends) / len(ends)
    start = complex(*camera.board.topleft) + middle * camera.scale
    for color, rim in ((INK, 0.05), (mix(split.color, WHITE, 0.1), 0)):
        edge = [(along, radius * (least + (0.9 - least) * along**2) + rim) for along in _ALONG]
        edge += [(along, -width) for along, width in reversed(edge)]
        for end in ends:
            spine, across = (
                (end - middle) * camera.scale,
                direction(end - middle) * 1j * camera.scale,
            )
            outline = [start + spine * along + across * width for along, width in edge]
            pygame.draw.polygon(scene.surface, color, [(at.real, at.imag) for at in outline])
