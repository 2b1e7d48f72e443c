"""Walking distances over a set of open tiles."""

import heapq
import math
from collections.abc import Iterable, Set

from game.content.definitions.levels import Cell

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_DIAGONAL = math.sqrt(2)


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
        steps = [((x + dx, y + dy), 1.0) for dx, dy in SIDES]
        steps += [
            ((x + dx, y + dy), _DIAGONAL)
            for dx, dy in _CORNERS
            if (x + dx, y) in open_cells and (x, y + dy) in open_cells
        ]
        for cell, step in steps:
            if cell in open_cells and distance + step < best.get(cell, math.inf):
                best[cell] = distance + step
                heapq.heappush(edge, (distance + step, cell))
    return best
