"""Bursts of sprites that fly, grow and fade. A particle's state follows from its age alone."""

import cmath
import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

import numpy as np

from game.sim.units import Floats
from game.view.scene import Scene
from game.view.sprites import FADES, STEPS_TO_DOUBLE, TURNS, sides_at, step_of

_MOMENTS = 64
"""The number of steps in a particle's life."""
_RANDOM: list[float] = np.random.default_rng(7).random(256).tolist()
_POINTINGS = 16
_PATTERNS = 32
"""How many different ways a burst can scatter."""
_COLUMNS = 11
"""A particle's row holds its time of birth, its moments a second, the first row of its spray's
course, its place (x, y), its offset at a reach of 1 (across, down) and at a height of 1, its step
of size, its turn, and its share of its burst. Lengths are in tiles."""
_BUSY_FROM = 8
"""Bursts are thinned once there is more than one for this many of the particles allowed."""


@dataclass(frozen=True, eq=False)
class Spray:
    """How one kind of burst behaves. Lengths are in radii of whatever burst.

    A curve lists evenly spaced values from birth to death.
    """

    picture: str
    seconds: float
    size: tuple[float, ...]
    opacity: tuple[float, ...] = (1,)
    count: int = 1
    reach: tuple[float, ...] = (0,)
    """How far out the particles are."""
    height: tuple[float, ...] = (0,)
    pointed: bool = False
    """Whether a particle points the way it flies."""
    spread: float = 1
    """The share of a full turn over which the particles fan out, round the burst's heading."""
    color: str | None = None
    """A colour of its own, which is used in place of the burst's."""
    layer: Literal["ground", "low", "air"] = "air"
    """Whether it is a stain, lies over the towers but under the slimes, or flies over all."""

    @cached_property
    def path(self) -> str:
        return f"effects/{self.picture}"

    @cached_property
    def course(self) -> Floats:
        """A row for each moment, with the step of size, the fade, the reach and the height."""
        moments = np.linspace(0, 1, _MOMENTS)
        size, opacity, reach, height = (
            np.interp(moments, np.linspace(0, 1, len(curve)), curve)
            for curve in (self.size, self.opacity, self.reach, self.height)
        )
        return np.column_stack([list(map(step_of, size)), np.ceil(opacity * FADES), reach, height])


@cache
def _scatter(
    count: int, pointed: bool, pattern: int, spread: float, aim: int
) -> list[tuple[complex, float, int]]:
    """Gives each particle's way, a factor on its size, reach and height, and its turn."""
    particles = []
    for nth in range(count):
        draw = _RANDOM[(pattern * 31 + nth * 7) % len(_RANDOM)]
        vigour = 0.55 + 0.6 * draw if count > 1 else 1
        heading = _RANDOM[pattern] + (nth + 0.6 * draw) / count
        if spread < 1:
            heading = aim / _POINTINGS + spread * ((nth + draw) / count - 0.5)
        pointing = round(heading * _POINTINGS) % _POINTINGS if pointed else 0
        way = cmath.rect(vigour, math.tau * heading)
        particles.append((way, vigour, pointing * TURNS // _POINTINGS))
    return particles


class Particles:
    """Holds the newest particles, up to `room` of them, and moves them a whole array at a time."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._rows = np.zeros((0, _COLUMNS))
        self._looks = np.zeros((0, 2), object)
        """The picture and the colour of each row."""
        self._new_rows: list[float] = []
        self._new_looks: list[str] = []
        self._courses = np.zeros((0, 4))
        self._course_of: dict[Spray, int] = {}
        self._busy = False
        self._added = 0
        self._over_at = 0.0

    def add(
        self,
        spray: Spray,
        color: str,
        point: complex,
        radius: float,
        born: float,
        heading: complex = 0,
    ) -> None:
        """Adds a burst, which starts at the time `born`."""
        if spray not in self._course_of:
            self._course_of[spray] = len(self._courses)
            self._courses = np.concatenate((self._courses, spray.course))
        # In a busy scene each burst is thinner, so that all of them still get their share.
        count = (spray.count + 2) // 3 if self._busy else spray.count
        aim = round(cmath.phase(heading) / math.tau * _POINTINGS) if spray.spread < 1 else 0
        burst = born, _MOMENTS / spray.seconds, self._course_of[spray], point.real, point.imag
        pattern = self._added % _PATTERNS
        for way, vigour, turn in _scatter(count, spray.pointed, pattern, spray.spread, aim):
            reach, size = way * radius, radius * vigour
            step = math.log2(max(size, 0.001)) * STEPS_TO_DOUBLE
            self._new_rows += *burst, reach.real, reach.imag, size, step, turn, 1 / count
        self._new_looks += (spray.path, spray.color or color) * count
        self._added += 1
        self._over_at = max(self._over_at, born + spray.seconds)
        if len(self._new_looks) > 4 * self._room:  # Nothing is drawing them.
            self._gather()

    def draw(self, scene: Scene, most: int) -> None:
        """Draws the newest particles, up to `most` of them."""
        if scene.now >= self._over_at:
            self._busy = False
            return
        self._gather()
        moments = (scene.now - self._rows[:, 0]) * self._rows[:, 1]
        shown = ((moments >= 0) & (moments < _MOMENTS)).nonzero()[0][-most:]
        _, _, course, x, y, across, down, rise, size_step, turn, share = self._rows.take(shown, 0).T
        at_moment = course.astype(int) + moments.take(shown).astype(int)
        growth, fade, reach, height = self._courses.take(at_moment, 0).T
        if scene.reduced_motion:
            reach, height = 0.4 * reach, 0.4 * height
        zoom = math.log2(scene.camera.scale) * STEPS_TO_DOUBLE
        steps, fades = np.rint(size_step + growth + zoom).astype(int), fade.astype(int)
        if (grain := scene.detail.particle_grain) > 1:
            steps, fades = steps // grain * grain, fades + fades % grain
        looks = self._looks.take(shown, 0).T
        sprites = scene.sprites.cache.pick(*looks, sides_at(steps), fades, turn.astype(int))
        scene.put_columns(sprites, x + across * reach, y + down * reach - rise * height)
        crowded = len(shown) >= most or share.sum() > most / _BUSY_FROM
        self._busy = scene.detail.sparse_bursts or crowded
        if len(moments) > 2 * len(shown) + 16:
            kept = moments < _MOMENTS
            self._rows, self._looks = self._rows[kept], self._looks[kept]

    def _gather(self) -> None:
        """Moves the particles that have been added into the arrays."""
        if self._new_rows:
            rows = np.array(self._new_rows).reshape(-1, _COLUMNS)
            looks = np.array(self._new_looks, object).reshape(-1, 2)
            self._rows = np.concatenate((self._rows, rows))[-self._room :]
            self._looks = np.concatenate((self._looks, looks))[-self._room :]
            self._new_rows, self._new_looks = [], []
