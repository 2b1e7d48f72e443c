"""Works out the splices that add, remove and move the entries of a list or a map."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.content.editing.file_text import FileText, Splice
from game.content.editing.spans import Entry, Span

_COMMA = re.compile(r"(?:\s|#.*)*,")


class Entries(NamedTuple):
    """The entries of one list or map, in block or in flow style.

    A block entry's text is whole lines, and a flow entry's has no comma.
    """

    text: FileText
    span: Span

    @property
    def indent(self) -> str:
        """The indentation of a block's entries."""
        return " " * self.text.column(self.span.entries[0].lead)

    def text_of(self, index: int, splices: Iterable[Splice] = ()) -> str:
        """Returns an entry as the file has it, after any splices within it."""
        text, entry = self.text, self.span.entries[index]
        if self.span.is_flow:
            return text.raw(entry.lead, entry.value.end, splices)
        return self.indent + text.raw(entry.lead, self._end(entry), splices)

    def insertion(self, index: int, new: str) -> Splice:
        """Returns the splice that makes `new` the entry at that index."""
        text, entries = self.text, self.span.entries
        if self.span.is_flow:
            return self._flow_insertion(index, new)
        gap = text.newline * self._is_spaced
        if index:
            end = self._end(entries[index - 1])
            return Splice(end, end, gap + new)
        lead = entries[0].lead
        if not text.starts_line(lead):  # It follows the dash of the item that it is a part of.
            return Splice(lead, lead, new.lstrip(" ") + gap + self.indent)
        return Splice(self.comments_start(0), self.comments_start(0), new + gap)

    def removal(self, index: int, *, with_comments: bool = False) -> list[Splice]:
        """Returns the splices that take out an entry, which must not be a block's only one."""
        if self.span.is_flow:
            return self._flow_removal(index)
        text, entries = self.text, self.span.entries
        entry = entries[index]
        start, end = text.line_start(entry.lead), self._end(entry)
        if not text.starts_line(entry.lead):
            after = len(text.tidy) - len(text.tidy[end:].lstrip())
            return [Splice(entry.lead, after)]
        comments = self.comments_start(index)
        start = comments if with_comments else start
        if start == comments and self._is_spaced:
            if index and text.tidy[start - 2 : start] == "\n\n":
                start -= 1
            elif not index and text.tidy[end] == "\n":
                end += 1
        return [Splice(start, end)]

    def move(self, index: int, to: int) -> list[Splice]:
        """Returns the splices that give an entry another index. Comments above it go along."""
        text, entry = self.text, self.span.entries[index]
        comments = ""
        if not self.span.is_flow:
            comments = text.raw(self.comments_start(index), text.line_start(entry.lead))
        new = self.insertion(to + (to > index), comments + self.text_of(index))
        return [new, *self.removal(index, with_comments=True)]

    @property
    def _is_spaced(self) -> bool:
        """Whether an empty line stands above every entry but the first."""
        tidy = self.text.tidy
        starts = [self.comments_start(index) for index in range(1, len(self.span.entries))]
        return bool(starts) and all(tidy[start - 2 : start] == "\n\n" for start in starts)

    def _end(self, entry: Entry) -> int:
        """Returns where an entry's lines end, with the comments that are indented under it."""
        text = self.text
        end = text.next_line(entry.value.end)
        inner_comment = re.compile(f"{self.indent} +#")
        while inner_comment.match(text.tidy, end):
            end = text.next_line(end)
        return end

    def comments_start(self, index: int) -> int:
        """Returns where the comment lines that stand straight above an entry start."""
        text, entries = self.text, self.span.entries
        start = own = text.line_start(entries[index].lead)
        if not text.starts_line(entries[index].lead):
            return own
        limit = self._end(entries[index - 1]) if index else 0
        while start > limit and text.line_at(start - 1).lstrip().startswith("#"):
            start = text.line_start(start - 1)
        is_file_header = not text.tidy[:start].strip("-\n")
        return own if is_file_header else start

    def _flow_insertion(self, index: int, new: str) -> Splice:
        text, entries = self.text, self.span.entries
        if not entries:
            return Splice(self.span.body + 1, self.span.body + 1, new)
        lead = entries[min(max(1, index), len(entries) - 1)].lead
        comma = ", "
        if text.starts_line(lead):
            comma = "," + text.newline + " " * text.column(lead)
        if index < len(entries):
            return Splice(entries[index].lead, entries[index].lead, new + comma)
        return Splice(entries[-1].value.end, entries[-1].value.end, comma + new)

    def _flow_removal(self, index: int) -> list[Splice]:
        tidy, entries = self.text.tidy, self.span.entries
        lead, end = entries[index].lead, entries[index].value.end
        if len(entries) == 1:
            comma = _COMMA.match(tidy, end)
            return [Splice(lead, comma.end() if comma else end)]
        is_last = index == len(entries) - 1
        gap = (entries[index - 1].value.end, lead) if is_last else (end, entries[index + 1].lead)
        comma = _COMMA.match(tidy, gap[0])
        if comma and "#" in tidy[gap[0] : gap[1]]:
            return [Splice(lead, end), Splice(comma.end() - 1, comma.end())]
        return [Splice(min(lead, gap[0]), max(end, gap[1]))]
