"""What every part of the board needs to draw one frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Surface

from game.sim.units import Floats, Points
from game.view.camera import Camera
from game.view.render_quality import Detail
from game.view.sprites import Sprite, Sprites, blit_all


@dataclass(frozen=True, slots=True)
class Scene:
    """The surface, camera, time and level of detail of the frame that is being drawn."""

    surface: Surface
    camera: Camera
    sprites: Sprites
    now: float
    """The seconds on the effects' clock, which stops when the match does."""
    tick: float
    """The moment of the match that is shown, between two ticks."""
    alpha: float
    """How far the frame is from the tick before last to the last."""
    detail: Detail
    reduced_motion: bool
    reduced_flashing: bool

    def put_all(self, parts: Sequence[tuple[Sprite, complex]]) -> None:
        """Draws each sprite with its centre on its point."""
        (left, top), scale = self.camera.board.topleft, self.camera.scale
        blits = [
            (
                sprite.image,
                (left + at.real * scale + sprite.left, top + at.imag * scale + sprite.top),
            )
            for sprite, at in parts
        ]
        blit_all(self.surface, blits)

    def put_many(self, sprites: Sequence[Sprite], points: Points) -> None:
        """Does what `put_all` does, for an array of points."""
        self.put_columns(sprites, points.real, points.imag)

    def put_columns(self, sprites: Sequence[Sprite], xs: Floats, ys: Floats) -> None:
        """Does what `put_all` does, for the coordinates of the points."""
        (left, top), scale = self.camera.board.topleft, self.camera.scale
        placed = zip(
            sprites, (xs * scale + left).tolist(), (ys * scale + top).tolist(), strict=True
        )
        # Each blit is made as it is drawn. A list of them all would wake the garbage collector.
        blit_all(self.surface, ((s.image, (x + s.left, y + s.top)) for s, x, y in placed))

    def line(self, points: Sequence[complex], color: str, tiles: float) -> None:
        """Draws a line through points, `tiles` wide."""
        (left, top), scale = self.camera.board.topleft, self.camera.scale
        pixels = [(left + point.real * scale, top + point.imag * scale) for point in points]
        width = max(1, round(tiles * scale))
        if not self.detail.fine_lines:
            pygame.draw.lines(self.surface, color, False, pixels, width)
            return
        ink = pygame.Color(color)
        for start, end in pairwise(pixels):
            pygame.draw.aaline(self.surface, ink, start, end, width)

    def circle(self, centre: complex, radius: float, color: str, tiles: float) -> None:
        """Draws a ring whose line is `tiles` wide."""
        pixel, width = self.camera.pixel(centre), max(1, self.camera.length(tiles))
        draw = pygame.draw.aacircle if self.detail.fine_lines else pygame.draw.circle
        draw(self.surface, color, pixel, self.camera.length(radius), width)
