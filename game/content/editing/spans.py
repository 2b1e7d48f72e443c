"""Finds where each value of a YAML file starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from game.content.editing.file_text import FileText
from game.content.reading.parsing import yaml_events

_PROPERTY = re.compile(r"&[\w-]+|!\S*")


class Entry(NamedTuple):
    """An item of a list, or a pair of a map."""

    lead: int
    """Where it starts: at its dash, its key or, in brackets, its value."""
    key: "Span | None"
    value: "Span"

    @property
    def is_merge(self) -> bool:
        return self.key is not None and self.key.text == "<<" and not self.key.style


@dataclass(eq=False)
class Span:
    """One value as it is written."""

    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    body: int
    """Where it starts, after its anchor and its tag."""
    end: int
    in_brackets: bool
    """Whether it stands inside a list or a map that is written in flow style."""
    anchor: str = ""
    """The name that it is given, or that an alias refers to."""
    text: str = ""
    style: str = ""
    """A scalar's opening quote or block mark."""
    is_flow: bool = False
    entries: list[Entry] = field(default_factory=list)
    target: "Span | None" = None
    """The value that an alias stands for."""

    @property
    def resolved(self) -> "Span":
        return self.target or self

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def within(self) -> Iterator["Span"]:
        """Yields this value and all that are written inside it, in the file's order."""
        yield self
        for entry in self.entries:
            if entry.key:
                yield entry.key
            yield from entry.value.within()

    def pairs(self) -> Iterator[tuple["Span", str, Entry]]:
        """Yields each key with its entry and its map: this map's own, then those merged in."""
        for entry in self.entries:
            if entry.key and not entry.is_merge:
                yield self, entry.key.resolved.text, entry
        for base in self.bases():
            yield from base.pairs()

    def bases(self) -> list["Span"]:
        """Returns the maps that `<<` merges in, with the strongest first."""
        bases = []
        for merged in (entry.value.resolved for entry in self.entries if entry.is_merge):
            is_list = merged.kind == "list"
            bases += [entry.value.resolved for entry in merged.entries] if is_list else [merged]
        return bases

    def plain(self) -> Any:
        """Returns what it means, with aliases and merges written out and every scalar as text."""
        span = self.resolved
        if span.kind == "map":
            return {key: entry.value.plain() for _, key, entry in reversed([*span.pairs()])}
        return [entry.value.plain() for entry in span.entries] if span.kind == "list" else span.text


def span_tree(text: FileText) -> Span:
    """Returns the document of a file that `parse_source` has accepted."""
    builder = _SpanBuilder(text)
    starts = (event for event in builder.events if isinstance(event, yaml.NodeEvent))
    documents = (builder.span(start, False) for start in starts)
    return next(span for span in documents if span.kind != "scalar" or span.text or span.style)


class _SpanBuilder:
    def __init__(self, text: FileText) -> None:
        self._text = text
        self.events = yaml_events(text.source)
        self._anchors: dict[str, Span] = {}

    def span(self, event: Any, in_brackets: bool) -> Span:
        text, start, end = self._text, self._place(event.start_mark), self._place(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            name = event.anchor or ""
            return Span("alias", start, start, end, in_brackets, name, target=self._anchors[name])
        body = start
        for _ in filter(None, (event.anchor, event.tag)):
            found = _PROPERTY.match(text.tidy, body)
            body = text.past_gap(found.end() if found else body)
        span = Span("scalar", start, body, end, in_brackets, event.anchor or "")
        if isinstance(event, yaml.ScalarEvent):
            span.text, span.style = event.value, event.style or ""
            span.end = start + len(text.tidy[start:end].rstrip())
            span.body = min(body, span.end)
        else:
            span.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "map"
            span.is_flow = bool(event.flow_style)
            self._fill(span)
        if span.anchor:
            self._anchors[span.anchor] = span
        return span

    def _fill(self, span: Span) -> None:
        span.end = span.body
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            first = self.span(event, span.is_flow)
            if span.kind == "map":
                entry = Entry(first.start, first, self.span(next(self.events), span.is_flow))
            else:
                lead = first.start if span.is_flow else self._text.past_gap(span.end)
                entry = Entry(lead, None, first)
            span.entries.append(entry)
            span.end = entry.value.end
        if span.is_flow:
            span.end = self._place(event.end_mark)

    def _place(self, mark: Any) -> int:
        return self._text.offset(mark.line, mark.column)
