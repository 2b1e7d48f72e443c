"""Plans a maze for any open field: straight walls, the most detour for each tower first."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import chain, groupby

from game.content.definitions.levels import WALKABLE, Cell, Level, Tile
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of

Wall = tuple[Cell, ...]
_QUIET = 0.1
"""The share of a crowd that may be turned aside by a tower that is no part of a wall."""
_GAP = 2
"""The width of a wall's gap. Through a narrower one a crowd queues back to its gate."""
_MOST_WALLS = 8
_LONGEST_WALL = 9
_LEAST_DETOUR = 0.7
"""The number of tiles that each tower of a wall must add to the walks from all the gates."""


def plan_walls(level: Level, allowed: Callable[[Cell], bool] = bool) -> list[Wall]:
    """Gives a maze's walls, on allowed cells, in the order to build them. No gate is sealed."""
    field = set(filter(allowed, cells_of(level, {Tile.FIELD})))
    floor = _Floor(level)
    walls: list[Wall] = []
    while field and len(walls) < _MOST_WALLS:
        walk = floor.walk(built := tuple(chain(*walls))) or 0
        detours = {
            wall: (longer - walk) / len(wall)
            for wall in _straight_walls(field)
            if (longer := floor.walk(built + wall))
        }
        best = max(detours, key=detours.__getitem__, default=None)
        if best is None or detours[best] < _LEAST_DETOUR:
            break
        walls.append(best)
        field -= set(best)
    return walls


def sites_off_route(board: Board, walls: Sequence[Wall]) -> set[Cell]:
    """Where a tower can stand without narrowing the way through the finished maze."""
    sites = set(cells_of(board.level, {Tile.GRASS}))
    if field := cells_of(board.level, {Tile.FIELD}):
        traffic = board.with_towers(frozenset(chain(*walls))).flow.traffic
        sites |= {(x, y) for x, y in field if traffic[y, x] < _QUIET}
    return sites


def _straight_walls(field: Set[Cell]) -> Iterator[Wall]:
    """Each unbroken run of field, down or across: whole, or with a gap at one end."""
    for along in (1, 0):
        ordered = sorted(field, key=lambda cell: (cell[1 - along], cell[along]))
        places = {cell: (cell[1 - along], cell[along] - n) for n, cell in enumerate(ordered)}
        for _, cells in groupby(ordered, places.__getitem__):
            run = tuple(cells)
            yield from (w for w in (run, run[_GAP:], run[:-_GAP]) if 0 < len(w) <= _LONGEST_WALL)


class _Floor:
    """The walkable tiles as the bits of one number, so that a flood takes a step in one go."""

    def __init__(self, level: Level) -> None:
        self._stride = len(level.tiles[0]) + 1
        self._open = self._bits(cells_of(level, WALKABLE))
        self._crystal = self._bits(cells_of(level, {Tile.CRYSTAL}))
        self._gates = [self._bits(cells) for cells in level.gates.values()]

    def walk(self, walls: Wall) -> int | None:
        """Adds up the steps from each gate to the crystal, or gives None if the walls seal one."""
        open_, stride = self._open & ~self._bits(walls), self._stride
        flood, steps, gates = self._crystal, 0, self._gates
        while gates:
            wider = (flood | flood << 1 | flood >> 1 | flood << stride | flood >> stride) & open_
            if wider == flood:
                return None
            flood, steps = wider, steps + len(gates)
            gates = [gate for gate in gates if not gate & flood]
        return steps

    def _bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << (y * self._stride + x) for x, y in cells)
