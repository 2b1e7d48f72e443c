"""A level's map as it stands, with the towers that block its fields."""

from collections.abc import Iterator, Set
from functools import cached_property
from itertools import groupby

import numpy as np

from game.content.definitions.levels import WALKABLE, Cell, Level, Tile
from game.engine import Shared
from game.sim.navigation.flow_field import OPEN, FlowField, cells_of, flow_field
from game.sim.navigation.routes import reachable
from game.sim.units import cell_at, centre, lengths

Wall = tuple[complex, complex]
_BARRIER_REACH = 2
"""The most tiles that a barrier reaches to either side of its own."""


class Board(Shared):
    """A map with its blocked cells. A change of route or of the ground makes a new board."""

    def __init__(
        self,
        level: Level,
        built_on: frozenset[Cell] = frozenset(),
        changed: frozenset[str] = frozenset(),
    ) -> None:
        self._drawn = level
        self.changed = changed
        """The characters of the legend whose tiles are now what they become."""
        self._broken = frozenset(mark for mark in changed if level.legend[mark].opens_for_good)
        self.level = level = level.with_changes(changed)
        """The level, with its tiles as they are now."""
        self.width, self.height = len(level.tiles[0]), len(level.tiles)
        self.crystal = cells_of(level, {Tile.CRYSTAL})
        self._walkable = frozenset(cells_of(level, WALKABLE))
        self.blocked = built_on & self._walkable
        self.open_cells = self._walkable - self.blocked

    @cached_property
    def flow(self) -> FlowField:
        """The flow field. It is worked out when first needed, so several orders pay for one."""
        return flow_field(self.level, self.blocked)

    def tile(self, cell: Cell) -> Tile | None:
        x, y = cell
        return self.level.tiles[y][x] if 0 <= x < self.width and 0 <= y < self.height else None

    def with_towers(self, built_on: frozenset[Cell]) -> "Board":
        """This board, or a new one if these towers change the route."""
        same = built_on & self._walkable == self.blocked
        return self if same else Board(self._drawn, built_on, self.changed)

    def with_ground(self, changed: frozenset[str]) -> "Board":
        """This board, or a new one on which just these characters of the legend are changed."""
        return self if changed == self.changed else Board(self._drawn, self.blocked, changed)

    def changed_in(self, wave: int) -> frozenset[str]:
        """What `changed` will be in a wave, unless another wall is slammed down first."""
        return self._drawn.changed_in(wave) | self._broken

    def from_wave(self, wave: int) -> list["Board"]:
        """This board, and each other that the ground will make of it from that wave on."""
        states = self._drawn.ground_states
        later = (changed | self._broken for changed in states if states[changed].last >= wave)
        return [self.with_ground(each) for each in dict.fromkeys((self.changed, *later))]

    @cached_property
    def unsettled(self) -> dict[Cell, str]:
        """The cells that may yet change, each with its character. Nothing can be built there."""
        marks = (m for m, g in self._drawn.legend.items() if g.becomes and m not in self._broken)
        return {cell: mark for mark in marks for cell in self._drawn.marked[mark]}

    @cached_property
    def breakable(self) -> dict[Cell, str]:
        """The cells of the walls that slams can break, each with its character."""
        return {cell: m for cell, m in self.unsettled.items() if self._drawn.legend[m].slams}

    def is_sealed_by(self, walls: Set[Cell]) -> bool:
        """Whether blocking these cells would leave a gate with no way to a crystal."""
        connected = reachable(self.open_cells - walls, self.crystal)
        return not all(connected.issuperset(gate) for gate in self.level.gates.values())

    def still_connected(self, blocking: Cell) -> set[Cell]:
        """The cells that would keep a way to the crystal if one more were blocked."""
        return reachable(self.open_cells - {blocking}, self.crystal)

    def is_open(self, point: complex, flying: bool = False) -> bool:
        return bool(self.flow.underfoot.item(self.flow.spot(point, flying)) == OPEN)

    def beside(self, point: complex, offset: complex, flying: bool = False) -> complex:
        """The offset point if a body can be there, or else the point itself."""
        return point + offset if self.is_open(point + offset, flying) else point

    def open_ground(self, point: complex, flying: bool = False) -> complex:
        """The point itself if a body can be there, or else the nearest open tile's centre."""
        if self.is_open(point, flying):
            return point
        places = np.array([centre(cell) for cell, to_go in self.flow.to_go.items() if to_go > 0])
        return complex(places[lengths(places - point).argmin()])

    def downstream(self, cell: Cell) -> complex:
        """Which of the four ways the route mostly runs on a cell."""
        heading = complex(self.flow.heading[self.flow.spot(centre(cell))])
        return max((1 + 0j, -1 + 0j, 1j, -1j), key=lambda way: (heading / way).real)

    def across(self, cell: Cell) -> Wall:
        """The line through a cell from one edge of the road to the other, or as far as it reaches.

        It takes the shorter way across, so that at a bend it does not lie along the road.
        """
        square = self.downstream(cell) * 1j
        lines = [(self._edge(cell, way), self._edge(cell, -way)) for way in (square, square * 1j)]
        return min(lines, key=lambda line: abs(line[0] - line[1]))

    def _edge(self, cell: Cell, way: complex) -> complex:
        at = centre(cell)
        for _ in range(_BARRIER_REACH):
            if cell_at(at + way) not in self.open_cells:
                break
            at += way
        return at + way / 2

    @cached_property
    def walls(self) -> list[Wall]:
        """The edges of all that a body can enter, pits included, as long straight runs."""
        inside = self.open_cells | set(cells_of(self.level, {Tile.PIT}))
        walls: list[Wall] = []
        for y in range(self.height + 1):
            edge = [((x, y) in inside) != ((x, y - 1) in inside) for x in range(self.width)]
            walls += [(complex(start, y), complex(end, y)) for start, end in _runs(edge)]
        for x in range(self.width + 1):
            edge = [((x, y) in inside) != ((x - 1, y) in inside) for y in range(self.height)]
            walls += [(complex(x, start), complex(x, end)) for start, end in _runs(edge)]
        return walls


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end
