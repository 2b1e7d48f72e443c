"""Stops drawing while the picture is still, so that a paused game costs next to nothing.

No screen has to say that it is still. Once the app is calm, frames are compared pixel by pixel,
and two that are alike end the drawing. A trial frame now and then finds any change that came
without an event, such as the result of a search.
"""

from time import thread_time
from typing import Any

import pygame

from game.app.app import App

_UPDATE_SECONDS = 0.1
"""The time between updates without drawing, which look for saved files and finished work."""
_COMPARE_SECONDS = 0.25
"""The least time between two frames that are compared."""
_TRIAL_SHARE = 0.01
"""The share of a core that trial frames may take. So a larger window has fewer."""


class FrameSkipper:
    """Runs the app's frames, and leaves out those that would show nothing new."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.is_still = False
        """Whether frames are being left out."""
        self._picture: bytearray | None = None
        self._until_compared = self._skipped = 0.0

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        """Takes the place of the app's `frame`, and shows the result if it may be new."""
        app, began = self._app, thread_time()
        if events or not app.is_calm:
            self.is_still, self._picture, self._until_compared = False, None, _COMPARE_SECONDS
        self._until_compared -= dt
        was_still = self.is_still
        if was_still and self._until_compared > 0:
            self._skip(dt)
            return
        app.frame(events, dt)
        if self._until_compared <= 0:
            self.is_still = self._repeats_picture()
            cost = thread_time() - began if self.is_still else 0
            self._until_compared = max(_COMPARE_SECONDS, cost / _TRIAL_SHARE)
        if not (was_still and self.is_still):
            app.window.show()

    def _skip(self, dt: float) -> None:
        self._skipped += dt
        if self._skipped >= _UPDATE_SECONDS:
            self._app.skip_frame(self._skipped)
            self._skipped = 0

    def _repeats_picture(self) -> bool:
        """Whether the window's pixels are those that the last call found."""
        pixels: Any = self._app.window.surface.get_buffer()
        repeats = bool(self._picture == pixels)
        if not repeats:
            self._picture = bytearray(pixels)
        return repeats
