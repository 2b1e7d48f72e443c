"""The bar under a replay: where it has got to, where its waves start, and taking over."""

from game.app.key_bindings import KeyBindings
from game.app.match.model import MatchInfo
from game.app.wording import clock
from game.control.match_controller import MatchController
from game.recording.errors import RecordingError
from game.sim.units import ticks
from game.widgets import Box, Tip, Ui, bar, button, theme
from game.widgets.focus import SIDEWAYS

_NUDGE = ticks(5)
_JUST_BEGUN = ticks(2)
"""The time after a wave's start within which going back means the wave before."""
_KNOB = 16
_LABEL_GAP = 12


class ReplayBar:
    """The bar that seeks through a replay, and lets the player take it over."""

    def __init__(self, info: MatchInfo, controller: MatchController, keys: KeyBindings) -> None:
        self._info, self._controller, self._keys = info, controller, keys
        self._dragged_to: int | None = None
        """The tick under the knob. A seek may take a second, so it waits for the knob's release."""

    @property
    def dragging(self) -> bool:
        """Whether the player is holding the knob."""
        return self._dragged_to is not None

    def draw(self, ui: Ui, box: Box) -> None:
        session = self._controller.session
        pressed, roomy = self._keys.pressed, box.h > 50
        ui.fill(box, theme.INK)
        room = box.inset(10, 9) if roomy else box.inset(6, 3)
        take, room = room.cut_right(130 if roomy else 90, gap=10)
        for action, icon, step in (("previous_wave", "back", -1), ("next_wave", "step", 1)):
            place, room = room.cut_left(room.h, gap=4)
            tip = Tip(action.replace("_", " ").capitalize(), hotkey=self._keys.label(action))
            if button(ui, place, id=action, icon=icon, tip=tip) or pressed(ui, action):
                self._seek(ui, self._neighbouring_wave(step))
        time, track = room.cut_left(100, gap=4)
        position = session.match.ticks if self._dragged_to is None else self._dragged_to
        ui.text(time, f"{clock(position)} / {clock(session.length)}", theme.STRONG, align="center")
        self._draw_track(ui, track, position, labelled=roomy)
        tip = Tip(
            "Take over",
            "Play on from this moment, as practice.",
            hotkey=self._keys.label("take_over"),
        )
        taken = button(ui, take, "Take over", id="take_over", color=theme.TP, tip=tip)
        if taken or pressed(ui, "take_over"):
            self._take_over(ui)

    def _draw_track(self, ui: Ui, box: Box, position: int, *, labelled: bool) -> None:
        session = self._controller.session
        length = max(1, session.length)
        response = ui.interact("seek", box, keys=SIDEWAYS)
        track = box.centered(box.w - _KNOB, 8).moved(0, -7 if labelled else 0)
        pointed = round(min(1, max(0, (ui.pointer[0] - track.x) / track.w)) * length)
        if response.held:
            self._dragged_to = pointed
        elif self._dragged_to is not None:
            self._seek(ui, pointed if response.clicked else self._dragged_to)
        elif response.key:
            self._seek(ui, position + response.step * _NUDGE)
        if not ui.visible:
            return
        bar(ui, track, position / length, theme.FOCUS)
        free_from = 0.0
        for wave, tick in session.wave_starts:
            mark = Box(track.x + track.w * tick / length, track.y, 0, track.h).centered(2, 16)
            boss = self._info.previews.of(wave).boss
            ui.fill(mark, theme.BAD if boss else theme.TEXT if tick <= position else theme.DIM)
            if boss:
                ui.picture(mark.centered(16, 16), self._info.picture("icons/skull"))
            label = mark.centered(ui.text_width(str(wave), theme.CAPTION) + 2, 14).moved(0, 19)
            if labelled and label.x >= free_from:
                ui.text(label, str(wave), theme.CAPTION, align="center")
                free_from = label.right + _LABEL_GAP
        knob = Box(track.x + track.w * position / length, track.y, 0, track.h).centered(
            _KNOB, _KNOB
        )
        ui.panel(knob, theme.WHITE, _KNOB, border=theme.INK)
        if response.focused:
            ui.focus_ring(knob, _KNOB)
        if response.hovered or response.held:
            begun = [start.wave for start in session.wave_starts if start.tick <= pointed]
            words = f"{clock(pointed)}, wave {begun[-1]}" if begun else clock(pointed)
            ui.show_tip(words, Box(ui.pointer[0], box.y - 52, 0, 0))

    def _neighbouring_wave(self, step: int) -> int:
        session = self._controller.session
        now, starts = session.match.ticks, [start.tick for start in session.wave_starts]
        if step > 0:
            return next((tick for tick in starts if tick > now), session.length)
        return next((tick for tick in reversed(starts) if tick < now - _JUST_BEGUN), 0)

    def _seek(self, ui: Ui, tick: int) -> None:
        self._dragged_to = None
        try:
            self._controller.seek(tick)
        except RecordingError as error:
            ui.refuse(f"{error}.")

    def _take_over(self, ui: Ui) -> None:
        if self._info.match.over:
            ui.refuse("The match is over: go back a little first")
            return
        self._controller.take_over()
        ui.toast("The match is yours from here, as practice. It is paused.", "good")
