"""A panel too costly to paint in one frame. Its next picture is made out of sight, bit by bit."""

from collections.abc import Iterator
from time import perf_counter

import pygame

from game.widgets import focus
from game.widgets.box import Box
from game.widgets.cached_panel import PERIOD, CachedPanel, Paint
from game.widgets.canvas import Canvas, DrawCall
from game.widgets.ui import Ui

_SHARE = 0.05
"""The share of a frame's time to paint for, so that a picture takes as long at any frame rate."""
_PATIENCE = 0.25
"""Seconds after which the rest is drawn at once, so that a slow machine's figures still move."""


class IncrementalPanel(CachedPanel):
    """A panel that shows its old picture, with its widgets, until the new one is whole.

    The pointer repaints it only by coming to another region, or within one that `tracks` it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._figures: object = None
        self._work: Iterator[None] | None = None
        self._seen_at = 0.0

    def draw(self, ui: Ui, box: Box, paint: Paint, shows: object, figures: object = None) -> None:
        """Draws the panel. Input and `shows` are answered at once, and `figures` gradually."""
        if not ui.visible:
            super().draw(ui, box, paint, shows)
            return
        behind = self._work or figures != self._figures
        # After a long frame, or a while out of sight, the old picture is too old to serve.
        late, self._seen_at = behind and ui.time - self._seen_at >= PERIOD, ui.time
        if self._answers_input(ui, box) or shows != self._shows or late:
            self._paint_and_keep(ui, box, paint)
            self._shows, self._figures, self._work = shows, figures, None
            return
        # The pause between two pictures is what lets another panel be repainted.
        rested = ui.time - self._painted_at >= PERIOD
        if behind and rested and ui.first_in_frame("incremental repaint"):
            if self._work is None:
                self._figures, self._work = figures, self._repaint(ui, box, paint)
            next(self._work, None)
        self._show(ui, box)

    def _pointed(self, ui: Ui) -> object:
        under = focus.under(ui.input.regions, ui.pointer)
        tracked = any(region.tracks and region.id == under for region in self._regions)
        return under, tracked and ui.pointer, ui.input.by_keyboard, ui.pointer_left_over

    def _repaint(self, ui: Ui, box: Box, paint: Paint) -> Iterator[None]:
        """Paints the next picture out of sight. Each `yield` ends a frame's work."""
        # The figures may have changed in this very frame, and that has had its cost.
        yield
        with ui.aside(), ui.recording() as calls:
            paint(ui, box)
            regions, tip = ui.regions, ui.tip
        yield
        offscreen = _offscreen(ui)
        yield from _replay(ui, offscreen, calls)
        self._regions, self._tip, self._work = regions, tip, None
        self._texts = offscreen.audit or []
        self._keep(ui, box, offscreen.surface)


def _offscreen(ui: Ui) -> Canvas:
    """A canvas like `ui`, out of sight. Panels do not overlap, so all share one surface."""
    spare = ui.memory("incremental panel:surface", lambda: [pygame.Surface((0, 0))])
    if spare[0].size != ui.surface.size:
        spare[0] = pygame.Surface(ui.surface.size, 0, ui.surface)
    offscreen = Canvas()
    offscreen.interface_scale, offscreen.audit = (
        ui.interface_scale,
        None if ui.audit is None else [],
    )
    # A subsurface has a clip of its own, which another panel's turn cannot change.
    offscreen.attach(spare[0].subsurface(spare[0].get_rect()))
    return offscreen


def _replay(ui: Ui, offscreen: Canvas, calls: list[DrawCall]) -> Iterator[None]:
    deadline, waited = perf_counter() + _SHARE * ui.dt, 0.0
    for call in calls:
        offscreen.replay(call)
        if waited < _PATIENCE and perf_counter() > deadline:
            yield
            deadline, waited = perf_counter() + _SHARE * ui.dt, waited + ui.dt
