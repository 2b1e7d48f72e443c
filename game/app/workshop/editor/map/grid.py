"""Changes a map's rows of characters: painting, filling, moving and resizing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set

from game.content.definitions.levels import GATE_LETTERS, Cell
from game.sim.navigation.routes import SIDES, reachable

Rows = tuple[str, ...]
GRASS, ROAD, CRYSTAL = ".", "#", "*"
_ENDS = GATE_LETTERS + CRYSTAL


def marks_of(rows: Rows) -> dict[Cell, str]:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def painted(rows: Rows, marks: Mapping[Cell, str]) -> Rows:
    """Gives the map with these marks on it. Any that lie off the map are left out."""
    return tuple(
        "".join(marks.get((x, y), mark) for x, mark in enumerate(row)) for y, row in enumerate(rows)
    )


def resized(rows: Rows, width: int, height: int) -> Rows:
    """Cuts the map, or adds grass, at its right and its foot."""
    return tuple(row[:width].ljust(width, GRASS) for row in (*rows, *[""] * height)[:height])


def stroke(start: Cell, end: Cell) -> Iterator[Cell]:
    """Yields a line of cells that touch side to side, so that a quick stroke leaves a whole road.

    >>> list(stroke((0, 0), (2, 1)))
    [(0, 0), (1, 0), (1, 1), (2, 1)]
    """
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    yield start
    while (x, y) != end:
        if (abs(x - start[0]) + 0.5) * abs(down) < (abs(y - start[1]) + 0.5) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        yield x, y


def block(corner: Cell, other: Cell) -> set[Cell]:
    """Gives the cells of the rectangle between two corners."""
    (left, right), (top, bottom) = map(sorted, zip(corner, other, strict=True))
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def patch(rows: Rows, cell: Cell) -> set[Cell]:
    """Gives a cell and those of its mark that are joined to it."""
    marks = marks_of(rows)
    return reachable({at for at, mark in marks.items() if mark == marks[cell]}, [cell])


def shifted(cells: Iterable[Cell], by: Cell) -> set[Cell]:
    return {(x + by[0], y + by[1]) for x, y in cells}


def kept_on(rows: Rows, cells: Set[Cell], by: Cell) -> Cell:
    """Gives as much of a move as keeps the cells on the map."""
    xs, ys = zip(*cells, strict=True)
    across = max(-min(xs), min(by[0], len(rows[0]) - 1 - max(xs)))
    return across, max(-min(ys), min(by[1], len(rows) - 1 - max(ys)))


def moved(rows: Rows, cells: Set[Cell], by: Cell) -> Rows:
    """Gives the map with these cells moved. The ground round them closes over where they were.

    A gate or a crystal that is pulled back from its road draws the road out behind it.
    """
    marks = marks_of(rows)
    around = Counter(marks.get(at) for side in SIDES for at in shifted(cells, side) - cells)
    ground = next((m for m, _ in around.most_common() if m and m not in _ENDS), GRASS)
    changes = dict.fromkeys(cells, ground)
    is_off_road = any(marks[cell] != ROAD for cell in shifted(cells, by) - cells)
    if is_off_road and all(marks[cell] in _ENDS for cell in cells):
        trail = (cell for step in stroke((0, 0), by) for cell in shifted(cells, step))
        changes = {at: ROAD for at in trail if at in cells or marks[at] not in _ENDS}
    return painted(rows, changes | {(x + by[0], y + by[1]): marks[x, y] for x, y in cells})
