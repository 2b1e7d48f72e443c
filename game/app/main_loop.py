"""The main loop, and what happens when it ends badly."""

import io
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.app.app import App
from game.app.frame_skipper import FrameSkipper
from game.app.signals import on_stop_signal
from game.content.problems import printable
from game.recording.disk import write_atomically
from game.widgets import Ui, button, dialog, theme

FRAME = 1 / 60


def run(app: App, frames: int | None = None, screenshot: Path | None = None) -> bool:
    """Runs until the player quits, or for so many frames with no waiting.

    It returns False after a crash. A signal is a request to quit: the frame is finished first, so
    that no half-run tick is saved, and further signals cannot cut the saving short. Only a second
    Ctrl-C within one frame, which is then stuck, raises `KeyboardInterrupt`.
    """

    def quit_after_frame(number: int) -> None:
        if number == signal.SIGINT and not app.navigator.running:
            raise KeyboardInterrupt
        app.navigator.running = False

    with on_stop_signal(lambda number: None):
        try:
            with on_stop_signal(quit_after_frame):
                _run_frames(app, frames)
        except Exception as error:
            words = _report_crash(app, error)
        else:
            _close(app, screenshot)
            return True
    if frames is None:
        _show_until_dismissed(app, words)
    return False


def play_while(app: App, goes_on: Callable[[], bool]) -> None:
    """Runs frames in real time, and skips those of a still picture."""
    skipper, window = FrameSkipper(app), app.window
    while goes_on():
        dt = window.wait(idle=skipper.is_still)
        # Attention fades by the clock, or a slow machine would be the last to get a rest.
        app.ui.attention.let_pass(window.stall)
        skipper.frame(window.events(), dt)


def _run_frames(app: App, frames: int | None) -> None:
    if frames is None:
        play_while(app, lambda: app.navigator.running)
        return
    for _ in range(frames):
        app.frame(app.window.events(), FRAME)
        app.window.show()
        if not app.navigator.running:
            break


def _close(app: App, screenshot: Path | None) -> None:
    last_frame = app.window.surface.copy()
    app.close()
    with suppress(OSError):  # The terminal may have been closed.
        for notice in app.take_notices():
            print(printable(notice), file=sys.stderr)
    if screenshot:
        # pygame would turn a failed write into an error of its own, without the cause.
        pygame.image.save(last_frame, picture := io.BytesIO(), "png")
        write_atomically(screenshot, picture.getvalue())


def _report_crash(app: App, error: Exception) -> str:
    """Stores what is still sound, prints the fault, and gives the words for the player."""
    controller = app.navigator.controller
    path = app.saves.library.write_crash(controller.session, error) if controller else None
    app.saves.flush()
    app.preferences.flush()
    app.speaker.close()
    traceback.print_exception(error)
    words = "Slimeline has met a fault of its own. Your last save is untouched."
    if path:
        words += f"\nThis recording reproduces the fault:\n{path}"
    print(words, file=sys.stderr)
    return words


def _show_until_dismissed(app: App, words: str) -> None:
    """Shows a crash in the window, since a player who started from an icon has no terminal."""

    def draw(ui: Ui) -> None:
        ui.fill(ui.screen, theme.INK)
        with dialog(ui, "Splat!", 700, 250) as room:
            foot, text = room.cut_bottom(48, gap=10)
            ui.paragraph(text, words, align="center")
            if button(ui, foot.centered(200, 48), "Quit", color=theme.TP, default=True):
                app.navigator.running = False

    ui = Ui()
    app.window.surface.set_clip(None)
    while app.navigator.running:
        dt, events = app.window.wait(), app.window.events()
        app.navigator.running = all(event.type != pygame.QUIT for event in events)
        if events or not ui.attention.is_gone:
            ui.run(app.window.surface, events, dt, draw)
            app.window.show()
