"""Tells the player that a replay from another release does not go as it was recorded."""

from game.control.match_controller import MatchController
from game.inspector import Inspector, Mode
from game.recording.playhead import Divergence
from game.widgets import Box, Ui, button, theme

_SIZE = (660, 60)


class OldReplayNotice:
    """A strip over the board that stays until it is closed. The replay goes on under it."""

    def __init__(self, controller: MatchController, inspector: Inspector) -> None:
        self._session, self._inspector = controller.session, inspector
        self._closed = False

    @property
    def _divergence(self) -> Divergence | None:
        found = self._session.divergence
        return found if found and found.is_of_release and self._session.watching else None

    def replaces(self, notice: str) -> bool:
        """Whether it says in a player's words what that notice of the session says."""
        return self._divergence is not None and str(self._divergence) in notice

    def draw(self, ui: Ui, room: Box) -> None:
        divergence = self._divergence
        if self._closed or not divergence or self._inspector.mode is Mode.DOCKED:
            return
        width, height = _SIZE
        frame = room.inset(8).cut_bottom(height)[0].centered(min(width, room.w - 16), height)
        with ui.floating():
            ui.interact("old replay", frame, focusable=False)
            ui.panel(frame, theme.PANEL, 14, border=theme.FOCUS)
            close, rest = frame.inset(12, 10).cut_right(40, gap=8)
            show, words = rest.cut_right(180, gap=10)
            first, second = words.rows(2)
            made = f"This replay was made by release {divergence.environment.release}."
            ui.text(first, made, theme.STRONG, may_cut=True)
            differs = "It plays differently here, and is put right as it goes."
            ui.text(second, differs, theme.NOTE, may_cut=True)
            if button(ui, show, "Show what differs"):
                self._inspector.show_divergence()
            if button(ui, close, id="close old replay", icon="close", tip="Close this notice"):
                self._closed = True
