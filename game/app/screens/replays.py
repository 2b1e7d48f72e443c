"""The list of recorded matches."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.screens.page import Menu, sheet
from game.app.screens.previews import Previews
from game.app.wording import clock, describe_wave
from game.recording.errors import RecordingError
from game.recording.file import read_recording
from game.recording.library import LibraryEntry
from game.recording.recording import Summary
from game.recording.session import Session
from game.widgets import Box, Stack, Ui, button, scroll_list, theme

if TYPE_CHECKING:
    from game.app.app import App

_OUTCOMES = {
    "won": ("Victory", "star", theme.GOOD),
    "lost": ("Defeat", "skull", theme.BAD),
    "stopped": ("Unfinished", "clock", theme.FOCUS),
}


class ReplayScreen(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._previews = Previews(app.art)
        self._entries = app.keeper.library.replays()

    def draw(self, ui: Ui) -> None:
        with self.page(ui, "Replays") as (top, body):
            hint = "Drop a recording on the window to watch it."
            ui.text(top, hint, theme.NOTE, align="right")
            if not self._entries:
                self._nothing_yet(ui, sheet(ui, body.centered(520, 280)))
            with scroll_list(ui, "replays", body, len(self._entries), 88) as rows:
                for index, row in rows:
                    self._row(ui, row.cut_bottom(8)[1], index, self._entries[index])

    def _nothing_yet(self, ui: Ui, room: Box) -> None:
        stack = Stack(room, gap=6)
        ui.picture(stack.take(140), partial(self.app.art.enemy, "blob"))
        ui.text(stack.take(40), "Nothing to watch yet", theme.TITLE, align="center")
        words = "Every match is recorded. Watch it again, and take over at any moment."
        ui.paragraph(stack.rest, words, color=theme.DIM, align="center")

    def _row(self, ui: Ui, box: Box, index: int, entry: LibraryEntry) -> None:
        summary = entry.summary
        ui.panel(box, theme.PANEL, 14, border=theme.RAISED)
        picture, rest = box.inset(8).cut_left(112, gap=14)
        if level := self.app.content.levels.get(summary.level):
            self._previews.draw(ui, picture, summary.level, level)
        else:
            ui.picture(picture.inset(8), self.icon("crystal"))
        actions, rest = rest.cut_right(250, gap=16)
        names, rest = rest.cut_left(rest.w * 0.4, gap=12)
        name, terms = names.inset(0, 6).rows(2)
        ui.text(name, summary.level_name, theme.HEADING)
        ui.text(terms, f"{entry.written:%d %b %Y, %H:%M} · {_terms(summary)}", theme.NOTE)
        outcome, progress, score = rest.columns(3, gap=8)
        word, icon, color = _OUTCOMES[summary.outcome]
        mark, words = outcome.cut_left(26, gap=6)
        ui.picture(mark, self.icon(icon))
        ui.text(words, word, theme.LABEL, color)
        self.figure(ui, progress.inset(0, 4), clock(summary.ticks), describe_wave(summary))
        self.figure(ui, score.inset(0, 4), "Score", f"{summary.score:,}", theme.TP)
        resume, watch = actions.inset(4, 10).columns(2, gap=8)
        if summary.outcome == "stopped" and button(ui, resume, "Play on", id=f"resume:{index}"):
            self._resume(ui, entry)
        if button(
            ui, watch, "Watch", id=f"watch:{index}", color=theme.TP, icon="play", default=not index
        ):
            self.app.watch(entry.path)

    def _resume(self, ui: Ui, entry: LibraryEntry) -> None:
        try:
            self.app.play(Session.resume(read_recording(entry.path)), paused=True)
        except RecordingError as error:
            ui.refuse(f"{error}.")


def _terms(summary: Summary) -> str:
    marks = {
        summary.difficulty: True,
        "endless": summary.endless,
        "sandbox": summary.sandbox,
        "practice": summary.practice,
        "a bot's": summary.bot_played,
    }
    return " · ".join(mark for mark, applies in marks.items() if applies)
