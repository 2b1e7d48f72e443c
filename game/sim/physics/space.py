"""The physics space. The columns are the truth; the space only resolves contacts.

A step is launched at the end of one tick and lands in the next. Nothing touches the space in
between, so a horde's step runs on another core while the frame is drawn, with the same result.

Disc `n` belongs to row `n` for good, and a free row's disc merely touches nothing.
"""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import numpy as np

from game.sim.navigation.board import Wall
from game.sim.physics.chipmunk import Buffers, Handle, Space, collision_filter
from game.sim.state.enemies import Enemies
from game.sim.units import TICKS_PER_SECOND, Points, Rows

_WALLS = collision_filter(categories=0b001, mask=0b010)
_WALKERS = collision_filter(categories=0b010, mask=0b1011)
_RESTLESS = collision_filter(categories=0b010, mask=0b011)
"""A restless walker passes through devices, so that none can hold a wave for ever."""
_DEVICES = collision_filter(categories=0b1000, mask=0b010)
_FLYERS = collision_filter(categories=0b100, mask=0b100)
_NOBODY = collision_filter(categories=0, mask=0)
_WALL_RADIUS = 0.02
DEVICE_RADIUS = 0.3
"""The radius of a post, and half the thickness of a barrier."""
_HORDE = 600
"""From this many bodies on, a grid beats Chipmunk's default tree, and a thread pays for itself."""
SLOW_TO_BUILD = 3000
"""From this many bodies on, filling a new space takes too long to share a keyframe's frame."""
_COASTING_STEPS = 3
"""The steps for which so many then move without contacts. Two are launched in that frame, and the
last fits half of the discs."""
_IDLE_STEPS = 15
"""Lifting a disc costs a pass over every contact, so a freed one waits this long for reuse."""


class Physics:
    """The space, kept in step with the enemy columns."""

    def __init__(self, enemies: Enemies, walls: Sequence[Wall]) -> None:
        self._enemies = enemies
        self._buffers = Buffers()
        self._outgoing = np.zeros((0, 3), np.complex128)
        self._incoming = np.zeros((0, 2), np.complex128)
        self._pulls: Points = np.zeros(0, np.complex128)
        self._devices: Sequence[Wall] = ()
        self._worker = ThreadPoolExecutor(1, "physics")
        self._in_flight: Future[Points] | None = None
        self.rebuild(walls)

    def rebuild(self, walls: Sequence[Wall]) -> None:
        """Starts a new space from packed columns. Two that start alike continue alike."""
        self._wait()
        self._space = Space(self._buffers)
        self._wall_shapes: list[Handle] = []
        self._new_walls: Sequence[Wall] | None = walls
        self._device_shapes: list[Handle] = []
        self._devices_changed = True
        self._replaced = set(range(len(self._enemies)))
        self._resized: set[int] = set()
        self._idle_since: dict[int, int] = {}
        self._steps = 0
        self._coasting = _COASTING_STEPS if len(self._enemies) >= SLOW_TO_BUILD else 0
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
        enemies = self._enemies
        if self._coasting <= 1:
            self._catch_up(most=len(enemies) // 2 if self._coasting else None)
        count = len(pulls) if self._coasting else len(self._space)
        if len(self._outgoing) != count:
            self._outgoing = np.zeros((count, 3), np.complex128)
        self._outgoing[:, 0] = enemies.position[:count]
        self._outgoing[:, 1] = enemies.velocity[:count]
        self._pulls = pulls[:count]
        self._outgoing[:, 2] = self._pulls * (enemies.mass[:count] * TICKS_PER_SECOND)
        self.launched = True
        if self._coasting:
            self._coast()
        elif len(enemies) >= _HORDE:
            self._step_on_another_core()
        else:
            self._incoming = self._step()

    def land(self) -> None:
        """Writes the step into the columns. Spawns and pushes since its launch are kept."""
        self._wait()
        self.launched = False
        enemies, incoming, count = self._enemies, self._incoming, len(self._outgoing)
        for row in self._replaced:
            if row < count:
                incoming[row] = enemies.position[row], self._outgoing[row, 1]
                self._pulls[row] = 0
        enemies.position[:count] = incoming[:, 0]
        gained = incoming[:, 1] - self._outgoing[:, 1]
        enemies.velocity[:count] += gained
        np.subtract(gained, self._pulls, out=enemies.jolt[:count])

    def contacts(self) -> Points:
        """The points at which bodies touch."""
        self._wait()
        return self._space.contacts()

    def _coast(self) -> None:
        """Takes a step without the space, whose discs are left to be fitted later."""
        places, velocities = self._outgoing[:, 0], self._outgoing[:, 1]
        moved = places + velocities / TICKS_PER_SECOND, velocities + self._pulls
        self._incoming = np.stack(moved, axis=1)
        self._resized |= self._replaced
        self._replaced.clear()
        self._coasting -= 1

    def _step(self) -> Points:
        """Runs one step. It touches only the space and its buffers, and releases the GIL."""
        self._space.write(self._outgoing)
        return self._space.step(1 / TICKS_PER_SECOND)

    def _step_on_another_core(self) -> None:
        """Returns once the step is under way.

        The worker needs the GIL to begin, and a busy caller would keep it for milliseconds.
        """
        begun = Event()

        def step() -> Points:
            begun.set()
            return self._step()

        self._in_flight = self._worker.submit(step)
        begun.wait()

    def _wait(self) -> None:
        if self._in_flight:
            self._incoming = self._in_flight.result()
            self._in_flight = None

    def _catch_up(self, most: int | None) -> None:
        """Brings the space in line with the board, and with `most` of the changed rows or all."""
        enemies, space = self._enemies, self._space
        self._steps += 1
        if self._new_walls is not None:
            space.remove_walls(self._wall_shapes)
            self._wall_shapes = space.add_walls(self._new_walls, _WALL_RADIUS, _WALLS)
            self._new_walls = None
        if self._devices_changed:
            space.remove_walls(self._device_shapes)
            self._device_shapes = space.add_walls(self._devices, DEVICE_RADIUS, _DEVICES)
            self._devices_changed = False
        if not self._gridded and len(enemies) >= _HORDE:
            typical = float(np.median(enemies.radius[enemies.id > 0]))
            space.use_grid(max(0.25, 4 * typical), 20_000)
            self._gridded = True
        if changed := sorted(self._replaced | self._resized):
            rows = np.array(changed)
            if len(rows) >= _HORDE:
                # A step takes a quarter less when neighbours on the board are neighbours in memory.
                rows = rows[enemies.spot[rows].argsort(kind="stable")]
            self._fit(rows[:most])
            self._replaced.clear()
            self._resized = set() if most is None else set(rows[most:].tolist())
        for row, since in list(self._idle_since.items()):
            if since + _IDLE_STEPS > self._steps:
                break
            del self._idle_since[row]
            space.lift(row)

    def _fit(self, rows: Rows) -> None:
        """Makes the discs of these rows match the columns."""
        enemies, space = self._enemies, self._space
        sizes = enemies.radius[rows] * enemies.girth[rows]
        columns = enemies.id, enemies.position, enemies.mass, enemies.flying, enemies.restless
        values = (column[rows].tolist() for column in columns)
        facts = zip(rows.tolist(), sizes.tolist(), *values, strict=True)
        for row, radius, entity, at, mass, flying, restless in facts:
            if entity:
                self._idle_since.pop(row, None)
                kind = _FLYERS if flying else _RESTLESS if restless else _WALKERS
                space.fit(row, at, mass, radius, kind)
            elif row not in space:
                space.add(row)
            elif row in space.placed:
                space.set_filter(row, _NOBODY)
                self._idle_since.setdefault(row, self._steps)
