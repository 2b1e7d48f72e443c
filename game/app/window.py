"""The window: opening it, its size, full screen and the frame cap."""

import os
import sys

import pygame

Size = tuple[int, int]
DEFAULT_SIZE = (1280, 720)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_LONGEST_FRAME = 0.1


class WindowError(Exception):
    """Raised when no window can be opened. The message says how to mend that."""


class Window:
    """The game's window, drawn at its own size and never stretched.

    An `unattended` one needs no display, and never waits for one.
    """

    def __init__(self, size: Size | None = None, *, unattended: bool = False) -> None:
        _start_display(unattended)
        self._vsync = not unattended and pygame.display.get_driver() not in _UNSEEN_DRIVERS
        self._clock = pygame.Clock()
        self._windowed_size = size or _comfortable_size()
        self.unattended = unattended
        self.may_open_full_screen = size is None and not unattended
        self.full_screen = False
        pygame.display.set_caption("Slimeline")
        self._open(self._windowed_size, pygame.RESIZABLE)
        pygame.key.set_repeat(350, 45)
        # Asking for vsync can succeed without giving it, so there is always a cap as well.
        self._most_frames = max(60, pygame.display.get_current_refresh_rate()) + 2

    @property
    def surface(self) -> pygame.Surface:
        """The surface to draw on. It is another object after a resize."""
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def resize(self, size: Size) -> None:
        """Leaves full screen, and takes that size."""
        self._windowed_size, self.full_screen = size, False
        self._open(size, pygame.RESIZABLE)

    def set_full_screen(self, wanted: bool) -> None:
        """Enters or leaves full screen, unless the window is that way already."""
        if wanted and not self.full_screen:
            self._windowed_size, self.full_screen = self.surface.get_size(), True
            self._open((0, 0), pygame.FULLSCREEN)
        elif self.full_screen and not wanted:
            self.resize(self._windowed_size)

    def show(self) -> None:
        """Puts what was drawn on the screen."""
        pygame.display.flip()

    def wait(self) -> float:
        """Waits for the next frame, and gives the seconds since the last.

        A stall is cut short, so that the game does not leap ahead after one.
        """
        return min(_LONGEST_FRAME, self._clock.tick(self._most_frames) / 1000)

    def _open(self, size: Size, flags: int) -> None:
        try:
            pygame.display.set_mode(size, flags, vsync=self._vsync)
        except pygame.error as error:
            if not self._vsync:
                raise WindowError(f"cannot open a window: {error}") from error
            self._vsync = False
            self._open(size, flags)


def _start_display(unattended: bool) -> None:
    if not getattr(pygame, "IS_CE", False):
        raise WindowError(
            "plain pygame has overwritten pygame-ce. To mend it, run: "
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    # Without this, Windows stretches the picture on a dense screen and blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    if unattended and sys.platform == "linux" and not desktop:
        # Or SDL's search for a desktop prints errors into a script's log.
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    advice = "Run it on a desktop, or use `simulate` to play a match with no window."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WindowError(f"there is no display ({error}). {advice}") from error
    # SDL falls back to a driver that shows nothing, and the game would seem to hang.
    unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
    if unseen and not unattended and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError(f"there is no display. {advice}")


def _comfortable_size() -> Size:
    """The default size, or a larger or smaller one to suit the desktop."""
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return DEFAULT_SIZE
    width, height = pygame.display.get_desktop_sizes()[0]
    sizes = ((2560, 1440), (1920, 1080), (1600, 900), DEFAULT_SIZE)
    return next(((w, h) for w, h in sizes if w < 0.95 * width and h < 0.95 * height), (960, 540))
