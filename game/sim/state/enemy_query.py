"""The snapshot that systems and event handlers query: who is alive, and where."""

from functools import cached_property

import numpy as np

from game.content.definitions.towers import Targeting
from game.sim.navigation.flow_field import FlowField
from game.sim.state.enemies import Enemies
from game.sim.units import Floats, Points, Rows, clamped, direction, lengths

_HUDDLE = 1.0
"""How near, in tiles, another body must be to count for `densest`."""
_HUDDLE_SAMPLE = 48
_INDEX_FROM = 2000
"""With fewer rows than this, a scan takes no longer than a look-up in the index."""
_SCANS_FIRST = 20
"""The index pays for its sort only after this many queries, and most snapshots get under ten.

Measured among 5,000 bodies: a scan takes 22 µs, a look-up 12 µs and the sort 190 µs.
"""


class EnemyQuery:
    """Finds living enemies by place, and answers with their rows in the columns.

    It need not copy them: no event handler can write to them, so they hold still for a whole wave.
    """

    def __init__(self, enemies: Enemies, flow: FlowField) -> None:
        self._enemies = enemies
        self._flow = flow
        self._asked = 0

    def within(self, at: complex, radius: float, air: bool = True) -> Rows:
        """The enemies whose bodies reach into a circle, in the order of their rows."""
        enemies = self._enemies
        self._asked += 1
        if self._asked > _SCANS_FIRST and len(enemies.alive) >= _INDEX_FROM:
            rows = self._index.within(at, radius)
        else:
            near = lengths(enemies.position - at) - enemies.radius <= radius
            rows = (near & enemies.alive).nonzero()[0]
        return rows if air else rows[~enemies.flying[rows]]

    @cached_property
    def _index(self) -> "_SpatialIndex":
        return _SpatialIndex(self._enemies)

    def along(self, start: complex, end: complex, width: float = 0, air: bool = True) -> Rows:
        """The enemies that a line of this width touches, nearest to its start first."""
        enemies, length = self._enemies, abs(end - start)
        rows = self.within((start + end) / 2, (length + width) / 2, air)
        if not len(rows):
            return rows
        # In the line's own frame, it runs along the real axis.
        local = (enemies.position[rows] - start) / direction(end - start)
        gap = lengths(local - clamped(local.real, 0, length))
        touched = gap <= enemies.radius[rows] + width / 2
        return rows[touched][local.real[touched].argsort(kind="stable")]

    def ranked(self, rows: Rows, mode: Targeting, seen_from: complex, most: int = 1) -> Rows:
        """The `most` best targets among `rows`, best first."""
        if mode == "densest":
            rows = rows[:: len(rows) // _HUDDLE_SAMPLE + 1]
        cost = self.costs(rows, mode, seen_from)
        if most == 1 and len(rows):
            best = cost.argmin()
            return rows[best : best + 1]
        return rows[cost.argsort(kind="stable")[:most]]

    def costs(self, rows: Rows, mode: Targeting, seen_from: complex) -> Floats:
        """The figure by which a mode of targeting ranks each of `rows`. The lowest is the best."""
        enemies = self._enemies
        cost: Floats
        match mode:
            case "first":
                cost = self._flow.distance[enemies.spot[rows]]
            case "last":
                cost = -self._flow.distance[enemies.spot[rows]]
            case "strongest":
                cost = -(enemies.hp[rows] + enemies.shield[rows])
            case "weakest":
                cost = enemies.hp[rows] + enemies.shield[rows]
            case "closest":
                cost = lengths(enemies.position[rows] - seen_from)
            case "densest":
                places = enemies.position[rows]
                neighbours = (lengths(places - places[:, None]) <= _HUDDLE).sum(axis=1)
                # The foremost body breaks a tie.
                cost = self._flow.distance[enemies.spot[rows]] / 10_000 - neighbours
        return cost


class _SpatialIndex:
    """The living enemies sorted from left to right, so that a circle is one slice of them."""

    def __init__(self, enemies: Enemies) -> None:
        living = enemies.alive.nonzero()[0]
        self._rows = living[enemies.position.real[living].argsort()]
        self._places: Points = enemies.position[self._rows]
        self._radii: Floats = enemies.radius[self._rows]
        self._xs = self._places.real.copy()
        # A little over the widest body, so that rounding cannot leave out one that a scan finds.
        self._margin = self._radii.max(initial=0) + 1e-6

    def within(self, at: complex, radius: float) -> Rows:
        reach = radius + self._margin
        strip = slice(*self._xs.searchsorted((at.real - reach, at.real + reach)).tolist())
        near = lengths(self._places[strip] - at) - self._radii[strip] <= radius
        return np.sort(self._rows[strip][near])
