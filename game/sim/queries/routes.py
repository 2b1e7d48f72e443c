"""The ways that enemies take across the board, and what new towers would do to them."""

import numpy as np

from game.content.definitions.levels import Cell
from game.sim.navigation.board import Board
from game.sim.units import centre, lengths
from game.sim.world import World

Route = list[complex]


class GateRoutes:
    """The route from the middle of each gate. Those on foot are kept until the board changes."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._starts = [centre(cells[len(cells) // 2]) for cells in world.level.gates.values()]
        self.flights = [world.board.flow.route(start, True) for start in self._starts]
        """The routes of flyers, which no tower changes."""
        self.ground: frozenset[str] | None = None
        """The state of the ground to show them on, if not today's."""
        self._shown_for: object = None
        self._board = world.board
        self._walks: dict[tuple[Cell, ...], list[Route]] = {}

    @property
    def board(self) -> Board:
        """The board that the routes cross."""
        board = self._world.board
        if (board, self.ground) != self._shown_for:
            self._shown_for, self._walks = (board, self.ground), {}
            self._board = board if self.ground is None else board.with_ground(self.ground)
        return self._board

    def walks(self, *planned: Cell) -> list[Route]:
        """The routes on foot, with a tower on each `planned` cell that would leave a way open."""
        board = self.board
        if planned not in self._walks:
            walls: set[Cell] = set()
            for cell in planned:
                if not board.is_sealed_by(walls | {cell}):
                    walls.add(cell)
            flow = board.with_towers(board.blocked | walls).flow
            self._walks[planned] = [flow.route(start) for start in self._starts]
        return self._walks[planned]

    def detour(self, *planned: Cell) -> int:
        """The tiles that towers on those cells would add to the route that they change most."""
        pairs = zip(self.walks(*planned), self.walks(), strict=True)
        return max((round(_length(new) - _length(old)) for new, old in pairs), key=abs)


def _length(route: Route) -> float:
    return float(lengths(np.diff(route)).sum())
