"""A panel that is painted only when it changes. Most frames just copy its last picture."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.widgets import Box, Ui
from game.widgets.audit import DrawnText
from game.widgets.focus import Region

Paint = Callable[[Ui, Box], object]


class _Picture(NamedTuple):
    image: pygame.Surface
    regions: list[Region]
    texts: list[DrawnText]


class Still:
    """For an opaque panel. Input of any kind, the pointer or the focus make it paint afresh."""

    def __init__(self) -> None:
        self._state: object = None
        self._kept: _Picture | None = None

    def draw(self, ui: Ui, box: Box, paint: Paint, shows: object) -> None:
        """`shows` must differ whenever the panel would, input aside."""
        pointed = box.holds(ui.pointer) and not ui.input.by_keyboard
        touched = pointed or ui.focus or ui.input.held or not ui.visible
        state = None if touched else (box, ui.scale, shows)
        if state is None or state != self._state:
            # Not kept yet: a scrolling area learns its height a pass late.
            self._state, self._kept = state, None
            paint(ui, box)
        elif self._kept is None:
            self._kept = _paint_and_keep(ui, box, paint)
        else:
            ui.surface.blit(self._kept.image, ui.rect(box))
            ui._regions += self._kept.regions
            if ui.audit:
                ui.audit.texts += self._kept.texts


def _paint_and_keep(ui: Ui, box: Box, paint: Paint) -> _Picture:
    regions, texts = ui._regions, ui.audit.texts if ui.audit else []
    first_region, first_text = len(regions), len(texts)
    paint(ui, box)
    image = ui.surface.subsurface(ui.rect(box).clip(ui.surface.get_rect())).copy()
    return _Picture(image, regions[first_region:], texts[first_text:])
