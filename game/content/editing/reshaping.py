"""Works out the splices that turn a short form into the long one that an edit needs."""

from collections.abc import Iterator, Sequence

from game.content.editing.entries import Entries
from game.content.editing.file_text import FileText, Splice
from game.content.editing.lookup import Place
from game.content.editing.spans import Span
from game.content.reading.containers import NUMBERED


def under_key(place: Place, key: str, text: FileText) -> list[Splice]:
    """Puts a bare list under its key, so that other keys can stand beside it."""
    span = place.written
    if span.is_flow or span.target:
        return _between(span, f"{{{key}: ", "}")
    column = text.column(span.entries[0].lead)
    outer = text.column(place.entry.lead) if place.entry else -1
    # Dashes may stand straight under their key. Numbers may not, and neither may a further key.
    key_shift = 2 * (column <= outer)
    shift = key_shift + 2 * (span.kind == "map")
    return [*_headed(span, " " * key_shift + f"{key}:", shift, text)]


def as_list(place: Place, text: FileText) -> list[Splice]:
    """Makes a list of an item that stood alone in a list's place."""
    span = place.written
    if span.is_flow or span.kind != "map":
        return _between(span, "[", "]")
    if span.start < span.body:
        return [*_headed(span, "-", 2, text)]
    return [Splice(span.body, span.body, "- "), *_shifted(span.body, span.end, 2, text)]


def renumbering(span: Span, numbers: Sequence[int]) -> list[Splice]:
    """Gives the keys of a numbered map these numbers, in the order in which they are written."""
    keys = (entry.key for entry in span.entries if entry.key)
    return [
        Splice(start + found.start(1), start + found.end(1), _like(number, found[1]))
        for key, number in zip(keys, numbers, strict=True)
        if (found := NUMBERED.fullmatch(key.text)) and int(found[1]) != number
        for start in [key.body + len(key.style)]
    ]


def _like(number: int, old: str) -> str:
    return str(number).zfill(len(old) if old.startswith("0") else 1)


def _between(span: Span, opening: str, closing: str) -> list[Splice]:
    return [Splice(span.start, span.start, opening), Splice(span.end, span.end, closing)]


def _headed(span: Span, head: str, shift: int, text: FileText) -> Iterator[Splice]:
    """Puts a line above a block, which takes over its anchor, and moves the block to the right."""
    lead = span.entries[0].lead
    if anchor := text.tidy[span.start : span.body].partition("#")[0].strip():
        yield Splice(span.start - (text.tidy[span.start - 1] == " "), span.start + len(anchor))
    entries = Entries(text, span)
    first = lead
    if text.starts_line(lead) and text.line_at(top := entries.comments_start(0)).startswith(
        entries.indent + "#"
    ):
        first = top + len(entries.indent)
    line = f"{head} {anchor}".rstrip() + text.newline
    yield Splice(first, first, line + entries.indent + " " * shift)
    yield from _shifted(first, span.end, shift, text)


def _shifted(start: int, end: int, shift: int, text: FileText) -> Iterator[Splice]:
    """Moves every line of a stretch but the first to the right."""
    line = text.next_line(start)
    while line < end:
        if text.tidy[line] != "\n":
            yield Splice(line, line, " " * shift)
        line = text.next_line(line)
