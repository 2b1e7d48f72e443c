"""The snapshot that systems and event handlers query: who is alive, and where."""

import numpy as np

from game.content.definitions.towers import Targeting
from game.sim.navigation.flow_field import FlowField
from game.sim.state.enemies import Enemies
from game.sim.units import Rows, direction

_HUDDLE = 1.0
"""How near, in tiles, another body must be to count for `densest`."""
_HUDDLE_SAMPLE = 48


class EnemyQuery:
    """Answers in rows of the enemy columns. It copies nothing, since its readers only queue."""

    def __init__(self, enemies: Enemies, flow: FlowField) -> None:
        self._enemies = enemies
        self._flow = flow

    def within(self, at: complex, radius: float, air: bool = True) -> Rows:
        """Those whose bodies reach into a circle."""
        enemies = self._enemies
        near = np.abs(enemies.position - at) - enemies.radius <= radius
        rows = (near & enemies.alive).nonzero()[0]
        return rows if air else rows[~enemies.flying[rows]]

    def along(self, start: complex, end: complex, width: float = 0, air: bool = True) -> Rows:
        """Those whose bodies a line of this width touches, nearest to its start first."""
        enemies, length = self._enemies, abs(end - start)
        rows = self.within((start + end) / 2, (length + width) / 2, air)
        if not len(rows):
            return rows
        # In the line's own frame, it runs along the real axis.
        local = (enemies.position[rows] - start) * direction(end - start).conjugate()
        gap = np.abs(local - np.minimum(np.maximum(local.real, 0), length))
        touched = gap <= enemies.radius[rows] + width / 2
        return rows[touched][local.real[touched].argsort(kind="stable")]

    def ranked(self, rows: Rows, mode: Targeting, seen_from: complex, most: int = 1) -> Rows:
        """The `most` best targets among `rows`, best first."""
        enemies = self._enemies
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
                cost = np.abs(enemies.position[rows] - seen_from)
            case "densest":
                rows = rows[:: len(rows) // _HUDDLE_SAMPLE + 1]
                places = enemies.position[rows]
                neighbours = (np.abs(places - places[:, None]) <= _HUDDLE).sum(axis=1)
                # The foremost body breaks a tie.
                cost = self._flow.distance[enemies.spot[rows]] / 10_000 - neighbours
        if most == 1 and len(rows):
            best = cost.argmin()
            return rows[best : best + 1]
        return rows[cost.argsort(kind="stable")[:most]]
