"""Merges two versions of a file that have each been changed since a third."""

import re
from difflib import SequenceMatcher

from game.content.editing.file_text import Encoding
from game.content.reading.decoding import LINE_BREAK

_LINE = re.compile(f"(?s).*?(?:{LINE_BREAK.pattern})|.+")
_Change = tuple[int, int, tuple[str, ...]]
"""The lines of the old version from one index up to another, and those that replace them."""


def merged(base: bytes, mine: bytes, theirs: bytes) -> bytes | None:
    r"""Returns a file with the changes of both sides, or None if they changed the same lines.

    >>> merged(b"a\nb\nc\n", b"A\nb\nc\n", b"a\nb\nC\n")
    b'A\nb\nC\n'
    """
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    try:
        old, my_lines, their_lines = (
            _LINE.findall(Encoding.of(data).decode(data)) for data in (base, mine, theirs)
        )
    except UnicodeDecodeError:
        return None
    lines: list[str] = []
    last = (-1, 0)
    for start, end, new in sorted(_changes(old, my_lines) | _changes(old, their_lines)):
        if start < last[1] or (start, end) == last:
            return None
        lines += [*old[last[1] : start], *new]
        last = start, end
    lines += old[last[1] :]
    if not all(LINE_BREAK.fullmatch(line[-1]) for line in lines[:-1]):
        return None
    return Encoding.of(theirs).encode("".join(lines))


def _changes(old: list[str], new: list[str]) -> set[_Change]:
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return {(start, end, tuple(new[a:b])) for kind, start, end, a, b in steps if kind != "equal"}
