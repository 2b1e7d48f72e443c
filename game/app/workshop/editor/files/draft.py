"""A level as the editors have it: two files, what they mean, and the steps that can be undone."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from game.app.wording import sentences
from game.app.workshop.editor.files.edited_file import EditedFile
from game.app.workshop.editor.files.home import Home
from game.content.catalog import KINDS, Content, waves_key
from game.content.editing.anchors import Sharing
from game.content.editing.document import Document, EditError
from game.content.editing.drafts import FileKind, Reading
from game.content.editing.merging import merged
from game.content.problems import ContentError, Problem

Change = Callable[[Document], Document]
Files = dict[FileKind, bytes]
_MOST_STEPS = 500


class Cursor(NamedTuple):
    """What the user is looking at. Undo returns to where the change was made."""

    page: FileKind = "levels"
    wave: int = 0
    group: int = 0


class Step(NamedTuple):
    """The files as they were on the other side of one change."""

    label: str
    files: Files
    cursor: Cursor


class _LastEdit(NamedTuple):
    kind: FileKind
    label: str
    change: Change
    run: str
    start: Document


class Draft:
    """One level under edit. `refuse` is told why an edit could not be made."""

    def __init__(self, home: Home, content: Content, refuse: Callable[[str], None]) -> None:
        self.key = key = home.level
        self.home, self._refuse = home, refuse
        self.content = content
        """The config, with this level and its waves as they were last readable."""
        self.on_disk: dict[FileKind, EditedFile] = {
            "levels": home.file("levels", key),
            "waves": home.file("waves", home.reader.waves_key(key)),
        }
        self.cursor = Cursor()
        self.steps: dict[Literal["undo", "redo"], list[Step]] = {"undo": [], "redo": []}
        self.conflicts: dict[FileKind, bytes] = {}
        """What is on disk, for each file whose lines were changed both there and here."""
        self.reached = Sharing()
        """Who else the last edit changed, through an anchor."""
        self.files: Files = {}
        self.documents: dict[FileKind, Document | None] = {}
        self._unparsed: dict[FileKind, tuple[Problem, ...]] = {}
        self._last: _LastEdit | None = None
        self._show(
            {kind: file.take_up_unsaved() for kind, file in self.on_disk.items()}, whole=True
        )

    @property
    def problems(self) -> list[Problem]:
        """The errors of the two files, and then their warnings."""
        unparsed = (problem for problems in self._unparsed.values() for problem in problems)
        found = [*unparsed, *self.reading.problems]
        return sorted(found, key=lambda problem: problem.severity != "error")

    @property
    def unsaved(self) -> list[FileKind]:
        return [kind for kind, file in self.on_disk.items() if self.files[kind] != file.saved]

    def first_error(self) -> Problem | None:
        self.check_fully()
        return next((problem for problem in self.problems if problem.severity == "error"), None)

    def edit(
        self, kind: FileKind, label: str, change: Change, run: str = "", *, alone: bool = False
    ) -> bool:
        """Changes one file, and says whether it could.

        The edits of one `run`, such as a drag, are one step. Each replaces the one before it, so a
        value that is dragged away and back leaves no trace.
        """
        last = self._last if run and self._last and self._last.run == run else None
        if not (start := last.start if last else self.documents[kind]):
            return False
        try:
            document = change(start.edited(alone=alone))
        except EditError as error:
            self._refuse(str(error))
            return False
        if document.data == self.files[kind]:
            return True
        before, reading = self.files, self._read({**self.documents, kind: document}, whole=False)
        if not (reading.level if kind == "levels" else reading.waves):
            errors = (problem for problem in reading.problems if problem.severity == "error")
            self._refuse(sentences("not changed", *(error.message for error in islice(errors, 1))))
            return False
        if not last:
            self._remember(label, before)
        self.files, self.documents[kind] = {**before, kind: document.data}, document
        self._last, self.reached = _LastEdit(kind, label, change, run, start), document.reached
        if last and document.data == start.data:
            self.steps["undo"].pop()
            self._last = None
        self._take(reading, whole=False)
        return True

    def redo_alone(self) -> None:
        """Makes the last edit again, for only the wave or group that it was made on."""
        if last := self._last:
            self._last = last._replace(run="alone")
            self.edit(last.kind, last.label, last.change, "alone", alone=True)
            self._last = None

    def go(self, way: Literal["undo", "redo"]) -> None:
        """Takes one step back or forward."""
        if self.steps[way]:
            step = self.steps[way].pop()
            self.steps["redo" if way == "undo" else "undo"].append(step._replace(files=self.files))
            self.cursor = step.cursor
            self._show(step.files)

    def replace_files(self, label: str, files: Files) -> None:
        """Takes other versions of the files, as one step."""
        if (files := self.files | files) != self.files:
            self._remember(label, self.files)
            self._show(files)

    def take_outside_change(self, kind: FileKind, theirs: bytes) -> None:
        """Merges in what was saved elsewhere, or notes a conflict and changes nothing."""
        file = self.on_disk[kind]
        both = merged(file.saved, self.files[kind], theirs) if theirs else None
        if both is None and kind in self.unsaved:
            self.conflicts[kind] = theirs
            return
        self.conflicts.pop(kind, None)
        file.saved = theirs
        self.replace_files("the change made outside", {kind: both or theirs})

    def check_fully(self) -> None:
        """Runs the slower checks, which an edit puts off so that a drag stays smooth."""
        if not self._is_checked:
            self._take(self._read(self.documents, whole=True), whole=True)

    def reread_config(self) -> None:
        """Takes in a change to the other files of the config."""
        self.home.read_again()
        self._is_checked = False

    def _remember(self, label: str, files: Files) -> None:
        self.steps["undo"] = [*self.steps["undo"][-_MOST_STEPS:], Step(label, files, self.cursor)]
        self.steps["redo"] = []

    def _show(self, files: Files, *, whole: bool = False) -> None:
        for kind, data in files.items():
            if data != self.files.get(kind):
                self._unparsed[kind] = ()
                try:
                    self.documents[kind] = Document(
                        str(self.on_disk[kind].target), data, KINDS[kind]
                    )
                except ContentError as error:
                    self.documents[kind], self._unparsed[kind] = None, error.problems
        self.files, self._last, self.reached = files, None, Sharing()
        self._take(self._read(self.documents, whole=whole), whole=whole)

    def _read(self, documents: dict[FileKind, Document | None], *, whole: bool) -> Reading:
        keys = {kind: file.key for kind, file in self.on_disk.items()}
        return self.home.reader.read(keys, documents, whole)

    def _take(self, reading: Reading, *, whole: bool) -> None:
        self.reading, self._is_checked = reading, whole
        level, waves = reading.level, reading.waves
        self.content = reading.content or self.content
        if level and waves:
            played = {waves_key(self.key, level.waves): waves}
            self.content = replace(self.content, levels={self.key: level}, waves=played)
        if waves:
            wave = min(self.cursor.wave, len(waves.waves) - 1)
            group = min(self.cursor.group, len(waves.waves[wave].groups) - 1)
            self.cursor = self.cursor._replace(wave=wave, group=group)
