"""How slimes move on top of their physics: wobble, squash, stretch and hover."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.sim.queries import EnemyArrays
from game.sim.units import NEVER, Flags, Floats, Ints, Points, clamped
from game.view.actors.body_sprites import MOST_SQUASH
from game.view.scene import Scene

HOVER = 0.42
"""The distance in tiles between a flyer and its shadow."""
_GROWING_TICKS = 7
_JOLT = 0.55
"""The change of velocity in a tick, as a share of its speed, that makes a body quiver."""


@dataclass
class Pose:
    """How each of `enemies` is shown in this frame."""

    enemies: EnemyArrays
    place: Points
    radius: Floats
    lift: Floats
    """Each one's height above the ground, in tiles."""
    squash: Ints

    def __post_init__(self) -> None:
        count = len(self.place)
        self.stretch: Ints = np.zeros(count, np.int64)
        """Its steps of stretch along `axis`, for a body that `squash` cannot show."""
        self.axis: Ints = np.zeros(count, np.int64)
        self.spin: Ints = np.zeros(count, np.int64)
        self.trail: Points = np.zeros(count, complex)
        """The velocity of each one that leaves a trail."""
        self.braced: Flags = np.zeros(count, bool)
        self.dizzy: Flags = np.zeros(count, bool)

    @cached_property
    def index(self) -> dict[int, int]:
        """Each enemy's place in the arrays, by its id."""
        return dict(zip(self.enemies.id.tolist(), range(len(self.place)), strict=True))

    @cached_property
    def middle(self) -> Points:
        """Where each body is drawn, above its place if it is off the ground. Read it last."""
        return self.place - 1j * self.lift


class PoseAnimator:
    """Works out poses. It remembers last velocities, to tell when a body bumps into something."""

    def __init__(self) -> None:
        self._ids = np.zeros(0, np.int64)
        self._velocity = np.zeros(0, complex)
        self._bumped_at = np.zeros(0)

    def pose(
        self, scene: Scene, enemies: EnemyArrays, everyone: EnemyArrays, places: Points
    ) -> Pose:
        """Poses `enemies`, which stand at `places` and are some of `everyone` on the board."""
        girth, flying = enemies.girth, enemies.flying
        grown = clamped((scene.tick + 1 - enemies.born) / _GROWING_TICKS, 0, 1)
        radius = enemies.radius * (0.5 + 0.5 * girth) * (1 - 0.6 * (1 - grown) ** 2)
        squash, lift = -6 * (1 - girth), np.where(flying, HOVER, 0)
        if scene.detail.wobble and not scene.reduced_motion:
            phase = scene.now * (5 + 3 * enemies.speed) + enemies.id * 2.4
            pace, velocity = enemies.pace, enemies.velocity
            thrown = np.maximum(np.abs(velocity) - 1.25 * enemies.speed * np.maximum(pace, 1), 0)
            # Wide when flung sideways and tall when flung up or down.
            stretch = 1.6 * thrown * np.cos(2 * np.angle(velocity))
            wobble = 1.5 * np.sin(phase) + self._quiver(scene, enemies, everyone)
            squash = squash + (wobble + stretch) * (pace > 0)
            lift = lift + np.minimum(0.07 * thrown, 0.35) + flying * 0.05 * np.sin(phase / 2)
        steps = clamped(np.rint(squash), -MOST_SQUASH, MOST_SQUASH).astype(np.int64)
        return Pose(enemies, places, radius, lift, steps)

    def _quiver(self, scene: Scene, enemies: EnemyArrays, everyone: EnemyArrays) -> Floats:
        """A squash that springs back and forth after a hit or a bump."""
        if len(self._ids) != (count := everyone.slot_count):
            self._ids, self._velocity = np.zeros(count, np.int64), np.zeros(count, complex)
            self._ids[everyone.slot], self._velocity[everyone.slot] = everyone.id, everyone.velocity
            self._bumped_at = np.full(count, -float(NEVER))
        slots, ids, velocity = enemies.slot, enemies.id, enemies.velocity
        jolted = np.abs(velocity - self._velocity[slots]) > _JOLT * enemies.speed
        settled = scene.tick - self._bumped_at[slots] > 8
        self._bumped_at[slots[jolted & settled & (ids == self._ids[slots])]] = scene.tick
        self._ids[slots], self._velocity[slots] = ids, velocity
        since = clamped(scene.tick - np.maximum(self._bumped_at[slots], enemies.hit_at), 0, 60)
        return np.asarray(3.5 * np.exp(-since / 5) * np.cos(since * 0.8))
