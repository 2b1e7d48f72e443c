"""The only module that knows pymunk. The columns are the truth; the space only resolves contacts.

Body `n` belongs to row `n` for good, and a free row's body merely has no shape. No body is ever
removed, so pymunk's batch order is always the columns' order, with the static body last.
"""

import math
from collections.abc import Sequence

import numpy as np
import pymunk
from pymunk import batch

from game.sim.board import Wall
from game.sim.enemies import Enemies
from game.sim.units import TICKS_PER_SECOND, Points

_READ = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
_WRITE = _READ | batch.BodyFields.FORCE
_WALLS = pymunk.ShapeFilter(categories=0b001, mask=0b010)
_WALKERS = pymunk.ShapeFilter(categories=0b010, mask=0b011)
_FLYERS = pymunk.ShapeFilter(categories=0b100, mask=0b100)
_HORDE = 600
"""From this many bodies on, a grid finds contacts faster than pymunk's default tree."""


class Physics:
    def __init__(self, enemies: Enemies, walls: Sequence[Wall]) -> None:
        """Builds the space from packed columns. Two spaces built alike continue alike."""
        self._enemies = enemies
        self._space = space = pymunk.Space()
        space.solver_mode = pymunk.SolverMode.BASELINE
        space.iterations = 3
        space.collision_slop = 0.02
        space.collision_persistence = 1
        self._bodies: list[pymunk.Body] = []
        self._shapes: list[pymunk.Circle] = []
        self._walls: list[pymunk.Segment] = []
        self._read, self._write = batch.Buffer(), batch.Buffer()
        self._outgoing = np.zeros((0, 3), np.complex128)
        self._gridded = False
        self.set_walls(walls)
        for row in range(len(enemies)):
            self.add(row)

    def set_walls(self, walls: Sequence[Wall]) -> None:
        self._space.remove(*self._walls)
        ground = self._space.static_body
        self._walls = [pymunk.Segment(ground, _xy(a), _xy(b), 0.02) for a, b in walls]
        for wall in self._walls:
            wall.filter = _WALLS
        self._space.add(*self._walls)

    def add(self, row: int) -> None:
        if row == len(self._bodies):
            body = pymunk.Body(1, math.inf)
            self._bodies.append(body)
            self._shapes.append(pymunk.Circle(body, 1))
            self._space.add(body)
        self._bodies[row].position = _xy(self._enemies.position[row])
        self._shapes[row].filter = _FLYERS if self._enemies.flying[row] else _WALKERS
        self.resize(row)
        self._space.add(self._shapes[row])

    def resize(self, row: int) -> None:
        enemies = self._enemies
        self._bodies[row].mass = enemies.mass[row]
        self._shapes[row].unsafe_set_radius(enemies.radius[row] * enemies.girth[row])

    def remove(self, row: int) -> None:
        self._space.remove(self._shapes[row])

    def step(self, forces: Points) -> None:
        """Moves every body by one tick."""
        enemies, count = self._enemies, len(self._bodies)
        if not self._gridded and len(enemies) >= _HORDE:
            self._use_grid()
        if len(self._outgoing) != count + 1:
            self._outgoing = np.zeros((count + 1, 3), np.complex128)
            self._write.set_float_buf(self._outgoing.view(np.float64).ravel())
        self._outgoing[:count, 0] = enemies.position[:count]
        self._outgoing[:count, 1] = enemies.velocity[:count]
        self._outgoing[:count, 2] = forces[:count]
        batch.set_space_bodies(self._space, _WRITE, self._write)
        self._space.step(1 / TICKS_PER_SECOND)
        self._read.clear()
        batch.get_space_bodies(self._space, _READ, self._read)
        incoming = np.frombuffer(self._read.float_buf(), np.complex128)
        enemies.position[:count] = incoming[0 : 2 * count : 2]
        enemies.velocity[:count] = incoming[1 : 2 * count : 2]

    def contacts(self) -> Points:
        """Where bodies touched in the last step."""
        buffer = batch.Buffer()
        batch.get_space_arbiters(self._space, batch.ArbiterFields.POINT_A_1, buffer)
        points = np.frombuffer(buffer.float_buf(), np.complex128)
        return points.compress(points != 0)

    def _use_grid(self) -> None:
        enemies = self._enemies
        typical = float(np.median(enemies.radius[enemies.id > 0]))
        self._space.use_spatial_hash(max(0.2, 3 * typical), 30_000)
        self._gridded = True


def _xy(point: complex) -> tuple[float, float]:
    return float(point.real), float(point.imag)
