"""Panels that ask for an answer before anything else."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.widgets import theme
from game.widgets.box import Box
from game.widgets.buttons import button
from game.widgets.ui import Ui


@contextmanager
def dialog(ui: Ui, title: str, width: float, height: float) -> Iterator[Box]:
    """A modal panel in the middle of the screen. Gives the room under its title."""
    with ui.modal():
        frame = ui.screen.centered(min(width, ui.screen.w - 24), min(height, ui.screen.h - 24))
        ui.panel(frame.moved(0, 6), "#0b0f18", 20)
        ui.panel(frame, theme.PANEL, 20, border=theme.LINE)
        heading, room = frame.inset(24, 20).cut_top(40, gap=12)
        ui.text(heading, title, theme.TITLE, align="center")
        yield room


def confirm(ui: Ui, title: str, text: str, yes: str) -> bool | None:
    """Asks a question. None until it is answered; Esc says no."""
    with dialog(ui, title, 500, 160 + ui.paragraph_height(text, 452)) as room:
        buttons, words = room.cut_bottom(46, gap=12)
        ui.paragraph(words, text, color=theme.DIM, align="center", may_cut=True)
        left, right = buttons.columns(2, gap=12)
        if button(ui, left, "Cancel", id="confirm:no") or ui.take_key(pygame.K_ESCAPE):
            return False
        if button(ui, right, yes, id="confirm:yes", color=theme.TP, default=True):
            return True
    return None
