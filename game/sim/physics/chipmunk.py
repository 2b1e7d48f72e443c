"""The only module that knows pymunk: a space of numbered discs among static walls.

It calls Chipmunk, the C library inside pymunk, directly. pymunk's own `Body` and `Shape` objects
take so long to make and to free that a keyframe among thousands would stall the game. Here a disc
is two pointers, which the space frees with itself. `tests/sim/test_physics.py` holds that it moves
exactly as one made from pymunk's classes.
"""

import math
import weakref
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, cast

import numpy as np
import pymunk
from pymunk import batch

from game.sim.navigation.board import Wall
from game.sim.units import Points, Rows

PYMUNK_VERSION = pymunk.version
ITERATIONS = 3
SLOP = 0.02
"""The overlap, in tiles, that is left alone."""
_READ = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
_WRITE = _READ | batch.BodyFields.FORCE

_c: Any = pymunk.cp
Handle = Any
"""A pointer to one of Chipmunk's objects."""
Filter = Any
"""Chipmunk's record of what a shape is, and what it collides with."""
_CENTRED = pymunk.ffi.new("cpVect *")[0]


def collision_filter(categories: int, mask: int) -> Filter:
    """Two shapes collide if each has one of its `categories` in the other's `mask`."""
    return pymunk.ffi.new("cpShapeFilter *", (0, categories, mask))[0]


class Buffers:
    """The memory through which batches pass. pymunk never frees it, so spaces share one."""

    def __init__(self) -> None:
        self.read, self.write, self.touching = batch.Buffer(), batch.Buffer(), batch.Buffer()


class Space:
    """Discs that never spin, numbered from 0. None ever leaves, but one collides only if placed."""

    def __init__(self, buffers: Buffers) -> None:
        self._buffers = buffers
        self._space = space = _c.cpSpaceNew()
        _c.cpSpaceSetContactSolver(space, _c.CP_CONTACT_SOLVER_BASELINE)
        _c.cpSpaceSetIterations(space, ITERATIONS)
        _c.cpSpaceSetCollisionSlop(space, SLOP)
        _c.cpSpaceSetCollisionPersistence(space, 1)
        # All that `pymunk.batch` asks of a space is its `_space`.
        self._for_batch = cast(pymunk.Space, weakref.proxy(self))
        self._bodies: dict[int, Handle] = {}
        self._circles: dict[int, Handle] = {}
        self._order = self._places = np.zeros(0, np.intp)
        self._statics: set[Handle] = set()
        self.placed: set[int] = set()
        owned = self._bodies.values(), self._circles.values(), self._statics
        weakref.finalize(self, _free, space, *owned).atexit = False

    def __len__(self) -> int:
        return len(self._bodies)

    def __contains__(self, disc: int) -> bool:
        return disc in self._bodies

    def use_grid(self, cell: float, cells: int) -> None:
        """Finds contacts through a spatial hash from now on, in place of a tree."""
        _c.cpSpaceUseSpatialHash(self._space, cell, cells)

    def add_walls(self, walls: Sequence[Wall], radius: float, kind: Filter) -> list[Handle]:
        """Adds static lines that are twice `radius` thick. One whose two ends meet is a post."""
        ground = _c.cpSpaceGetStaticBody(self._space)
        shapes = [
            _c.cpCircleShapeNew(ground, radius, _xy(a))
            if a == b
            else _c.cpSegmentShapeNew(ground, _xy(a), _xy(b), radius)
            for a, b in walls
        ]
        for shape in shapes:
            _c.cpShapeSetFilter(shape, kind)
            _c.cpSpaceAddShape(self._space, shape)
        self._statics.update(shapes)
        return shapes

    def remove_walls(self, shapes: Iterable[Handle]) -> None:
        for shape in shapes:
            self._statics.remove(shape)
            _c.cpSpaceRemoveShape(self._space, shape)
            _c.cpShapeFree(shape)

    def add(self, disc: int, mass: float = 1, radius: float = 1) -> tuple[Handle, Handle]:
        """Adds a disc, unplaced. Discs lie in memory, and pass in a batch, in this order."""
        self._bodies[disc] = body = _c.cpSpaceAddBody(self._space, _c.cpBodyNew(mass, math.inf))
        self._circles[disc] = circle = _c.cpCircleShapeNew(body, radius, _CENTRED)
        return body, circle

    def fit(self, disc: int, at: complex, mass: float, radius: float, kind: Filter) -> None:
        """Adds a disc or sets what it is like. One that is not placed is placed `at` that point."""
        if disc in self._bodies:
            body, circle = self._bodies[disc], self._circles[disc]
            _c.cpBodySetMass(body, mass)
            _c.cpCircleShapeSetRadius(circle, radius)
        else:
            body, circle = self.add(disc, mass, radius)
        _c.cpShapeSetFilter(circle, kind)
        if disc not in self.placed:
            self.placed.add(disc)
            _c.cpBodySetPosition(body, (at.real, at.imag))
            _c.cpSpaceAddShape(self._space, circle)

    def set_filter(self, disc: int, kind: Filter) -> None:
        _c.cpShapeSetFilter(self._circles[disc], kind)

    def lift(self, disc: int) -> None:
        """Makes a placed disc unplaced. That costs a pass over every contact."""
        self.placed.remove(disc)
        _c.cpSpaceRemoveShape(self._space, self._circles[disc])

    def write(self, motions: Points) -> None:
        """Sets every disc's position, velocity and force, from a row of three for each."""
        rows = motions.take(self._batch_order()[0], axis=0)
        self._buffers.write.set_float_buf(rows.view(np.float64).ravel())
        batch.set_space_bodies(self._for_batch, _WRITE, self._buffers.write)

    def step(self, seconds: float) -> Points:
        """Moves the discs, and gives a row for each: its position and its velocity."""
        _c.cpSpaceStep(self._space, seconds)
        self._buffers.read.clear()
        batch.get_space_bodies(self._for_batch, _READ, self._buffers.read)
        rows = np.frombuffer(self._buffers.read.float_buf(), np.complex128).reshape(-1, 2)
        return rows.take(self._batch_order()[1], axis=0)

    def contacts(self) -> Points:
        """The points at which shapes touch."""
        touching = self._buffers.touching
        touching.clear()
        batch.get_space_arbiters(self._for_batch, batch.ArbiterFields.POINT_A_1, touching)
        points = np.frombuffer(touching.float_buf(), np.complex128)
        return points.compress(points != 0)

    def _batch_order(self) -> tuple[Rows, Rows]:
        """The discs as a batch has them, and each disc's place in it."""
        if len(self._order) != len(self._bodies):
            self._order = np.fromiter(self._bodies, np.intp)
            self._places = self._order.argsort()
        return self._order, self._places


def _free(space: Handle, bodies: Iterable[Handle], *shapes: Iterable[Handle]) -> None:
    """Frees a space, which still reads its bodies as it goes, and then all that was in it."""
    _c.cpSpaceFree(space)
    for shape in chain(*shapes):
        _c.cpShapeFree(shape)
    for body in bodies:
        _c.cpBodyFree(body)


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag
