"""The main loop, and what happens when it ends badly."""

import sys
import traceback
from itertools import count
from pathlib import Path

import pygame

from game.app.app import App
from game.content.problems import printable
from game.widgets import Ui, button, dialog, theme

FRAME = 1 / 60


def run(app: App, frames: int | None = None, screenshot: Path | None = None) -> bool:
    """Runs until the player quits, or for so many frames with no waiting.

    It returns False after a crash.
    """
    try:
        for _ in count() if frames is None else range(frames):
            app.frame(pygame.event.get(), app.window.wait() if frames is None else FRAME)
            app.window.show()
            if not app.navigator.running:
                break
    except KeyboardInterrupt:
        pass
    except Exception as error:
        _report_crash(app, error, attended=frames is None)
        return False
    app.close()
    for notice in app.take_notices():
        print(printable(notice), file=sys.stderr)
    if screenshot:
        with screenshot.open("wb") as file:
            pygame.image.save(app.window.surface, file, "png")
    return True


def _report_crash(app: App, error: Exception, *, attended: bool) -> None:
    traceback.print_exception(error)
    controller = app.navigator.controller
    path = app.saves.library.write_crash(controller.session, error) if controller else None
    app.saves.library.wait()
    app.speaker.close()
    words = "Slimeline has met a fault of its own. Your last save is untouched."
    if path:
        words += f"\nThis recording reproduces the fault:\n{path}"
    print(words, file=sys.stderr)
    if attended:
        _show_until_dismissed(app, words)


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
        events = pygame.event.get()
        app.navigator.running = all(event.type != pygame.QUIT for event in events)
        ui.run(app.window.surface, events, app.window.wait(), draw)
        app.window.show()
