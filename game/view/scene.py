"""What every part of the board needs to draw one frame."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.view.camera import Camera
from game.view.sprites import Sprites


@dataclass(frozen=True, slots=True)
class Scene:
    surface: Surface
    camera: Camera
    sprites: Sprites
    now: float
    """Seconds on the effects' clock, which stops when the match does."""
    alpha: float = 1
    """How far the frame is from the tick before last to the last."""
    reduced_motion: bool = False
    reduced_flashing: bool = False

    def put(self, sprite: Surface, point: complex) -> None:
        """Draw one of `sprites` with its centre on a point."""
        x, y = self.camera.pixel(point)
        half = sprite.width // 2
        self.surface.blit(sprite, (x - half, y - half), None, pygame.BLEND_PREMULTIPLIED)

    def write(self, words: Surface, point: complex) -> None:
        """Draw lettering centred on a point, or as near as keeps it all in sight."""
        place = words.get_rect(center=self.camera.pixel(point))
        self.surface.blit(words, place.clamp(self.camera.rect))
