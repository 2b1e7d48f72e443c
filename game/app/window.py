"""The window: opening it, its size and place, full screen, its events and the frame cap."""

import os
import sys
from dataclasses import replace
from functools import cache

import pygame

from game.app.placement import (
    DEFAULT_SIZE,
    SMALLEST_SIZE,
    Placement,
    Size,
    centered,
    comfortable_size,
    fitted,
)

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_LONGEST_FRAME = 0.1
_USUAL_RATE = 60


class WindowError(Exception):
    """Raised when no window can be opened. The message says how to mend that."""


class Window:
    """The game's one window, drawn at the screen's own pixels and never stretched.

    It is out of sight until `open`. An `unattended` one needs no display, and never waits for one.
    """

    def __init__(self, size: Size | None = None, *, unattended: bool = False) -> None:
        _start_display(unattended)
        self.unattended = unattended
        self.follows_settings = size is None and not unattended
        """Whether it opens as it was left, and is remembered in turn."""
        self.full_screen = self._minimized = self._maximized = False
        self._maximized_size: Size | None = None
        self._placement: Placement
        self._clock = pygame.Clock()
        self.stall = 0.0
        """The seconds that the last `wait` left out of its answer."""
        try:
            # A script's screenshot has the size that it asked for, on any screen.
            self._window = _desktop_window(high_dpi=not unattended)
            self._window.set_windowed()
            self._screens = self._find_screens()
            unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
            size = size or (DEFAULT_SIZE if unseen else comfortable_size(self._screens[0]))
            self._window.minimum_size = tuple(map(min, size, SMALLEST_SIZE))
            self._place(centered(size, self._screens[0]))
            self._window.get_surface()
        except pygame.error as error:
            raise WindowError(f"cannot open a window: {error}") from error
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()
        self._typing_area: pygame.Rect | None = None

    def open(self, icon: pygame.Surface, remembered: Placement | None = None) -> None:
        """Brings the window into sight, where it was left if it `follows_settings`."""
        if remembered and self.follows_settings:
            self._place(fitted(remembered, self._screens))
        self._window.set_icon(icon)
        self._window.show()
        # X11 has put the title bar at that place, so the window would creep with every start.
        self._return_to_placement()

    @property
    def surface(self) -> pygame.Surface:
        """The surface to draw on, in pixels. It changes its size with the window."""
        return self._window.get_surface()

    def placement(self) -> Placement:
        """Notes and gives where the window lies, or lay before it filled the screen.

        Ask when it has come to rest: a desktop may resize it before saying that it is maximised.
        """
        if self.full_screen or self._minimized:
            return self._placement
        size = self._window.size
        # Back from being minimised, a window on X11 does not say that it is still maximised.
        if self._maximized or size == self._maximized_size:
            self._placement, self._maximized_size = replace(self._placement, maximized=True), size
        else:
            self._placement = Placement(*self._window.position, *size)
        return self._placement

    def resize(self, size: Size) -> None:
        """Leaves full screen, and takes that size in points."""
        self.set_full_screen(False)
        self._window.size = size

    def set_full_screen(self, wanted: bool) -> None:
        """Enters or leaves full screen, unless the window is that way already."""
        if wanted and not self.full_screen:
            # Desktops differ in what becomes of a maximised window, so they are not given one.
            if self.placement().maximized:
                self._window.restore()
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self._window.set_windowed()
            if self._placement.maximized:
                self._return_to_placement()
        self.full_screen = wanted

    def events(self) -> list[pygame.Event]:
        """Takes the events that wait, with the pointer's positions turned into pixels."""
        events = pygame.event.get()
        for event in events:
            match event.type:
                case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                    event.pos = tuple(int(each * self._density) for each in event.pos)
                case pygame.WINDOWMINIMIZED:
                    self._minimized = True
                case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                    self._minimized = False
                    self._maximized = event.type == pygame.WINDOWMAXIMIZED
                case pygame.WINDOWDISPLAYCHANGED:
                    self._cap_frames_for(event.display_index)
        return events

    def take_text_in(self, area: pygame.Rect | None) -> None:
        """Turns text input on for a field's pixels, or off: an input method would eat hotkeys."""
        if area and area != self._typing_area:
            pygame.key.set_text_input_rect([round(each / self._density) for each in area])
            pygame.key.start_text_input()
        elif self._typing_area and not area:
            pygame.key.stop_text_input()
        self._typing_area = area

    def show(self) -> None:
        """Puts what was drawn on the screen."""
        self._window.flip()

    def wait(self, *, idle: bool = False) -> float:
        """Waits for the next frame, and gives the seconds since the last.

        A stall is cut short, so that the game does not leap ahead after one. An `idle` game
        only looks for events, which needs no more than the usual rate on any screen.
        """
        rate = _USUAL_RATE if idle else self._most_frames
        seconds = self._clock.tick(rate) / 1000
        self.stall = max(0, seconds - _LONGEST_FRAME)
        return min(_LONGEST_FRAME, seconds)

    @property
    def _density(self) -> float:
        """Pixels to a point: 2 on a Retina screen, and always 1 on Windows and X11."""
        return self.surface.width / self._window.size[0]

    def _place(self, placement: Placement) -> None:
        self._placement = placement
        self._window.size = placement.width, placement.height
        self._window.position = placement.x, placement.y
        self._cap_frames_for(placement.screen_among(self._screens) or 0)

    def _return_to_placement(self) -> None:
        self._place(self._placement)
        self._maximized = self._placement.maximized
        if self._maximized:
            self._window.maximize()

    def _cap_frames_for(self, screen: int) -> None:
        # Not every desktop gives vsync, so there is always a cap as well.
        rates = pygame.display.get_desktop_refresh_rates()
        self._most_frames = max([_USUAL_RATE, *rates[screen : screen + 1]]) + 2

    def _find_screens(self) -> list[pygame.Rect]:
        """Gives each screen's area. pygame tells only its size, so the window visits its middle."""
        screens = []
        for number, size in enumerate(pygame.display.get_desktop_sizes()):
            self._window.position = (pygame.WINDOWPOS_CENTERED | number,) * 2
            middle = pygame.Rect(self._window.position, self._window.size).center
            screens.append(pygame.Rect((0, 0), size).move_to(center=middle))
        return screens


@cache
def _desktop_window(*, high_dpi: bool) -> "pygame.Window":
    """Makes the window that lasts as long as the process, however many apps are run in it."""
    return pygame.Window("Slimeline", hidden=True, resizable=True, allow_high_dpi=high_dpi)


def _start_display(unattended: bool) -> None:
    # Without this, Windows stretches the picture on a dense screen and blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Where SDL shows the surface through the graphics card, this keeps the picture from tearing.
    os.environ.setdefault("SDL_RENDER_VSYNC", "0" if unattended else "1")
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
