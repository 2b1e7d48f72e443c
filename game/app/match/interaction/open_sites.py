"""Finds the tiles on which the held tower can stand."""

from collections import deque

from game.content.definitions.levels import SITES, Cell, Tile
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import site_refusal
from game.sim.world import World

_FIELDS_A_FRAME = 3
"""Judging a field's tile searches the whole maze, so they are judged in turn, a few at a time."""


class OpenSites:
    """The tiles of one world that take a kind of tower, kept up to date from frame to frame."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._found_for: object = None
        self._open: set[Cell] = set()
        self._fields: deque[Cell] = deque()

    def of(self, kind: str) -> set[Cell]:
        """The open tiles. A field's tile counts as open until its turn has come."""
        world, site = self._world, self._world.content.towers[kind].site
        if self._found_for != (state := (kind, tuple(world.towers), world.board.changed)):
            taken = {tower.cell for tower in world.towers.values()}
            free = set(cells_of(world.board.level, set(SITES[site]))) - taken
            fields = {c for c in free if site != "road" and world.board.tile(c) is Tile.FIELD}
            self._open = fields | {c for c in free - fields if not site_refusal(world, c, kind)}
            self._found_for, self._fields = state, deque(sorted(fields))
        for _ in range(min(_FIELDS_A_FRAME, len(self._fields))):
            cell = self._fields[0]
            self._fields.rotate(-1)
            (self._open.discard if site_refusal(world, cell, kind) else self._open.add)(cell)
        return self._open
