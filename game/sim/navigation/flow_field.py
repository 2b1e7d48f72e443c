"""The flow field: for every spot on the board, what is underfoot and which way to go.

A spot is a quarter-tile square in one of two layers, ground and air, with a tile of wall around
the map. Each table is flat, so one index column looks up a whole crowd.
"""

import math
from collections.abc import Callable, Set
from copy import copy
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.ground import WAYS, Ground
from game.content.definitions.levels import WALKABLE, Cell, Level, Tile
from game.engine import Shared
from game.sim.navigation.currents import pour
from game.sim.navigation.ground_forces import ROLL_PER_STEEPNESS, GroundForces
from game.sim.navigation.routes import SIDES, distances, patches
from game.sim.units import GRIP, Flags, Floats, Ints, Points, Rows, centre, directions, dot, lengths

OPEN, WALL, PIT, CRYSTAL = range(4)
SPOTS = 4
"""The number of spots along a tile's side."""
_ICE_GRIP = 0.045
_ICE_SPEED = 1.3
# In an open field the current keeps near the shortest way: each tile of detour divides it by e².
_DETOUR_FADE = 2.0
_BELT_EASE = 0.02
"""The conductance of a belt that runs against the route, so that the current goes round it."""
_BUSY_BELT = 0.04
"""The share of a gate's crowd on such a belt from which it has no way round."""
_USUAL_PACE = 1.5
"""The tiles a second of the walker whose route over belts is shown."""


def cells_of(level: Level, kinds: Set[Tile]) -> list[Cell]:
    rows = enumerate(level.tiles)
    return [(x, y) for y, row in rows for x, tile in enumerate(row) if tile in kinds]


class FlowField(Shared):
    """Tables by spot: the heading, the distance to go, the ground, its grip and its gate."""

    def __init__(self, level: Level, blocked: Set[Cell]) -> None:
        self._level = level
        self._tiles = tiles = np.array(level.tiles)
        self._stride = (tiles.shape[1] + 2) * SPOTS
        self._layer = self._stride * (tiles.shape[0] + 2) * SPOTS
        crystal = cells_of(level, {Tile.CRYSTAL})
        self.to_go = distances(set(cells_of(level, WALKABLE)) - blocked, crystal)
        """Tiles to the crystal, for each cell that has a way there."""
        to_go = self._grid(self.to_go)
        walkable, drains, ice = np.isfinite(to_go), tiles == Tile.CRYSTAL, tiles == Tile.ICE
        inflow = np.zeros(tiles.shape)
        gates = np.full(tiles.shape, -1)
        for number, cells in enumerate(level.gates.values()):
            for x, y in cells:
                inflow[y, x], gates[y, x] = 1 / len(cells), number
        ease, basins = self._ease(to_go), self._basins(crystal)
        currents = pour(ease, inflow, drains, basins)
        belt = self._by_legend(_belt)
        onward = directions(currents.left + currents.right + 1j * (currents.top + currents.bottom))
        against = walkable & (dot(directions(belt, fallback=0), onward).round(4) < -0.5)
        if against.any():
            currents = pour(np.where(against, ease * _BELT_EASE, ease), inflow, drains, basins)
        self.traffic = currents.traffic
        """The share of a gate's crowd that passes each tile, as `traffic[row, column]`."""

        points = self._spot_centres()
        within = points - (np.floor(points.real) + 1j * np.floor(points.imag))
        left, right, top, bottom = map(_spread, currents)
        walking = directions(
            left + (right - left) * within.real + 1j * (top + (bottom - top) * within.imag)
        )
        walking = _skirt(_spread(tiles == Tile.PIT), walking)
        # Rounding hides the last bits, in which linear algebra libraries differ.
        walking = np.round(walking, 4)
        ahead = dot(within - (0.5 + 0.5j), walking)
        offsets = np.array([centre(cell) for cell in crystal])[:, None, None] - points
        flying = np.take_along_axis(offsets, lengths(offsets).argmin(axis=0)[None], axis=0)[0]
        ground = np.select([drains, walkable, tiles == Tile.PIT], [CRYSTAL, OPEN, PIT], WALL)
        fall = _spread(self._by_legend(_fall))
        pace = _spread(np.where(ice, _ICE_SPEED, 1)) * (1 + dot(walking, fall))

        self.heading: Points = _table(walking * pace, directions(flying), border=0)
        self.distance: Floats = _table(
            _spread(np.where(walkable, to_go, 0)) - ahead, lengths(flying), border=0
        )
        self.underfoot = _table(_spread(ground), _spread(np.where(drains, CRYSTAL, OPEN)), WALL)
        self.grip: Floats = _table(
            _spread(np.where(ice, _ICE_GRIP, GRIP)), np.full(points.shape, GRIP), GRIP
        )
        self.gate = _table(_spread(gates), _spread(gates), border=-1)
        numbers = _spread(np.arange(tiles.size).reshape(tiles.shape))
        self.tile: Ints = _table(numbers, numbers + tiles.size, border=0)
        """The number of its tile, counted row by row, on the ground and then in the air."""
        self.forces = self._forces(belt, against & (self.traffic.round(4) > _BUSY_BELT))
        """What slopes, belts and gusts do, or None on a map that has none."""

    def spots(self, positions: Points, flying: Flags) -> Rows:
        grid = (positions.view(np.float64) * SPOTS + SPOTS).astype(np.intp)
        spots: Rows = grid[1::2] * self._stride + grid[::2]
        spots[flying] += self._layer
        return spots

    def spot(self, point: complex, flying: bool = False) -> int:
        """The spot under one point. Any point off the map gives a spot of wall."""
        height, width = self._tiles.shape
        if not (0 <= point.real < width and 0 <= point.imag < height):
            return 0
        x, y = int(point.real * SPOTS + SPOTS), int(point.imag * SPOTS + SPOTS)
        return int(y * self._stride + x + flying * self._layer)

    def route(self, start: complex, flying: bool = False) -> list[complex]:
        """The line that a lone body follows to the crystal, in steps of a fifth of a tile."""
        if self.forces and not flying and self.forces.belt.any():
            line = self._trace(start, flying, self.forces)
            if self.underfoot[self.spot(line[-1])] == CRYSTAL:
                return line
        return self._trace(start, flying, None)

    def _trace(self, start: complex, flying: bool, forces: GroundForces | None) -> list[complex]:
        line = [start]
        while len(line) < 10 * self._tiles.size:
            spot = self.spot(line[-1], flying)
            if self.underfoot[spot] == CRYSTAL:
                break
            step = complex(self.heading[spot]) / 5
            if forces and forces.belt[spot]:
                walk = self.heading[[spot]] * _USUAL_PACE
                step = forces.on_belts(np.array([spot]), walk).item() / _USUAL_PACE / 5
            # Where the line would clip a corner, a body slides along the wall.
            ways = (line[-1] + way for way in (step, step.real, step.imag * 1j))
            free = (p for p in ways if self.underfoot[self.spot(p, flying)] in (OPEN, CRYSTAL))
            if (point := next(free, line[-1])) == line[-1]:
                break
            line.append(point)
        return line

    @cached_property
    def routes(self) -> list[list[complex]]:
        """A walker's route from each cell of each gate."""
        return [self.route(centre(cell)) for gate in self._level.gates.values() for cell in gate]

    def _ease(self, to_go: Floats) -> Floats:
        ease = np.isfinite(to_go).astype(np.float64)
        field = (self._tiles == Tile.FIELD) & (ease > 0)
        if field.any():
            detour = np.full(to_go.shape, math.inf)
            for cells in self._level.gates.values():
                through = self._grid(distances(self.to_go.keys(), cells)) + to_go
                detour = np.minimum(detour, through - through.min())
            ease[field] = [max(math.exp(-_DETOUR_FADE * each), 1e-4) for each in detour[field]]
        return ease

    def _basins(self, crystal: list[Cell]) -> Ints:
        """Numbers each tile by the crystal that is the shortest walk away, if the level asks."""
        if not self._level.nearest_crystal:
            return np.zeros(self._tiles.shape, np.int64)
        basins = np.full(self._tiles.shape, -1)
        for number, patch in enumerate(patches(crystal)):
            for x, y in patch:
                basins[y, x] = number
        # Each tile takes after its best neighbour, so that every basin is in one piece.
        for x, y in sorted(self.to_go, key=self.to_go.__getitem__)[len(crystal) :]:
            sides = ((x + dx, y + dy) for dx, dy in SIDES)
            column, row = min(sides, key=lambda cell: self.to_go.get(cell, math.inf))
            basins[y, x] = basins[row, column]
        return basins

    def _by_legend(self, value_of: Callable[[Ground], complex]) -> Points:
        """One value a tile, from its entry in the legend. It is 0 where there is none."""
        grid = np.zeros(self._tiles.shape, np.complex128)
        for mark, ground in self._level.legend.items():
            if value := value_of(ground):
                for x, y in self._level.marked[mark]:
                    grid[y, x] = value
        return grid

    def _forces(self, belt: Points, unavoidable: Flags) -> GroundForces | None:
        legend = self._level.legend.values()
        if not any(each.slope or each.conveyor or each.gust for each in legend):
            return None
        gusts = tuple(dict.fromkeys(each.gust for each in legend if each.gust))
        gust = _spread(self._by_legend(lambda g: gusts.index(g.gust) + 1 if g.gust else 0))
        gust = gust.real.astype(np.int64) - 1
        roll = self._by_legend(_fall) * ROLL_PER_STEEPNESS
        on_foot = (_spread(each) for each in (belt, unavoidable, roll))
        belts, leans, rolls = (_table(each, np.zeros_like(each), border=0) for each in on_foot)
        return GroundForces(belts, leans, rolls, _table(gust, gust, border=-1), gusts)

    def _grid(self, values: dict[Cell, float]) -> Floats:
        grid = np.full(self._tiles.shape, math.inf)
        for (x, y), value in values.items():
            grid[y, x] = value
        return grid

    def _spot_centres(self) -> Points:
        y, x = (np.indices([side * SPOTS for side in self._tiles.shape]) + 0.5) / SPOTS
        return np.asarray(x + 1j * y)


def flow_field(level: Level, blocked: frozenset[Cell]) -> FlowField:
    """The field of a level. The latest are remembered, for a rewind, a restart or a tide."""
    legend = tuple(level.legend.items())
    # The copies share the tables, but not the views that a match's engine makes of them.
    field = copy(_remembered(level.map, legend, level.nearest_crystal, blocked))
    field.forces = copy(field.forces)
    return field


@lru_cache(maxsize=8)
def _remembered(
    tiles: str, legend: tuple[tuple[str, Ground], ...], nearest: bool, blocked: frozenset[Cell]
) -> FlowField:
    level = Level.model_construct(name="", map=tiles, legend=dict(legend), nearest_crystal=nearest)
    return FlowField(level, blocked)


def _belt(ground: Ground) -> complex:
    return WAYS[ground.conveyor.toward] * ground.conveyor.speed if ground.conveyor else 0j


def _fall(ground: Ground) -> complex:
    return WAYS[ground.slope.toward] * ground.slope.steepness if ground.slope else 0j


def _spread(tiles: NDArray[Any]) -> NDArray[Any]:
    """Turns one value a tile into one value a spot."""
    return tiles.repeat(SPOTS, axis=0).repeat(SPOTS, axis=1)


def _table(ground: NDArray[Any], air: NDArray[Any], border: float) -> NDArray[Any]:
    layers = [np.pad(layer, SPOTS, constant_values=border) for layer in (ground, air)]
    return np.concatenate(layers).ravel()


def _skirt(hazard: Flags, headings: Points) -> Points:
    """Turns the spots beside a hazard along its edge and a little away from the brink."""
    nudge = np.zeros(hazard.shape, np.complex128)
    height, width = hazard.shape
    padded = np.pad(hazard, 1)
    for dx, dy in SIDES:
        toward = np.asarray(complex(dx, dy) * padded[1 + dy :, 1 + dx :][:height, :width])
        headings = headings - toward * np.maximum(dot(headings, toward), 0)
        nudge -= 0.6 * toward
    return directions(directions(headings, fallback=0) + nudge)
