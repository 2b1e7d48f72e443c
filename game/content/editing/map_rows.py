"""Reads and replaces the rows of a level's map, and touches only those that differ."""

import re
from collections.abc import Sequence

from game.content.definitions.levels import Cell
from game.content.editing.document import Document
from game.content.editing.file_text import Splice
from game.content.editing.spans import Span
from game.content.editing.values import Verbatim

_PATH = ("map",)


def cell_at_place(level: Document, line: int, column: int) -> Cell | None:
    """Returns the tile that stands at a problem's place in the file, if one does."""
    place = level.find(_PATH)
    if not place or line > len(level.text.source.lines):
        return None
    offset = level.text.offset(line - 1, column - 1)
    for y, row in enumerate(_written_rows(level, place.span)):
        if row.start() <= offset <= row.end():
            return offset - row.start(), y
    return None


def _written_rows(level: Document, span: Span) -> list[re.Match[str]]:
    text = level.text
    return list(re.compile(r"\S+").finditer(text.tidy, text.next_line(span.body), span.end))


def with_rows(level: Document, rows: Sequence[str]) -> Document:
    """Returns a level's file with this map. Raises `EditError`."""
    place, text = level.find(_PATH), level.text
    if place is None:  # The level has had its map from the one that it extends.
        if level.root.span.is_flow:
            return level.set(_PATH, "\n".join(rows))
        indent = " " * (text.column(level.root.span.entries[0].lead) + 2)
        return level.set(_PATH, Verbatim("|" + "".join(f"\n{indent}{row}" for row in rows)))
    span = place.span
    if span.style not in ("|", ">"):
        return level.set(_PATH, "\n".join(rows))
    old = _written_rows(level, span)
    splices = [
        Splice(*found.span(), row) for found, row in zip(old, rows, strict=False) if found[0] != row
    ]
    end = text.next_line(span.end)
    if len(rows) < len(old):
        splices.append(Splice(text.next_line(old[len(rows) - 1].end()), end))
    indent = " " * text.column(old[-1].start())
    added = "".join(f"{indent}{row}\n" for row in rows[len(old) :])
    return level.spliced([*splices, Splice(end, end, text.native(added))])
