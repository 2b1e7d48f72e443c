"""Says how far a slow seek has got. No frame is drawn meanwhile, so it paints the window itself."""

import time
from collections.abc import Callable

import pygame

from game.app.window import Window
from game.widgets import Canvas, bar, theme

_QUIET_SECONDS = 0.25
"""The time for which a seek may run before its progress is shown."""
_PERIOD = 0.08


class SeekNotice:
    """A session's progress callback, which paints a progress bar once a seek proves slow."""

    def __init__(self, window: Window, clock: Callable[[], float] = time.perf_counter) -> None:
        self._window = window
        self._clock = clock
        self._due = 0.0

    def __call__(self, share: float) -> None:
        """Takes the share of the seek that is done: 0 as it begins, and then up to 1."""
        now = self._clock()
        if not share:
            self._due = now + _QUIET_SECONDS
        elif now >= self._due:
            self._due = now + _PERIOD
            self._paint(share)
            self._window.show()
            # Or the desktop offers to end a game that seems to hang. The events stay queued.
            pygame.event.pump()

    def _paint(self, share: float) -> None:
        canvas, surface = Canvas(), self._window.surface
        clip = surface.get_clip()
        surface.set_clip(None)
        canvas.attach(surface)
        frame = canvas.screen.centered(320, 76)
        canvas.panel(frame, theme.INK, 16, border=theme.FOCUS)
        track, words = frame.inset(22, 14).cut_bottom(10, gap=8)
        canvas.text(words, f"Finding that moment… {share:.0%}", theme.LABEL, align="center")
        bar(canvas, track, share, theme.FOCUS)
        surface.set_clip(clip)
