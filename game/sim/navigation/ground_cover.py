"""How thickly bodies cover each tile, and where there is room for one more.

Bodies made on one spot touch in every pair, and a few thousand of them would take pymunk minutes
and gigabytes. So no enemy is made on a tile that is already packed.
"""

import cmath
import math

import numpy as np

from game.content.definitions.levels import Cell
from game.sim.navigation.board import Board
from game.sim.navigation.routes import distances
from game.sim.state.enemies import Enemies
from game.sim.units import cell_at, centre, clamped

_PACKED = 2.5
"""The cover at which a tile takes no more. A crowd that is pressed hard together has about 1."""
_LEAST_COVER, _MOST_COVER = 1 / 40, 0.5
"""What one body counts for: a tile takes a hundred of the tiniest, and five of the largest."""
_SCATTER = 97.0
"""Turns a tile's cover into an angle, so that its newcomers lie on a spiral and not in a heap."""
SPREAD = 3
"""How many tiles from its own place an enemy may be made."""


class GroundCover:
    """The cover of each tile, on the ground and in the air, with the births that it has allowed."""

    def __init__(self, board: Board, enemies: Enemies) -> None:
        self._board = board
        shape, tiles = (2, board.height, board.width), board.flow.tile.take(enemies.spot)
        areas = clamped(math.pi * enemies.radius**2, _LEAST_COVER, _MOST_COVER)
        self._cover = np.bincount(tiles, areas * enemies.alive, math.prod(shape)).reshape(shape)
        self._around: dict[tuple[Cell, bool], list[Cell]] = {}

    def find_room(self, at: complex, radius: float, flying: bool) -> complex | None:
        """Takes room for a body at an open point, or else near it. None means that it must wait."""
        cover, (x, y) = self._cover[int(flying)], cell_at(at)
        if cover[y, x] >= _PACKED:
            cells = self._cells_around((x, y), flying)
            while cells and cover[cells[-1][::-1]] >= _PACKED:
                cells.pop()
            if not cells:
                return None
            x, y = cells[-1]
            at = centre((x, y)) + cmath.rect(0.45, _SCATTER * cover[y, x]) * math.sqrt(
                1 - cover[y, x] / _PACKED
            )
        cover[y, x] += min(max(math.pi * radius**2, _LEAST_COVER), _MOST_COVER)
        return at

    def _cells_around(self, cell: Cell, flying: bool) -> list[Cell]:
        """The open cells that a body could reach within `SPREAD` tiles, the nearest last."""
        if (cell, flying) not in self._around:
            steps = range(-SPREAD, SPREAD + 1)
            square = ((cell[0] + dx, cell[1] + dy) for dx in steps for dy in steps)
            found = distances({c for c in square if self._board.is_open(centre(c), flying)}, [cell])
            near = sorted((each for each in found if found[each] <= SPREAD), key=found.__getitem__)
            self._around[cell, flying] = near[::-1]
        return self._around[cell, flying]
