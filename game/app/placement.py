"""Where the window lies on the desktop, and how a remembered place is fitted to today's screens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

Size = tuple[int, int]
DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)


@dataclass(frozen=True)
class Placement:
    """The window's place and size in the desktop's points, when it does not fill the screen."""

    x: int
    y: int
    width: int
    height: int
    maximized: bool = False

    def screen_among(self, screens: Sequence[pygame.Rect]) -> int | None:
        """The number of the screen that holds the middle of the top edge, where it is dragged."""
        x, y = self.x + self.width // 2, self.y
        holding = (s.left <= x < s.right and s.top <= y < s.bottom for s in screens)
        return next((number for number, holds in enumerate(holding) if holds), None)


def centered(size: Size, screen: pygame.Rect) -> Placement:
    """The middle of a screen. A window that is too large for it keeps its top left in sight."""
    spare_width, spare_height = max(0, screen.w - size[0]), max(0, screen.h - size[1])
    return Placement(screen.x + spare_width // 2, screen.y + spare_height // 2, *size)


def comfortable_size(screen: pygame.Rect) -> Size:
    """The largest of the usual sizes that leaves some of the screen free."""
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), DEFAULT_SIZE, (960, 540))
    fitting = ((w, h) for w, h in sizes if w < 0.95 * screen.w and h < 0.95 * screen.h)
    return next(fitting, SMALLEST_SIZE)


def fitted(remembered: Placement, screens: Sequence[pygame.Rect]) -> Placement:
    """The remembered placement if it is still within reach, or else the middle of a screen."""
    number = remembered.screen_among(screens)
    screen, size = screens[number or 0], (remembered.width, remembered.height)
    if not (SMALLEST_SIZE[0] <= size[0] <= screen.w and SMALLEST_SIZE[1] <= size[1] <= screen.h):
        size = comfortable_size(screen)
    elif number is not None:
        return remembered
    return replace(centered(size, screen), maximized=remembered.maximized)
