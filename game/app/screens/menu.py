"""The frame that every menu page shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

import pygame

from game.app.navigator import Navigator
from game.app.screen import Screen
from game.view.art import Art
from game.widgets import Box, Picture, Ui, button, theme

CHOSEN = "#2c4470"
"""The colour of a card that is chosen or owned, which has a gold border too."""
_LARGEST = (1360, 800)
_SHADOW = "#0b0f18"


@dataclass(eq=False)
class Menu(Screen):
    """A screen that is drawn over a backdrop: the paused match, or else the bot's demo."""

    navigator: Navigator
    art: Art
    backdrop: Screen

    def update(self, dt: float) -> None:
        if self.navigator.controller is None:
            self.backdrop.update(dt)

    def icon(self, name: str) -> Picture:
        """The picture of that name among the icons."""
        return icon(self.art, name)

    @contextmanager
    def page(self, ui: Ui, title: str) -> Iterator[tuple[Box, Box]]:
        """Draws the heading and the Back button, and gives the rest of the top row and the body."""
        ui.backdrop(self.backdrop.draw)
        with ui.modal(shade=0.97 if self.navigator.controller else 0.86):
            whole = ui.screen.centered(min(ui.screen.w, _LARGEST[0]), min(ui.screen.h, _LARGEST[1]))
            top, body = whole.inset(24, 18).cut_top(44, gap=14)
            back, top = top.cut_left(104, gap=18)
            heading, top = top.cut_left(ui.text_width(title, theme.TITLE) + 4, gap=24)
            ui.text(heading, title, theme.TITLE)
            yield top, body
            self.back_button(ui, back)

    def back_button(self, ui: Ui, box: Box) -> None:
        pressed = button(ui, box, "Back", icon="left", hotkey="Esc")
        if pressed or ui.take_key(pygame.K_ESCAPE):
            self.navigator.act("back")


def draw_figure(ui: Ui, box: Box, label: str, figure: str, color: str = theme.TEXT) -> None:
    """Draws a tile with one large figure over its label."""
    ui.panel(box, theme.INK, 10)
    below, above = box.inset(3, 6).cut_bottom(18)
    ui.text(above, figure, theme.HEADING, color, "center")
    ui.text(below, label, theme.NOTE._replace(size=12), align="center")


def sheet(ui: Ui, box: Box) -> Box:
    """Draws a raised panel, and gives the room inside it."""
    ui.panel(box.cut_bottom(40)[0].moved(0, 4), _SHADOW, 16)
    ui.panel(box, theme.PANEL, 16, border=theme.RAISED)
    return box.inset(18, 16)


def icon(art: Art, name: str) -> Picture:
    """The picture of that name among the icons."""
    return partial(art.picture, f"icons/{name}")


def draw_stars(ui: Ui, art: Art, box: Box, earned: int, most: int) -> None:
    """Draws a row of stars in the middle of the box. Those not earned are hollow."""
    side = min(box.h, box.w / max(1, most))
    for number, place in enumerate(box.centered(side * most, side).columns(most)):
        ui.picture(place, icon(art, "star" if number < earned else "star_empty"))


def draw_star_count(ui: Ui, art: Art, box: Box, words: str) -> None:
    """Draws a pill with a star and a count."""
    ui.panel(box.inset(0, 2), theme.PANEL, 20, border=theme.RAISED)
    star, room = box.inset(12, 8).cut_left(28, gap=4)
    ui.picture(star, icon(art, "star"))
    ui.text(room, words, theme.LABEL, theme.TP, "center")
