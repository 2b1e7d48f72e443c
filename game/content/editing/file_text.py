"""Ties the tidied text that the parser sees to the bytes of its file."""

import codecs
import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from game.content.reading.decoding import INVISIBLE, LINE_BREAK, source_of

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_GAP = re.compile(r"(?:\s|#.*)*")


class Splice(NamedTuple):
    """Puts `new` in place of the tidied text from `start` to `end`."""

    start: int
    end: int
    new: str = ""


class Encoding(NamedTuple):
    """How a file's text is stored: its byte-order mark, if any, and its codec."""

    mark: bytes
    codec: str

    @classmethod
    def of(cls, data: bytes) -> "Encoding":
        marked = (cls(mark, codec) for mark, codec in _MARKS.items() if data.startswith(mark))
        return next(marked, None) or cls(b"", json.detect_encoding(data))

    def decode(self, data: bytes) -> str:
        return data[len(self.mark) :].decode(self.codec)

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)


class FileText:
    """A file's text. Every place is an offset into `tidy`, whose lines all end in a line feed.

    Making one raises `ContentError` if the bytes are not text.
    """

    def __init__(self, name: str, data: bytes) -> None:
        self.source = source_of(name, data)
        self.tidy = "\n".join([*self.source.lines, ""])
        self._starts = [0, *accumulate(len(line) + 1 for line in self.source.lines)]
        self._encoding = Encoding.of(data)
        whole = self._encoding.decode(data)
        body = whole.rstrip("\x1a")
        self._tail = whole[len(body) :]
        self.newline = next(iter(Counter(LINE_BREAK.findall(body)).most_common(1)), "\n")[0]
        """The line ending that most of the file's lines have."""
        self._is_open_ended = not LINE_BREAK.fullmatch(body[-1:])
        self._raw = body + self.newline * self._is_open_ended
        self._raw_starts = [0, *(found.end() for found in LINE_BREAK.finditer(self._raw))]

    def offset(self, line: int, column: int) -> int:
        """Returns the place of a line and a column, both counted from 0."""
        return self._starts[line] + column

    def line_start(self, place: int) -> int:
        return self._starts[bisect_right(self._starts, place) - 1]

    def next_line(self, place: int) -> int:
        """Returns where the line after this place starts."""
        return self.tidy.index("\n", place) + 1

    def line_at(self, place: int) -> str:
        """Returns the whole line that holds a place, without its ending."""
        return self.tidy[self.line_start(place) :].partition("\n")[0]

    def column(self, place: int) -> int:
        return place - self.line_start(place)

    def starts_line(self, place: int) -> bool:
        """Tells whether only indentation stands before a place."""
        return not self.tidy[self.line_start(place) : place].strip()

    def past_gap(self, place: int) -> int:
        """Returns the first place from here on that holds neither white space nor a comment."""
        gap = _GAP.match(self.tidy, place)
        return gap.end() if gap else place

    def native(self, text: str) -> str:
        """Gives new text this file's line endings."""
        return text.replace("\n", self.newline)

    def raw(self, start: int, end: int, splices: Iterable[Splice] = ()) -> str:
        """Returns a stretch as the file has it, after any splices within it."""
        pieces, done = [], self._raw_place(start)
        for splice in sorted(splices, key=lambda splice: splice[:2]):
            pieces += [self._raw[done : self._raw_place(splice.start)], splice.new]
            done = self._raw_place(splice.end)
        return "".join(pieces) + self._raw[done : self._raw_place(end)]

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """Returns the file's bytes after splices that do not overlap."""
        text = self.raw(0, len(self.tidy), splices)
        if self._is_open_ended:
            text = re.sub(f"(?:{LINE_BREAK.pattern})\\Z", "", text)
        return self._encoding.encode(text + self._tail)

    def _raw_place(self, place: int) -> int:
        line = bisect_right(self._starts, place) - 1
        if line >= len(self._raw_starts):
            return len(self._raw)
        start = self._raw_starts[line]
        end = start + place - self._starts[line]
        while found := INVISIBLE.search(self._raw, start, end):
            start, end = found.end(), end + 1
        return end
