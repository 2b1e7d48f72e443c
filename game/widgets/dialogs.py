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


def draw_question(ui: Ui) -> None:
    """Draws the question that `Ui.ask` has put, if there is one, and acts on its answer.

    Enter cancels, as does Esc, so that no run of stray keys can consent.
    """
    if not (question := ui.question):
        return
    with dialog(ui, question.title, 500, 160 + ui.paragraph_height(question.warning, 452)) as room:
        buttons, words = room.cut_bottom(46, gap=12)
        ui.paragraph(words, question.warning, color=theme.DIM, align="center")
        left, right = buttons.columns(2, gap=12)
        cancel = button(ui, left, "Cancel", id="confirm:no", color=theme.TP, default=True)
        if cancel or ui.take_key(pygame.K_ESCAPE):
            ui.question = None
        if button(ui, right, question.yes, id="confirm:yes", text_color=theme.BAD):
            ui.question = None
            question.then()
