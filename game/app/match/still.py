"""A panel that is painted only when it changes. Most frames just copy its last picture."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.widgets import Box, Ui
from game.widgets.audit import DrawnText
from game.widgets.focus import Region
from game.widgets.tips import TipSource
from game.widgets.ui import TIP_DELAY

Paint = Callable[[Ui, Box], object]

_PERIOD = 1 / 12
"""Seconds for which a picture serves although its figures have moved on."""


class _Turns:
    """Lets one panel be repainted in a frame, so that they do not all make the same frame late."""

    def __init__(self) -> None:
        self._taken_at = -1.0

    def take(self, now: float) -> bool:
        free, self._taken_at = now != self._taken_at, now
        return free


class _Picture(NamedTuple):
    image: pygame.Surface
    regions: list[Region]
    tip: tuple[TipSource, Box] | None
    texts: list[DrawnText]
    shows: object
    time: float


class Still:
    """For an opaque panel. It is painted afresh for as long as the player is handling it."""

    def __init__(self) -> None:
        self._kept: _Picture | None = None
        self._setting: object = None
        self._calm_from = 0.0

    def draw(self, ui: Ui, box: Box, paint: Paint, shows: object) -> None:
        """`shows` must differ whenever the panel would, input aside."""
        pointer = ui.pointer if box.holds(ui.pointer) else None
        setting = box, ui.scale, pointer, ui.focus, ui.input.held, ui.input.modal
        if setting != self._setting or not ui.visible:
            # Tips and scrolling areas take a moment to settle.
            self._setting, self._kept, self._calm_from = setting, None, ui.time + TIP_DELAY
        kept = self._kept
        if ui.time <= self._calm_from:
            paint(ui, box)
        elif kept is None or (shows != kept.shows and _is_due(ui, kept)):
            self._kept = _paint_and_keep(ui, box, paint, shows)
        else:
            _show(ui, box, kept)


def _is_due(ui: Ui, kept: _Picture) -> bool:
    if ui.time - kept.time < _PERIOD:
        return False
    # After a long frame, waiting for the next would show.
    return ui.memory("still:turns", _Turns).take(ui.time) or ui.dt >= _PERIOD


def _paint_and_keep(ui: Ui, box: Box, paint: Paint, shows: object) -> _Picture:
    regions, earlier_tip, texts = ui.regions, ui.tip, ui.audit.texts if ui.audit else []
    first_region, first_text = len(regions), len(texts)
    paint(ui, box)
    image = ui.surface.subsurface(ui.rect(box).clip(ui.surface.get_rect())).copy()
    tip = None if ui.tip is earlier_tip else ui.tip
    return _Picture(image, regions[first_region:], tip, texts[first_text:], shows, ui.time)


def _show(ui: Ui, box: Box, kept: _Picture) -> None:
    ui.surface.blit(kept.image, ui.rect(box))
    ui.regions += kept.regions
    if kept.tip:
        ui.show_tip(*kept.tip)
    if ui.audit:
        ui.audit.texts += kept.texts
