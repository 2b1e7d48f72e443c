"""The only module that knows pymunk. The columns are the truth; the space only resolves contacts.

A step is launched at the end of one tick and lands in the next. Nothing touches the space in
between, so a horde's step runs on another core while the frame is drawn, with the same result.

Body `n` belongs to row `n` for good, and a free row's body merely has no shape. No body ever
leaves a space in use, so pymunk's batch order is the columns' order, with the static body last.
"""

import atexit
import gc
import math
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple
from weakref import WeakSet

import numpy as np
import pymunk
from pymunk import batch

from game.sim.navigation.board import Wall
from game.sim.state.enemies import Enemies
from game.sim.units import TICKS_PER_SECOND, Points

PYMUNK_VERSION = pymunk.version
_READ = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
_WRITE = _READ | batch.BodyFields.FORCE
_WALLS = pymunk.ShapeFilter(categories=0b001, mask=0b010)
_WALKERS = pymunk.ShapeFilter(categories=0b010, mask=0b1011)
_RESTLESS = pymunk.ShapeFilter(categories=0b010, mask=0b011)
"""A restless walker passes through devices, so that none can hold a wave for ever."""
_DEVICES = pymunk.ShapeFilter(categories=0b1000, mask=0b010)
DEVICE_RADIUS = 0.3
"""The radius of a post, and half the thickness of a barrier."""
_FLYERS = pymunk.ShapeFilter(categories=0b100, mask=0b100)
_NOBODY = pymunk.ShapeFilter(categories=0, mask=0)
_HORDE = 600
"""From this many bodies on, a grid beats pymunk's default tree, and a thread pays for itself."""
_IDLE_STEPS = 15
"""Removing a shape costs a pass over every contact, so a freed one waits this long for reuse."""
_BUSY_STEP = 40
"""With this many bodies to fit, a step has no time for spares."""


class Disc(NamedTuple):
    """One enemy's body and shape in pymunk."""

    body: pymunk.Body
    shape: pymunk.Circle


class Physics:
    """The pymunk space, kept in step with the enemy columns."""

    def __init__(self, enemies: Enemies, walls: Sequence[Wall]) -> None:
        self._enemies = enemies
        self._discs: list[Disc] = []
        self._spares = _Spares()
        # pymunk never frees a buffer, so these are made once.
        self._read, self._write, self._touching = batch.Buffer(), batch.Buffer(), batch.Buffer()
        self._outgoing = np.zeros((0, 3), np.complex128)
        self._pulls: Points = np.zeros(0, np.complex128)
        self._devices: Sequence[Wall] = ()
        self._worker = ThreadPoolExecutor(1, "physics")
        self._in_flight: Future[None] | None = None
        self.rebuild(walls)
        _ALIVE.add(self)

    def rebuild(self, walls: Sequence[Wall]) -> None:
        """Starts a new space from packed columns. Two that start alike continue alike."""
        self._wait()
        if self._discs:
            self._spares.retire(self._space, self._discs)
        self._space: pymunk.Space = _empty_space()
        self._discs = []
        self._walls: list[pymunk.Segment] = []
        self._new_walls: Sequence[Wall] | None = walls
        self._device_shapes: list[pymunk.Shape] = []
        self._devices_changed = True
        self._replaced = set(range(len(self._enemies)))
        self._resized: set[int] = set()
        self._idle_since: dict[int, int] = {}
        self._steps = 0
        self._gridded = self.launched = False

    def set_walls(self, walls: Sequence[Wall]) -> None:
        self._new_walls = walls

    def set_devices(self, devices: Sequence[Wall]) -> None:
        """Sets the solid bodies that stand on the road. One whose two ends meet is a post."""
        self._devices_changed |= devices != self._devices
        self._devices = devices

    def replace(self, row: int) -> None:
        """Notes that a row has been claimed or released."""
        self._replaced.add(row)

    def resize(self, row: int) -> None:
        """Notes that a row's radius, girth, mass or restlessness has changed."""
        self._resized.add(row)

    def launch(self, pulls: Points) -> None:
        """Starts a step from the columns. `pulls` is the velocity that each gains if left alone."""
        self._wait()
        self._catch_up()
        enemies, count = self._enemies, len(self._discs)
        if len(self._outgoing) != count + 1:
            self._outgoing = np.zeros((count + 1, 3), np.complex128)
            self._write.set_float_buf(self._outgoing.view(np.float64).ravel())
        self._outgoing[:count, 0] = enemies.position[:count]
        self._outgoing[:count, 1] = enemies.velocity[:count]
        self._pulls = pulls[:count]
        self._outgoing[:count, 2] = self._pulls * (enemies.mass[:count] * TICKS_PER_SECOND)
        self.launched = True
        if len(enemies) >= _HORDE:
            self._in_flight = self._worker.submit(self._step)
        else:
            self._step()

    def land(self) -> None:
        """Writes the step into the columns. Spawns and pushes since its launch are kept."""
        self._wait()
        self.launched = False
        enemies, count = self._enemies, len(self._discs)
        incoming = np.frombuffer(self._read.float_buf(), np.complex128).reshape(-1, 2)
        for row in self._replaced:
            if row < count:
                incoming[row] = enemies.position[row], self._outgoing[row, 1]
                self._pulls[row] = 0
        enemies.position[:count] = incoming[:count, 0]
        gained = incoming[:count, 1] - self._outgoing[:count, 1]
        enemies.velocity[:count] += gained
        np.subtract(gained, self._pulls, out=enemies.jolt[:count])

    def contacts(self) -> Points:
        """The points at which bodies touch."""
        self._wait()
        self._touching.clear()
        batch.get_space_arbiters(self._space, batch.ArbiterFields.POINT_A_1, self._touching)
        points = np.frombuffer(self._touching.float_buf(), np.complex128)
        return points.compress(points != 0)

    def _step(self) -> None:
        """Runs one step. It touches only the space and its buffers, and releases the GIL."""
        batch.set_space_bodies(self._space, _WRITE, self._write)
        self._space.step(1 / TICKS_PER_SECOND)
        self._read.clear()
        batch.get_space_bodies(self._space, _READ, self._read)

    def _wait(self) -> None:
        if self._in_flight:
            self._in_flight.result()
            self._in_flight = None

    def _catch_up(self) -> None:
        """Brings the space in line with what has happened to the columns and the board."""
        enemies = self._enemies
        self._steps += 1
        if self._new_walls is not None:
            self._build_walls(self._new_walls)
            self._new_walls = None
        if self._devices_changed:
            self._build_devices()
        if not self._gridded and len(enemies) >= _HORDE:
            typical = float(np.median(enemies.radius[enemies.id > 0]))
            self._space.use_spatial_hash(max(0.25, 4 * typical), 20_000)
            self._gridded = True
        changed = sorted(self._replaced | self._resized)
        for row in changed:
            self._fit(row)
        if len(changed) < _BUSY_STEP:
            self._spares.ready(wanted=len(self._discs))
        self._replaced.clear()
        self._resized.clear()
        for row, since in list(self._idle_since.items()):
            if since + _IDLE_STEPS > self._steps:
                break
            del self._idle_since[row]
            self._space.remove(self._discs[row].shape)

    def _build_walls(self, walls: Sequence[Wall]) -> None:
        self._space.remove(*self._walls)
        ground = self._space.static_body
        self._walls = [pymunk.Segment(ground, _xy(a), _xy(b), 0.02) for a, b in walls]
        for wall in self._walls:
            wall.filter = _WALLS
        self._space.add(*self._walls)

    def _build_devices(self) -> None:
        self._space.remove(*self._device_shapes)
        ground = self._space.static_body
        self._device_shapes = [
            pymunk.Circle(ground, DEVICE_RADIUS, _xy(a))
            if a == b
            else pymunk.Segment(ground, _xy(a), _xy(b), DEVICE_RADIUS)
            for a, b in self._devices
        ]
        for shape in self._device_shapes:
            shape.filter = _DEVICES
        self._space.add(*self._device_shapes)
        self._devices_changed = False

    def _fit(self, row: int) -> None:
        enemies = self._enemies
        while row >= len(self._discs):
            self._discs.append(self._spares.take())
            self._space.add(self._discs[-1].body)
        body, shape = self._discs[row]
        if not enemies.id[row]:
            if shape.space:
                shape.filter = _NOBODY
                self._idle_since.setdefault(row, self._steps)
            return
        self._idle_since.pop(row, None)
        body.mass = enemies.mass.item(row)
        shape.unsafe_set_radius(enemies.radius.item(row) * enemies.girth.item(row))
        walking = _RESTLESS if enemies.restless[row] else _WALKERS
        shape.filter = _FLYERS if enemies.flying[row] else walking
        if not shape.space:
            body.position = _xy(enemies.position.item(row))
            self._space.add(shape)


class _Spares:
    """Discs for the next space, readied a few at a time from the last space's or made new.

    To free thousands at once and make as many again would stall a keyframe for half a second.
    """

    def __init__(self) -> None:
        self._loose: list[Disc] = []
        self._retired: deque[tuple[pymunk.Space, list[Disc]]] = deque()

    def retire(self, space: pymunk.Space, discs: list[Disc]) -> None:
        self._retired.append((space, discs))

    def ready(self, wanted: int) -> None:
        """Readies a few more, so that there are enough after some ten seconds."""
        for _ in range(1 + wanted // 300):
            if not self._retired and len(self._loose) >= wanted:
                return
            self._loose.append(self._salvage() if self._retired else _new_disc())

    def take(self) -> Disc:
        if self._loose:
            return self._loose.pop()
        # To make one is quicker than to salvage one, but retired spaces must not pile up.
        return self._salvage() if len(self._retired) > 1 else _new_disc()

    def _salvage(self) -> Disc:
        space, discs = self._retired[0]
        body, shape = discs.pop()
        if not discs:
            self._retired.popleft()
        if shape.space:
            space.remove(shape)
        space.remove(body)
        # It must be as good as new. The update clears the push that an overlap has left in it.
        pymunk.Body.update_position(body, 0)
        body.velocity = 0, 0
        return Disc(body, shape)


def _new_disc() -> Disc:
    body = pymunk.Body(1, math.inf)
    return Disc(body, pymunk.Circle(body, 1))


def _empty_space() -> pymunk.Space:
    space = pymunk.Space()
    space.solver_mode = pymunk.SolverMode.BASELINE
    space.iterations = 3
    space.collision_slop = 0.02
    space.collision_persistence = 1
    return space


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


_ALIVE: WeakSet[Physics] = WeakSet()


@atexit.register
def _free_spaces() -> None:
    """Frees every space early, as pymunk crashes if one is freed late in Python's shutdown."""
    for physics in list(_ALIVE):
        vars(physics).clear()
    gc.collect()
