"""The editors' screen: the bar of buttons, one of the two pages, and the line of problems."""

from functools import partial
from pathlib import Path, PurePath
from typing import Literal

from game.app.key_bindings import KeyBindings, key_name
from game.app.navigator import NEW_LEVEL, Navigator
from game.app.screen import Screen
from game.app.wording import sentences
from game.app.workshop.before_and_after import BeforeAndAfter
from game.app.workshop.editor import dialogs
from game.app.workshop.editor.files.draft import Draft
from game.app.workshop.editor.map.page import MapPage
from game.app.workshop.editor.waves.page import WavePage
from game.app.workshop.editor.waves.sharing_text import who_shares
from game.app.workshop.editor.workbench import Workbench
from game.content.definitions.levels import Level
from game.content.editing.drafts import FileKind
from game.content.editing.new_level import STARTING_MAP, suggested_name
from game.content.problems import printable
from game.view.art import Art
from game.view.terrain import preview
from game.widgets import Box, Stack, Tip, Ui, button, glyph, tabs, theme
from game.widgets.input import key_label

_TOP, _FOOT = 56, 34
_PAGES: tuple[FileKind, ...] = ("levels", "waves")
_BACKDROP = Level.model_construct(name="", map=STARTING_MAP)


class EditorScreen(Screen):
    """Shows the workbench's level. Its argument is a level's key, or `NEW_LEVEL`.

    It is kept while a test is played, so that the editor is as it was on coming back.
    """

    map_page: MapPage
    wave_page: WavePage

    def __init__(
        self,
        workbench: Workbench,
        navigator: Navigator,
        art: Art,
        keys: KeyBindings,
        played: BeforeAndAfter,
    ):
        self.workbench, self._navigator, self._art, self._keys = workbench, navigator, art, keys
        self._played = played
        self._paged: Draft | None = None
        self._new_name: str | None = None
        self._packed: Path | None = None
        self._is_leaving = False
        self.is_testing = False
        """Whether the open match is a test of the level."""

    def take_argument(self, argument: str) -> None:
        self.is_testing = False
        if argument == NEW_LEVEL:
            self.workbench.draft, self._new_name = None, suggested_name()
        elif argument:
            self.workbench.open(argument)

    def update(self, dt: float) -> None:
        if self.workbench.draft:
            self.workbench.update(self.workbench.draft)

    def close(self) -> None:
        self.workbench.keep_unsaved()

    def draw(self, ui: Ui) -> None:
        if not (draft := self.workbench.draft):
            ui.plot(ui.screen, partial(preview, self._art, _BACKDROP))
            if self._new_name is not None:
                self._new_name = dialogs.ask_for_name(ui, self.workbench, self._new_name)
            return
        if draft is not self._paged:
            self._paged, self.map_page = draft, MapPage(draft, self._art)
            self.wave_page = WavePage(draft, self._art, self.workbench.difficulty, self._played)
        top, room = ui.screen.cut_top(_TOP)
        foot, room = room.cut_bottom(_FOOT)
        ui.toasts.room = room.cut_top(room.h - 190 if draft.cursor.page == "waves" else 40)[1]
        level, waves, hint = draft.reading.level, draft.reading.waves, ""
        if draft.cursor.page == "levels" and level:
            self.map_page.draw(ui, room, level)
            hint = self.map_page.hint
        elif draft.cursor.page == "waves" and waves:
            self.wave_page.draw(ui, room, waves)
            hint = self.wave_page.hint
        else:
            _draw_unreadable(ui, room, draft)
        self._draw_top(ui, top, draft)
        _draw_foot(ui, foot, draft, hint)
        self._draw_dialogs(ui, draft)

    def draw_way_back(self, ui: Ui, room: Box) -> None:
        """Offers the way from a test back to the editor. Call it over every screen."""
        controller = self._navigator.controller
        self.is_testing &= controller is not None or self._navigator.state == "editor"
        if not (self.is_testing and controller):
            return
        controller.session.mark_practice()  # A restart would make it count again.
        if self._navigator.state not in ("playing", "paused", "results"):
            return
        place, key = room.inset(10).cut_top(34)[0].cut_right(170)[0], self._keys.label("test_level")
        with ui.floating(place):
            pressed = button(
                ui, place, "Back to the editor", icon="pencil", color=theme.FOCUS, hotkey=key
            )
        if pressed or self._keys.pressed(ui, "test_level"):
            self._navigator.act("leave", "editor")

    def _draw_top(self, ui: Ui, box: Box, draft: Draft) -> None:
        ui.fill(box, theme.INK)
        row, bench = box.inset(10, 7), self.workbench
        key = key_name(ui.key) if ui.key and not ui.input.held else ""
        back, row = row.cut_left(92, gap=12)
        pages, row = row.cut_left(200, gap=14)
        test, row = row.cut_right(172, gap=8)
        pack, row = row.cut_right(96, gap=8)
        save, row = row.cut_right(96, gap=16)
        history, title = row.cut_right(92, gap=12)
        if button(ui, back, "Back", icon="left", hotkey="Esc") or key == "escape":
            self._is_leaving = True
        page = _PAGES.index(draft.cursor.page)
        tips = [Tip("The map", hotkey="1"), Tip("The waves", hotkey="2")]
        page = tabs(ui, "page", pages, ["Map", "Waves"], page, tips=tips)
        draft.cursor = draft.cursor._replace(page=_PAGES[{"1": 0, "2": 1}.get(key, page)])
        _draw_title(ui, title, draft)
        _draw_history(ui, history, draft, "ctrl+y" if key == "ctrl+z" and ui.shift else key)
        label, color = ("Save", theme.TP) if draft.unsaved else ("Saved", None)
        icon = None if draft.unsaved else "check"
        tip = "Changes only the lines that you have edited."
        pressed = button(
            ui, save, label, id="save", icon=icon, color=color, tip=tip, hotkey=key_label("ctrl+s")
        )
        if pressed or key == "ctrl+s":
            bench.save()
        tip = "Saves, and writes the level's mod as one zip to give to a friend."
        if button(ui, pack, "Pack", icon="parcel", tip=tip):
            self._packed = bench.pack(draft)
        label, hotkey = f"Test wave {draft.cursor.wave + 1}", self._keys.label("test_level")
        tip = "Saves, and plays from this wave with the coins that the earlier ones would pay."
        pressed = button(
            ui, test, label, id="test", icon="play", color=theme.GOOD, tip=tip, hotkey=hotkey
        )
        if pressed or self._keys.pressed(ui, "test_level"):
            self.is_testing = bench.test(draft)

    def _draw_dialogs(self, ui: Ui, draft: Draft) -> None:
        if draft.conflicts:
            dialogs.ask_about_conflict(ui, self.workbench, draft)
        elif self._packed:
            self._packed = None if dialogs.tell_of_zip(ui, self._packed) else self._packed
        elif self._is_leaving:
            self._leave(ui, draft)
        elif draft.cursor.page == "waves" and draft.reading.waves:
            self.wave_page.draw_dialogs(ui)

    def _leave(self, ui: Ui, draft: Draft) -> None:
        answer = "Discard"
        if draft.unsaved and draft.first_error():
            text = "These edits have an error, so they cannot be saved. They can wait here for you."
            answers = "Discard", "Stay", "Keep for later"
            answer = dialogs.ask(ui, "Not saved", text, answers, escape="Stay")
        elif draft.unsaved:
            text, answers = "This level has edits that are not saved.", ("Discard", "Stay", "Save")
            answer = dialogs.ask(ui, "Save first?", text, answers, escape="Stay")
        self._is_leaving = not answer
        if answer not in ("", "Stay") and (answer != "Save" or self.workbench.save()):
            self.workbench.leave(keeps_unsaved=answer == "Keep for later")


def _draw_title(ui: Ui, box: Box, draft: Draft) -> None:
    level, file = draft.reading.level, draft.on_disk[draft.cursor.page]
    name, place = box.cut_top(24)
    ui.text(name, level.name if level else draft.key, theme.HEADING, may_cut=True)
    where = "/".join(PurePath(file.target).parts[-3:])
    note = f"A save makes a copy: {where}" if file.path != file.target else where
    players = draft.home.reader.levels_playing(file.key) if draft.cursor.page == "waves" else []
    if others := [key for key in players if key != draft.key]:
        note += f", which {', '.join(others)} plays too"
    ui.text(place, printable(note), theme.NOTE._replace(size=12), may_cut=True)
    ui.interact("editor:file", box, tip=printable(str(file.target)), focusable=False)


def _draw_history(ui: Ui, box: Box, draft: Draft, key: str) -> None:
    keys: dict[Literal["undo", "redo"], str] = {"undo": "ctrl+z", "redo": "ctrl+y"}
    for place, (way, hotkey) in zip(box.columns(2, gap=6), keys.items(), strict=True):
        steps = draft.steps[way]
        tip = Tip(f"{way.title()} {steps[-1].label if steps else ''}", hotkey=key_label(hotkey))
        nothing = "" if steps else f"There is nothing to {way}."
        if button(ui, place, id=way, icon=way, tip=tip, disabled=nothing) or key == hotkey:
            draft.go(way)


def _draw_foot(ui: Ui, box: Box, draft: Draft, hint: str) -> None:
    """Says who else the last edit changed, or else what is wrong, or else what can be done."""
    ui.fill(box, theme.INK)
    ui.fill(box.cut_top(1)[0], theme.RAISED)
    mark, words = box.inset(12, 4).cut_left(18, gap=8)
    problems = draft.problems
    if draft.reached.paths:
        text = f"That also changed {who_shares(draft.reached)}."
        words, rest = words.cut_left(min(words.w - 140, ui.text_width(text, theme.SMALL) + 4), 10)
        icon, color, tip = "link", theme.XP, "Takes it back for the others."
        if button(ui, rest.cut_left(130)[0], "Only this one", color=color, tip=tip):
            draft.redo_alone()
    elif problems:
        lines = [
            f"{_place_of(each.file, each.line)}  {sentences(each.message)}" for each in problems
        ]
        more = f"  (+{len(lines) - 1} more)" * (len(lines) > 1)
        text, icon = sentences(problems[0].message) + more, "alert"
        color = theme.BAD if problems[0].severity == "error" else theme.TP
        ui.interact("editor:problems", words, tip=printable("\n".join(lines)), focusable=False)
    else:
        text, icon, color = hint, "check", theme.DIM
    ui.picture(mark.centered(16, 16), glyph(icon, theme.GOOD if icon == "check" else color))
    ui.text(words, printable(text), theme.SMALL, color, may_cut=True)


def _draw_unreadable(ui: Ui, room: Box, draft: Draft) -> None:
    ui.fill(room, theme.PANEL)
    stack = Stack(room.centered(min(760, room.w - 40), 300), gap=10)
    ui.text(stack.take(36), "This file cannot be read", theme.TITLE)
    note = "Mend it in a text editor, and it will be back here as you save. Or press Undo."
    ui.text(stack.take(22), note, theme.BODY, theme.DIM)
    for problem in draft.problems[:4]:
        text = printable(f"{_place_of(problem.file, problem.line)}  {problem.message}")
        ui.paragraph(stack.take(42), text, color=theme.BAD, may_cut=True)


def _place_of(file: str, line: int) -> str:
    return f"{'/'.join(PurePath(file).parts[-2:])}:{line}"
