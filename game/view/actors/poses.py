"""How slimes move on top of their physics: wobble, squash, stretch and hover."""

from dataclasses import dataclass

import numpy as np

from game.sim.state.enemies import Enemies
from game.sim.units import NEVER, Floats, Ints, Points, Rows
from game.view.actors.bodies import MOST_SQUASH
from game.view.scene import Scene

HOVER = 0.42
"""Tiles between a flyer and its shadow."""
_GROWING_TICKS = 7
_JOLT = 0.55
"""The change of velocity in a tick, as a share of its speed, that makes a body quiver."""


def places_of(enemies: Enemies, alpha: float) -> Points:
    """Where each row stands, between its last two ticks."""
    return enemies.previous + (enemies.position - enemies.previous) * alpha


@dataclass
class Pose:
    """One entry for each of `rows`."""

    rows: Rows
    place: Points
    radius: Floats
    lift: Floats
    """Tiles above the ground."""
    squash: Ints


class Poser:
    """Remembers each row's last velocity, to tell when a body has bumped into something."""

    def __init__(self) -> None:
        self._ids = np.zeros(0, np.int64)
        self._velocity = np.zeros(0, complex)
        self._bumped_at = np.zeros(0)

    def pose(self, scene: Scene, enemies: Enemies, rows: Rows, places: Points) -> Pose:
        phase = scene.now * (5 + 3 * enemies.speed[rows]) + enemies.id[rows] * 2.4
        girth, flying = enemies.girth[rows], enemies.flying[rows]
        grown = ((scene.tick + 1 - enemies.born[rows]) / _GROWING_TICKS).clip(0, 1)
        radius = enemies.radius[rows] * (0.5 + 0.5 * girth) * (1 - 0.6 * (1 - grown) ** 2)
        squash, lift = -6 * (1 - girth), np.where(flying, HOVER, 0)
        # With ticks skipped between frames, a squash is only flicker, and each needs a new sprite.
        if not (scene.reduced_motion or scene.racing):
            pace, velocity = enemies.pace[rows], enemies.velocity[rows]
            speed = np.abs(velocity)
            thrown = np.maximum(speed - 1.25 * enemies.speed[rows] * np.maximum(pace, 1), 0)
            # Wide when flung sideways and tall when flung up or down.
            stretch = 1.6 * thrown * np.cos(2 * np.angle(velocity))
            wobble = 1.5 * np.sin(phase) + self._quiver(scene, enemies, rows)
            squash = squash + (wobble + stretch) * (pace > 0)
            lift = lift + np.minimum(0.07 * thrown, 0.35) + flying * 0.05 * np.sin(phase / 2)
        steps = np.rint(squash).clip(-MOST_SQUASH, MOST_SQUASH).astype(np.int64)
        return Pose(rows, places[rows], radius, lift, steps)

    def _quiver(self, scene: Scene, enemies: Enemies, rows: Rows) -> Floats:
        """A squash that springs back and forth after a hit or a bump."""
        if len(self._ids) != len(enemies.id):
            self._ids, self._velocity = enemies.id.copy(), enemies.velocity.copy()
            self._bumped_at = np.full(len(enemies.id), -float(NEVER))
        ids, velocity = enemies.id[rows], enemies.velocity[rows]
        jolted = np.abs(velocity - self._velocity[rows]) > _JOLT * enemies.speed[rows]
        settled = scene.tick - self._bumped_at[rows] > 8
        self._bumped_at[rows[jolted & settled & (ids == self._ids[rows])]] = scene.tick
        self._ids[rows], self._velocity[rows] = ids, velocity
        since = (scene.tick - np.maximum(self._bumped_at[rows], enemies.hit_at[rows])).clip(0, 60)
        return np.asarray(3.5 * np.exp(-since / 5) * np.cos(since * 0.8))
