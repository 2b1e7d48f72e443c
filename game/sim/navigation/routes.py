"""Walking distances over a set of open tiles."""

import heapq
import math
from collections.abc import Iterable, Set

from game.content.definitions.levels import Cell

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_STEPS = (*((*side, 1.0) for side in SIDES), *((*corner, math.sqrt(2)) for corner in _CORNERS))


def reachable(open_cells: Set[Cell], starts: Iterable[Cell]) -> set[Cell]:
    found = set(starts)
    edge = list(found)
    while edge:
        x, y = edge.pop()
        for dx, dy in SIDES:
            cell = x + dx, y + dy
            if cell in open_cells and cell not in found:
                found.add(cell)
                edge.append(cell)
    return found


def patches(cells: Iterable[Cell]) -> list[tuple[Cell, ...]]:
    """Sorts cells into the groups that touch side to side."""
    left, found = set(cells), []
    while left:
        found.append(tuple(sorted(reachable(left, [min(left)]))))
        left.difference_update(found[-1])
    return found


def distances(open_cells: Set[Cell], starts: Iterable[Cell]) -> dict[Cell, float]:
    """Tiles from the nearest start to each cell that it can reach, cutting no corner."""
    best = dict.fromkeys(starts, 0.0)
    edge = sorted((0.0, cell) for cell in best)
    while edge:
        distance, (x, y) = heapq.heappop(edge)
        if distance > best[x, y]:
            continue
        for dx, dy, step in _STEPS:
            cell, further = (x + dx, y + dy), distance + step
            if cell not in open_cells or further >= best.get(cell, math.inf):
                continue
            if step == 1 or ((x + dx, y) in open_cells and (x, y + dy) in open_cells):
                best[cell] = further
                heapq.heappush(edge, (further, cell))
    return best
