"""Whatever the HUD lays over the board turns see-through while there are slimes under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.app.match.model import MatchInfo
from game.sim.queries import living_enemies
from game.widgets import Box, Ui

_MARGIN = 0.3
"""The tiles that are allowed round a slime for its hat and its health bar."""
_FADE_SECONDS = 0.2
_LOOK_PERIOD = 0.2


class SeeThrough:
    """Fades one piece of the HUD while slimes are under it, by up to `sheerest` (0 to 1)."""

    def __init__(self, info: MatchInfo, sheerest: float = 0.6) -> None:
        self._info = info
        self._sheerest = sheerest
        self._sheer = 0.0
        """How much of the board shows through."""
        self._hides = False
        self._next_look = 0.0

    @contextmanager
    def over(self, ui: Ui, box: Box) -> Iterator[None]:
        """Makes whatever is drawn in `box` inside this block see-through when it hides slimes."""
        rect = ui.rect(box).clip(ui.surface.get_rect())
        if ui.visible:
            if ui.time >= self._next_look:
                self._next_look = ui.time + _LOOK_PERIOD
                self._hides = _hides_slimes(ui, self._info, box)
            step = (1 if self._hides else -1) * self._sheerest * ui.dt / _FADE_SECONDS
            self._sheer = min(self._sheerest, max(0, self._sheer + step))
        board = ui.surface.subsurface(rect).copy() if ui.visible and self._sheer else None
        yield
        if board:
            board.set_alpha(round(255 * self._sheer))
            ui.surface.blit(board, rect)


def _hides_slimes(ui: Ui, info: MatchInfo, box: Box) -> bool:
    enemies, camera, rect = living_enemies(info.world), info.view.camera, ui.rect(box)
    offsets = enemies.position - camera.point(rect.center)
    reach = enemies.radius + _MARGIN
    level_with = abs(offsets.imag) < reach + rect.h / camera.scale / 2
    in_line = abs(offsets.real) < reach + rect.w / camera.scale / 2
    return bool((level_with & in_line).any())
