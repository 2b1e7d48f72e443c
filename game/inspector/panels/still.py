"""A panel's picture, kept from frame to frame while nothing in it changes."""

from collections.abc import Callable, Hashable

import pygame

from game.widgets import Box, Ui
from game.widgets.audit import DrawnText


class Still:
    """The dock's figures change three times a second, and drawing them is most of its cost."""

    def __init__(self) -> None:
        self._shows: Hashable = None
        self._picture = pygame.Surface((0, 0))
        self._texts: list[DrawnText] = []

    def draw(self, ui: Ui, box: Box, state: Hashable, draw: Callable[[], None]) -> None:
        """`draw` must cover `box`, and look the same for the same `state` and input."""
        if not ui.visible:
            self._shows = None
            draw()
            return
        rect = ui.rect(box).clip(ui.surface.get_rect())
        pointer = ui.pointer if box.holds(ui.pointer) or ui.input.held else None
        shows = state, tuple(rect), ui.scale, pointer, ui.focus
        texts = ui.audit.texts if ui.audit else []
        if shows == self._shows:
            ui.surface.blit(self._picture, rect)
            texts += self._texts
            # Its widgets must still be there to take the next click.
            ui.visible = False
            draw()
            ui.visible = True
            return
        first = len(texts)
        draw()
        self._shows, self._texts = shows, texts[first:]
        if self._picture.size != rect.size:
            self._picture = pygame.Surface(rect.size, 0, ui.surface)
        self._picture.blit(ui.surface, (0, 0), rect)
