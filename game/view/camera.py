"""Converts between the board's tiles and the window's pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import Rect, Surface

from game.content.definitions.levels import Cell, Level
from game.sim.units import Points, cell_at

Pixel = tuple[int, int]

TILE_BOX = 4 / 3
"""The width in tiles of a picture whose square from 16 to 112 must be exactly one tile."""
_FEWEST_COLUMNS, _FEWEST_ROWS = 14, 8
"""A smaller map is framed by scenery, since its tiles would be huge."""


@dataclass(frozen=True)
class Camera:
    """Shows a whole level in the middle of a rectangle."""

    rect: Rect
    """The whole area that is drawn: the board and the scenery round it."""
    board: Rect
    """The area of the level's own tiles."""
    scale: int
    """The width of a tile in pixels."""

    @classmethod
    def fit(cls, level: Level, rect: Rect, grain: int = 1) -> "Camera":
        """Gives the largest view of the level in which a tile is a multiple of `grain` wide."""
        columns, rows = len(level.tiles[0]), len(level.tiles)
        across = rect.width // max(columns, _FEWEST_COLUMNS)
        down = rect.height // max(rows, _FEWEST_ROWS)
        scale = max(1, min(across, down) // grain) * grain
        board = Rect(0, 0, columns * scale, rows * scale).move_to(center=rect.center)
        return cls(rect.copy(), board, scale)

    def alone(self, grain: int = 1) -> "Camera":
        """Gives the same view on a surface of its own, which is `grain` times smaller."""
        board = self.board.move(-self.rect.x, -self.rect.y)
        size = max(1, self.rect.w // grain), max(1, self.rect.h // grain)
        return Camera(Rect((0, 0), size), Rect([n // grain for n in board]), self.scale // grain)

    @contextmanager
    def clipping(self, surface: Surface) -> Iterator[None]:
        """Keeps what this block draws on the surface inside `rect`."""
        before = surface.get_clip()
        surface.set_clip(before.clip(self.rect))
        try:
            yield
        finally:
            surface.set_clip(before)

    def pixel(self, point: complex) -> Pixel:
        left, top = self.board.topleft
        return round(left + point.real * self.scale), round(top + point.imag * self.scale)

    def pixels(self, points: Points) -> Points:
        """Converts many points to pixels at once, still as complex numbers and not rounded."""
        return points * self.scale + complex(*self.board.topleft)

    def point(self, pixel: tuple[float, float]) -> complex:
        return (complex(*pixel) - complex(*self.board.topleft)) / self.scale

    def length(self, tiles: float) -> int:
        return round(tiles * self.scale)

    def cell(self, pixel: tuple[float, float]) -> Cell | None:
        """The tile under a pixel, or None off the board."""
        return cell_at(self.point(pixel)) if self.board.collidepoint(pixel) else None

    def cell_rect(self, cell: Cell) -> Rect:
        return Rect(self.pixel(complex(*cell)), (self.scale, self.scale))
