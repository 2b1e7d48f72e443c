"""Layout: rectangles in design units, cut into smaller ones."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle in design units. Every `cut_` gives the piece, then the rest.

    >>> Box(0, 0, 100, 50).cut_top(20, gap=5)
    (Box(x=0, y=0, w=100, h=20), Box(x=0, y=25, w=100, h=25))
    """

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def area(self) -> float:
        return self.w * self.h

    def holds(self, point: Point) -> bool:
        x, y, w, h = self
        return x <= point[0] < x + w and y <= point[1] < y + h

    def overlap(self, other: "Box") -> "Box":
        """Gives the box that both cover, which has no area if they do not meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Gives this box made smaller on every side. A negative inset grows it."""
        down = across if down is None else down
        x, y, w, h = self
        return Box(x + across, y + down, max(0, w - 2 * across), max(0, h - 2 * down))

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centered(self, w: float, h: float) -> "Box":
        """A box of that size with the same centre."""
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def kept_in(self, bounds: "Box") -> "Box":
        """Gives this box moved by as little as brings it inside `bounds`."""
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        y = max(bounds.y, min(self.y, bounds.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, w, size), Box(x, y + size + gap, w, max(0, h - size - gap))

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - size, w, size), Box(x, y, w, max(0, h - size - gap))

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, size, h), Box(x + size + gap, y, max(0, w - size - gap), h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - size, y, size, h), Box(x, y, max(0, w - size - gap), h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Cuts the box into equal parts, side by side."""
        width = max(0, (self.w + gap) / max(1, count) - gap)
        return [Box(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Cuts the box into equal parts, one under another."""
        height = max(0, (self.h + gap) / max(1, count) - gap)
        return [Box(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Cuts the box into equal cells, in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


class Stack:
    """Hands out rows from the top of a box, and remembers how far it has come.

    >>> stack = Stack(Box(0, 0, 100, 50), gap=4)
    >>> stack.take(20).y, stack.take(20).y, stack.used
    (0, 24, 48)
    """

    def __init__(self, box: Box, gap: float = 0) -> None:
        self._box = box
        self._gap = gap
        self.used: float = 0

    def take(self, height: float) -> Box:
        row = Box(self._box.x, self._box.y + self.used, self._box.w, height)
        self.used += height + self._gap
        return row

    @property
    def rest(self) -> Box:
        return self._box.cut_top(self.used)[1]
