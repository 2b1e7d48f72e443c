"""The map editor's tools, each of which turns a drag over the board into another map."""

import math
from dataclasses import dataclass, field
from typing import Literal

from game.app.workshop.editor.map import grid
from game.app.workshop.editor.map.grid import Rows
from game.content.definitions.levels import Cell

Tool = Literal["brush", "box", "fill", "move"]


@dataclass
class Tools:
    """The chosen tool, and the drag that is under way. Points are in tiles."""

    tool: Tool = "brush"
    size: int = 2
    """The width of the brush."""
    selection: set[Cell] = field(default_factory=set)
    """The cells that the move tool has framed."""
    _start: complex | None = None
    _before: Rows = ()
    _cells: set[Cell] = field(default_factory=set)
    _last: Cell = (0, 0)
    _is_framing: bool = False

    @property
    def is_dragging(self) -> bool:
        return self._start is not None

    def press(self, rows: Rows, point: complex) -> None:
        cell, self._start = _cell(point), None
        self._cells = self.aimed_at(rows, point)
        self._start, self._before, self._last = point, rows, self._corner(point)
        is_bare = grid.marks_of(rows).get(cell, grid.GRASS) == grid.GRASS
        self._is_framing = self.tool == "move" and is_bare and cell not in self.selection
        self.selection = set()

    def release(self, point: complex) -> None:
        if self._start is not None and self.tool == "move":
            is_a_click = self._is_framing and _cell(point) == _cell(self._start)
            self.selection = set() if is_a_click else self.aimed_at(self._before, point)
        self._start = None

    def aimed_at(self, rows: Rows, point: complex) -> set[Cell]:
        """Gives the cells that the tool is about to change, or is holding."""
        cell, marks = _cell(point), grid.marks_of(rows)
        if self.tool == "brush":
            return self._under_brush(self._corner(point)) & marks.keys()
        if self._start is not None and (self.tool == "box" or self._is_framing):
            return grid.block(_cell(self._start), cell) & marks.keys()
        if self._start is not None and self.tool == "move" and self._cells:
            return grid.shifted(self._cells, self._offset(self._start, point))
        if self.tool == "move" and cell in self.selection:
            return self.selection & marks.keys()
        is_patch = self.tool == "fill" or (self.tool == "move" and marks.get(cell) != grid.GRASS)
        return grid.patch(rows, cell) if is_patch and cell in marks else {cell} & marks.keys()

    def dragged_to(self, point: complex, mark: str) -> Rows:
        """Gives the map as it is if the drag ends here."""
        if self._start is None or self._is_framing:
            return self._before
        if self.tool == "move":
            by = self._offset(self._start, point) if self._cells else (0, 0)
            return grid.moved(self._before, self._cells, by) if any(by) else self._before
        if self.tool == "brush":
            for corner in grid.stroke(self._last, self._corner(point)):
                self._cells |= self._under_brush(corner)
            self._last = self._corner(point)
        elif self.tool == "box":
            self._cells = self.aimed_at(self._before, point)
        return grid.painted(self._before, dict.fromkeys(self._cells, mark))

    def _offset(self, start: complex, point: complex) -> Cell:
        (x, y), (from_x, from_y) = _cell(point), _cell(start)
        return grid.kept_on(self._before, self._cells, (x - from_x, y - from_y))

    def _corner(self, point: complex) -> Cell:
        return _cell(point - (self.size - 1) * (0.5 + 0.5j))

    def _under_brush(self, corner: Cell) -> set[Cell]:
        return grid.block(corner, (corner[0] + self.size - 1, corner[1] + self.size - 1))


def _cell(point: complex) -> Cell:
    return math.floor(point.real), math.floor(point.imag)
