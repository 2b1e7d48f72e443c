"""Whatever the HUD lays over the board turns see-through while there are slimes under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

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

    def sheerness(self, ui: Ui, rect: Rect) -> float:
        """How much of the board should show through these pixels. Ask once in a visible pass."""
        if ui.time >= self._next_look:
            self._next_look = ui.time + _LOOK_PERIOD
            self._hides = _hides_slimes(self._info, rect)
        step = (1 if self._hides else -1) * self._sheerest * ui.dt / _FADE_SECONDS
        self._sheer = min(self._sheerest, max(0, self._sheer + step))
        return self._sheer

    @contextmanager
    def over(self, ui: Ui, box: Box) -> Iterator[None]:
        """Makes whatever is drawn in `box` inside this block see-through when it hides slimes."""
        rect = ui.rect(box).clip(ui.surface.get_rect())
        sheer = self.sheerness(ui, rect) if ui.visible else 0
        board = ui.surface.subsurface(rect).copy() if sheer else None
        yield
        if board:
            board.set_alpha(round(255 * sheer))
            ui.surface.blit(board, rect)


def _hides_slimes(info: MatchInfo, rect: Rect) -> bool:
    enemies, camera = living_enemies(info.world), info.view.camera
    offsets = enemies.position - camera.point(rect.center)
    reach = enemies.radius + _MARGIN
    level_with = abs(offsets.imag) < reach + rect.h / camera.scale / 2
    in_line = abs(offsets.real) < reach + rect.w / camera.scale / 2
    return bool((level_with & in_line).any())
