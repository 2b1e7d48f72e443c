"""The list of recorded matches."""

from dataclasses import dataclass
from functools import partial

from game.app.screens.level_thumbnails import draw_thumbnail
from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.wording import applicable, clock, describe_wave
from game.control.loaded_config import LoadedConfig
from game.recording.library import LibraryEntry
from game.recording.recording import Summary
from game.widgets import Box, Stack, Ui, button, scroll_list, theme

_OUTCOMES = {
    "won": ("Victory", "star"),
    "lost": ("Defeat", "skull"),
    "stopped": ("Unfinished", "clock"),
}


@dataclass(eq=False)
class ReplayScreen(Menu):
    """The list of recordings, each of which can be watched or played on."""

    config: LoadedConfig
    entries: list[LibraryEntry]

    def draw(self, ui: Ui) -> None:
        with self.page(ui, "Replays") as (top, body):
            hint = "Drop a recording on the window to watch it."
            ui.text(top, hint, theme.NOTE, align="right")
            if not self.entries:
                self._nothing_yet(ui, sheet(ui, body.centered(520, 280)))
            with scroll_list(ui, "replays", body, len(self.entries), 88) as rows:
                for index, row in rows:
                    self._row(ui, row.cut_bottom(8)[1], index, self.entries[index])

    def _nothing_yet(self, ui: Ui, room: Box) -> None:
        stack = Stack(room, gap=6)
        ui.picture(stack.take(140), partial(self.art.enemy, "blob"))
        ui.text(stack.take(40), "Nothing to watch yet", theme.TITLE, align="center")
        words = "Every match is recorded. Watch it again, and take over at any moment."
        ui.paragraph(stack.rest, words, color=theme.DIM, align="center")

    def _row(self, ui: Ui, box: Box, index: int, entry: LibraryEntry) -> None:
        summary = entry.summary
        ui.panel(box, theme.PANEL, 14, border=theme.RAISED)
        picture, rest = box.inset(8).cut_left(112, gap=14)
        if level := self.config.content.levels.get(summary.level):
            draw_thumbnail(ui, self.art, picture, summary.level, level)
        else:
            ui.picture(picture.inset(8), self.icon("crystal"))
        actions, rest = rest.cut_right(250, gap=16)
        names, rest = rest.cut_left(rest.w * 0.4, gap=12)
        name, terms = names.inset(0, 6).rows(2)
        ui.text(name, summary.level_name, theme.HEADING)
        ui.text(terms, f"{entry.written:%d %b %Y, %H:%M} · {_terms(summary)}", theme.NOTE)
        outcome, progress, score = rest.columns(3, gap=8)
        word, icon = _OUTCOMES[summary.outcome]
        color = {"won": theme.GOOD, "lost": theme.BAD}.get(summary.outcome, theme.FOCUS)
        mark, words = outcome.cut_left(26, gap=6)
        ui.picture(mark, self.icon(icon))
        ui.text(words, word, theme.LABEL, color)
        draw_figure(ui, progress.inset(0, 4), clock(summary.ticks), describe_wave(summary))
        draw_figure(ui, score.inset(0, 4), "Score", f"{summary.score:,}", theme.TP)
        resume, watch = actions.inset(4, 10).columns(2, gap=8)
        if summary.outcome == "stopped" and button(ui, resume, "Play on", id=f"resume:{index}"):
            self.navigator.open_recording(entry.path, resume=True)
        if button(
            ui, watch, "Watch", id=f"watch:{index}", color=theme.TP, icon="play", default=not index
        ):
            self.navigator.open_recording(entry.path)


def _terms(summary: Summary) -> str:
    marks = {
        summary.difficulty: True,
        "endless": summary.endless,
        "challenge": summary.challenge,
        "daily": summary.daily,
        "sandbox": summary.sandbox,
        "practice": summary.practice,
        "a bot's": summary.bot_played,
    }
    return " · ".join(applicable(marks))
