"""Finds dry ground for the walkers that a change of the map has caught or cut off."""

import cmath
import math
from collections import defaultdict

from game.content.definitions.levels import Cell
from game.sim.navigation.board import Board
from game.sim.navigation.routes import distances
from game.sim.state.enemies import Enemies
from game.sim.units import Rows, cell_at, centre

_FULL = 0.6
"""The share of a tile that bodies may cover before the next one is put further off."""
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def landings(before: Board, after: Board, enemies: Enemies, caught: Rows) -> list[complex]:
    """A place for each caught walker: the nearest with room that gains it no ground.

    Nearness and gain are measured along the way that it was walking.
    """
    cover: defaultdict[Cell, float] = defaultdict(float)
    for row in (enemies.alive & ~enemies.flying).nonzero()[0].tolist():
        cover[cell_at(enemies.position.item(row))] += math.pi * enemies.radius.item(row) ** 2
    shores: dict[Cell, list[Cell]] = {}
    places = []
    for count, row in enumerate(caught.tolist()):
        if (start := cell_at(enemies.position.item(row))) not in shores:
            shores[start] = _shore(before, after, start)
        with_room = (cell for cell in shores[start] if cover[cell] < _FULL)
        cell = next(with_room, None) or min(shores[start], key=cover.__getitem__)
        outward = 0.1 + 0.3 * math.sqrt(cover[cell] / _FULL % 1)
        places.append(centre(cell) + cmath.rect(outward, count * _GOLDEN_ANGLE))
        cover[cell] += math.pi * enemies.radius.item(row) ** 2
    return places


def _shore(before: Board, after: Board, start: Cell) -> list[Cell]:
    """The cells to which a walker may be washed from this one, the nearest first."""
    to_go, walk = before.flow.to_go, distances(before.flow.to_go.keys(), [start])
    dry = [cell for cell in walk if after.flow.to_go.get(cell)]
    behind = [cell for cell in dry if to_go[cell] >= to_go.get(start, 0)]
    gates = [cell for cells in after.level.gates.values() for cell in cells]
    return sorted(behind or dry or gates, key=lambda cell: (walk.get(cell, 0), cell))
