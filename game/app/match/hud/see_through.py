"""Whatever the HUD lays over the board turns see-through while there are slimes under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.app.match.interaction.selection import Selection
from game.widgets import Box, Ui

_MARGIN = 0.3
"""Tiles, for hats and health bars."""
_FADE_SECONDS = 0.2
_LOOK_PERIOD = 0.08


class SeeThrough:
    def __init__(self, hand: Selection, sheerest: float = 0.6) -> None:
        self._hand = hand
        self._sheerest = sheerest
        self._sheer = 0.0
        """How much of the board shows through."""
        self._hides = False
        self._next_look = 0.0

    @contextmanager
    def over(self, ui: Ui, box: Box) -> Iterator[None]:
        """For what is drawn in `box` inside this block."""
        rect = ui.rect(box).clip(ui.surface.get_rect())
        if ui.visible:
            if ui.time >= self._next_look:
                self._next_look = ui.time + _LOOK_PERIOD
                self._hides = _hides_slimes(ui, self._hand, box)
            step = (1 if self._hides else -1) * self._sheerest * ui.dt / _FADE_SECONDS
            self._sheer = min(self._sheerest, max(0, self._sheer + step))
        board = ui.surface.subsurface(rect).copy() if ui.visible and self._sheer else None
        yield
        if board:
            board.set_alpha(round(255 * self._sheer))
            ui.surface.blit(board, rect)


def _hides_slimes(ui: Ui, hand: Selection, box: Box) -> bool:
    enemies, camera, rect = hand.world.enemies, hand.view.camera, ui.rect(box)
    offsets = enemies.position - camera.point(rect.center)
    reach = enemies.radius + _MARGIN
    level_with = abs(offsets.imag) < reach + rect.h / camera.scale / 2
    in_line = abs(offsets.real) < reach + rect.w / camera.scale / 2
    return bool((enemies.alive & level_with & in_line).any())
