"""Checks each level's map: its marks, its outline, and a route from every gate in every wave."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from game.content.definitions.ground import Ground
from game.content.definitions.levels import GATE_LETTERS, LEGEND, WALKABLE, Cell, Level, Tile
from game.content.problems import quote
from game.content.reading.nodes import MapNode, Node, ScalarNode
from game.content.reading.report import LoadReport, LocatedDefinition

MAX_COLUMNS, MAX_ROWS = 64, 40
MOST_STATES = 32
"""The most states that a map may pass through. Each new wall is tested against them all."""
_WALLED = (
    "`#` is road and `.` is grass, so slimes walk only on the `#` round the edge; for walls round "
    "a floor write `^` and `,`, or put a row of `.` outside the road if you mean it"
)
Fault = tuple[Cell | None, str]
"""A message, and the tile that it is about unless it is about the whole map."""


def check_maps(report: LoadReport) -> None:
    """Reports each fault of each level's map, at the tile where it is."""
    for level in report.definitions_of(Level):
        node = level.nodes.get("map")
        if "map" in level.values and isinstance(node, ScalarNode):
            for cell, message in _faults(node, level):
                report.error(_place(node, cell), message, level.key_path)
            if node.style and _is_walled(_rows(node)):
                report.warn(node, _WALLED)


def _is_walled(rows: list[str]) -> bool:
    """Tells whether `#` runs round the edge, with a way over `.` from a gate to the crystal."""
    if len(rows) < 3 or len(rows) > MAX_ROWS or max(map(len, rows)) > MAX_COLUMNS:
        return False
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
    if "#" not in edge or set(edge) - {"#", "*", *GATE_LETTERS}:
        return False
    tiles = {(x, y): LEGEND.get(mark) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    floor = _reached(tiles, {Tile.GRASS, Tile.GATE})
    return {Tile.GRASS, Tile.GATE} <= {tiles[cell] for cell in floor}


def _faults(node: ScalarNode, level: LocatedDefinition) -> list[Fault]:
    if not node.style:
        return [(None, "write `map: |`, with the rows indented under it")]
    rows = _rows(node)
    if not rows or len(rows) > MAX_ROWS or max(map(len, rows)) > MAX_COLUMNS:
        return [(None, f"a map has 1 to {MAX_COLUMNS} columns and 1 to {MAX_ROWS} rows")]
    written = level.nodes.get("legend")
    own = [key.text for key, _ in written.flattened()] if isinstance(written, MapNode) else []
    if faults := list(_drawing_faults(rows, list(dict.fromkeys([*LEGEND, *own])))):
        return faults
    legend = level.values.get("legend", {})
    # A legend that could not be read has had its errors, and says nothing of the routes.
    return _faults_in_any_wave(rows, legend) if legend.keys() >= set(own) else []


def _faults_in_any_wave(rows: list[str], legend: Mapping[str, Ground]) -> list[Fault]:
    """The faults of the first state of the ground that has any.

    A wall that is slammed down early only adds ways, so those states need no proof.
    """
    level = Level.model_construct(name="", map="\n".join(rows), legend=legend)
    if (count := len(level.ground_states)) > MOST_STATES:
        advice = f"give more of the legend the same waves, so that there are at most {MOST_STATES}"
        return [(None, f"this map passes through {count} different states; {advice}")]
    for changed, waves in level.ground_states.items():
        marks = " and ".join(f"{quote(m)} is {legend[m].becomes}" for m in sorted(changed))
        when = f" in wave {waves.first}" * (count > 1) + f", when {marks}" * bool(changed)
        if faults := list(_route_faults(rows, level.with_changes(changed), when)):
            return faults
    return []


def _rows(node: ScalarNode) -> list[str]:
    if node.style == ">":
        return node.text.split()
    return [row.strip() for row in node.text.split("\n") if row.strip()]


def _drawing_faults(rows: list[str], marks: list[str]) -> Iterator[Fault]:
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    for y, row in enumerate(rows):
        if len(row) != width:
            message = f"this row has {len(row)} tiles and the others {width}; make them equal"
            yield (min(len(row), width), y), message
        for mark in dict.fromkeys(row):
            if mark not in marks:
                message = f"{quote(mark)} is not a tile; use one of {quote(''.join(marks))}"
                yield (row.index(mark), y), message


def _route_faults(rows: list[str], level: Level, when: str) -> Iterator[Fault]:
    tiles = {(x, y): tile for y, row in enumerate(level.tiles) for x, tile in enumerate(row)}
    gates = [cell for cell, tile in tiles.items() if tile is Tile.GATE]
    if not gates:
        yield None, "the map has no gate, so no route; put an `A` where slimes come in"
    if Tile.CRYSTAL not in tiles.values():
        yield None, "the map has no crystal, so no route; put a `*` where the road ends"
        return
    reached = _reached(tiles, WALKABLE)
    cut_off = {rows[y][x]: (x, y) for x, y in reversed(gates) if (x, y) not in reached}
    for letter, cell in cut_off.items():
        advice = "join them with road (`#`), side to side and not by corners"
        yield cell, f"there is no route from gate `{letter}` to the crystal{when}; {advice}"


def _reached(tiles: Mapping[Cell, Tile | None], open_ground: Collection[Tile]) -> set[Cell]:
    """Returns the cells that are joined to the crystal by these kinds of tile."""
    frontier = [cell for cell, tile in tiles.items() if tile is Tile.CRYSTAL]
    reached = set(frontier)
    while frontier:
        x, y = frontier.pop()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in reached and tiles.get(cell) in open_ground:
                reached.add(cell)
                frontier.append(cell)
    return reached


def _place(node: ScalarNode, cell: Cell | None) -> Node:
    """Returns where a tile stands in the file, which is known when the map is a `|` block."""
    if cell is None or node.style != "|":
        return node
    x, y = cell
    lines = enumerate(node.text.split("\n"), node.line + 1)
    place = Node(node.source, [number for number, row in lines if row.strip()][y])
    place.column = len(re.split(r"\S", place.source_line)[0]) + x + 1
    return place
