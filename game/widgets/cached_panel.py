"""A panel that is painted only when it changes. Most frames just copy its last picture."""

from collections.abc import Callable

import pygame

from game.widgets import focus, theme
from game.widgets.audit import DrawnText
from game.widgets.box import Box
from game.widgets.focus import Region
from game.widgets.theme import Color
from game.widgets.tips import TipSource
from game.widgets.ui import TIP_DELAY, Ui

Paint = Callable[[Ui, Box], object]

PERIOD = 1 / 12
"""The seconds for which a panel's picture is shown although its figures have changed."""
_SETTLING = (0, 0, TIP_DELAY + 0.01)
"""Input is answered at once, in the next frame, when a scrolling area has learnt its height, and
once more when a tip is due."""


def take_repaint_slot(ui: Ui) -> bool:
    """Uses up this frame's one repaint, and says whether it was free.

    There is only one, so that the panels do not all make the same frame late. Call this in a
    frame that is late already, to make panels whose figures have changed wait.
    """
    return ui.first_in_frame("repaint")


class CachedPanel:
    """Keeps an opaque panel's picture. It shows input at once, and other changes in a moment."""

    def __init__(self, background: Color | None = None) -> None:
        self._background = background
        self._picture = pygame.Surface((0, 0))
        self._regions: list[Region] = []
        self._tip: tuple[TipSource, Box] | None = None
        self._texts: list[DrawnText] = []
        self._shows: object = None
        self._painted_at = self._waited = 0.0
        self._handling: object = None
        self._repaints: list[float] = []

    def draw(self, ui: Ui, box: Box, paint: Paint, shows: object) -> None:
        """Draws the panel. `shows` must differ whenever the panel would, input aside.

        `paint` must cover `box`, unless the panel has a background.
        """
        if not ui.visible:
            self._handling = None
            paint(ui, box)
        elif self._answers_input(ui, box) or (shows != self._shows and self._is_due(ui)):
            self._paint_and_keep(ui, box, paint)
            self._shows = shows
        else:
            self._show(ui, box)

    def _answers_input(self, ui: Ui, box: Box) -> bool:
        state = ui.input
        pointed = self._pointed(ui) if box.holds(ui.pointer) else None
        handling = box, ui.scale, pointed, state.focus, state.held, state.modal, theme.palette
        dragged = state.held and any(region.id == state.held for region in self._regions)
        if dragged or handling != self._handling:
            self._handling, self._repaints = handling, [ui.time + wait for wait in _SETTLING]
        if not self._repaints or ui.time < self._repaints[0]:
            return False
        del self._repaints[0]
        return True

    def _pointed(self, ui: Ui) -> object:
        """Gives everything about the pointer that can change the picture."""
        return ui.pointer, focus.under(ui.input.regions, ui.pointer)

    def _is_due(self, ui: Ui) -> bool:
        if ui.time - self._painted_at < PERIOD:
            return False
        # There may be more busy panels than slots, and those drawn last would never get one.
        self._waited += ui.dt
        return take_repaint_slot(ui) or self._waited >= PERIOD

    def _paint_and_keep(self, ui: Ui, box: Box, paint: Paint) -> None:
        earlier_tip, first_region, first_text = ui.tip, len(ui.regions), len(ui.audit or [])
        if self._background:
            ui.fill(box, self._background)
        paint(ui, box)
        self._regions, self._texts = ui.regions[first_region:], (ui.audit or [])[first_text:]
        self._tip = None if ui.tip is earlier_tip else ui.tip
        self._keep(ui, box, ui.surface)

    def _keep(self, ui: Ui, box: Box, painted: pygame.Surface) -> None:
        rect, self._painted_at, self._waited = ui.rect(box), ui.time, 0
        if self._picture.size != rect.size:
            self._picture = pygame.Surface(rect.size, 0, ui.surface)
        self._picture.blit(painted, (0, 0), rect)

    def _show(self, ui: Ui, box: Box) -> None:
        ui.surface.blit(self._picture, ui.rect(box))
        ui.regions += self._regions
        if self._tip:
            ui.show_tip(*self._tip)
        if ui.audit is not None:
            ui.audit += self._texts
