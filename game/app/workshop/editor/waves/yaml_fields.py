"""The fields in which a value is typed as it would be in the file."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.workshop.editor.fields import line_field
from game.app.workshop.editor.files.draft import Cursor, Draft
from game.content.editing.values import Value, Verbatim, flow
from game.widgets import Box, Ui


class _Typing(NamedTuple):
    id: str
    cursor: Cursor
    text: str
    before: str
    write: Callable[[Value], None]


class YamlFields:
    """Takes a field's text once it has lost the focus, since half of it would be no value."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._typing: _Typing | None = None

    def draw(
        self, ui: Ui, id: str, box: Box, written: Value, hint: str, write: Callable[[Value], None]
    ) -> None:
        """Draws a field for the value `written`. `finish` gives the new one to `write`."""
        before = "" if written is None else flow(written)
        is_mine = self._typing and self._typing.id == id
        text = self._typing.text if self._typing and is_mine else before
        text = line_field(ui, id, box, text, hint, longest=200)
        if is_mine or ui.input.focus == id:
            self._typing = _Typing(id, self._draft.cursor, text, before, write)

    def finish(self, ui: Ui) -> None:
        """Writes what was typed. Call it before a click can choose another wave or group."""
        if (typing := self._typing) and ui.input.focus != typing.id:
            self._typing = None
            if typing.text != typing.before and typing.cursor == self._draft.cursor:
                typing.write(Verbatim(typing.text) if typing.text else None)
