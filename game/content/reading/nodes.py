"""Holds a file's values as they were written, keeping raw text, repeated keys and places."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.content.problems import ContentError, Problem, Severity

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 200_000
TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} levels deep"
_NULLS = ("null", "Null", "NULL", "~")


class SourceFile(NamedTuple):
    """A file's name and lines. Content that came from plain data has no lines."""

    name: str
    lines: Sequence[str] = ()


@dataclass(slots=True, eq=False)
class Node:
    """A place in a file. Its subclasses hold what stands there."""

    source: SourceFile
    line: int = 1
    column: int = 1
    aliased: bool = False

    @property
    def source_line(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    @property
    def is_blank(self) -> bool:
        return isinstance(self, ScalarNode) and not self.style and not self.text

    @property
    def is_null(self) -> bool:
        return isinstance(self, ScalarNode) and not self.style and self.text in _NULLS

    def problem(self, message: str, severity: Severity = "error") -> Problem:
        return Problem(
            self.source.name, self.line, self.column, severity, message, self.source_line
        )

    def refusal(self, message: str) -> ContentError:
        return ContentError([self.problem(message)])


@dataclass(slots=True, eq=False)
class ScalarNode(Node):
    """A single value, still as text."""

    text: str = ""
    style: str = ""
    """The opening quote or block mark, which is empty for a bare value."""


@dataclass(slots=True, eq=False)
class ListNode(Node):
    """A YAML list."""

    items: list[Node] = field(default_factory=list)


class Pair(NamedTuple):
    """One key of a map, with its value."""

    key: ScalarNode
    value: Node


@dataclass(slots=True, eq=False)
class MapNode(Node):
    """A YAML map, which may give a key twice."""

    pairs: list[Pair] = field(default_factory=list)
    bases: list["MapNode"] = field(default_factory=list)
    """The maps that `<<` merges in, with the strongest first."""

    def flattened(self) -> list[Pair]:
        """Returns the map's own pairs, and then those that it merges in."""
        return [*self.pairs, *(pair for base in self.bases for pair in base.flattened())]


def map_of_one(key: str, value: Node, at: Node) -> MapNode:
    """Returns `{key: value}`, as if it were written at the place of `at`."""
    place = (at.source, at.line, at.column, False)
    return MapNode(*place, [Pair(ScalarNode(*place, key), value)])


def top_level(node: Node | None) -> dict[str, Node]:
    """Returns a map's values by lower-case key, to tell what a file is before it is read."""
    pairs = node.flattened() if isinstance(node, MapNode) else []
    return {key.text.lower(): value for key, value in reversed(pairs)}


def count_values(node: Node) -> int:
    """Counts the keys and values in a node, with its aliases expanded."""
    count, ahead = 0, [node]
    while ahead:
        count += 1
        match ahead.pop():
            case ListNode(items=items):
                ahead += items
            case MapNode(pairs=pairs, bases=bases):
                count += len(pairs)
                ahead += [*(pair.value for pair in pairs), *bases]
    return count


def as_plain(node: Node) -> Any:
    """Returns a node as JSON-like data, with merges applied and every scalar left as text."""
    match node:
        case ListNode():
            return [as_plain(item) for item in node.items]
        case MapNode():
            own = {key.text: as_plain(value) for key, value in node.pairs}
            return dict(ChainMap(own, *map(as_plain, node.bases)))
    return node.text if isinstance(node, ScalarNode) and not node.is_null else None


def from_plain(value: object, at: Node, depth: int = 0) -> Node:
    """Returns JSON-like data as nodes, all placed at `at`, so that it is checked like a file."""
    if depth > MAX_DEPTH:
        raise at.refusal(TOO_DEEP)
    place = (at.source, at.line, at.column, False)
    match value:
        case None:
            return ScalarNode(*place, "null")
        case str():
            return ScalarNode(*place, value, '"')
        case int() if value.bit_length() > 1000:
            return ScalarNode(*place, "1e999")
        case int() | float():
            return ScalarNode(*place, repr(value))
        case list() | tuple():
            return ListNode(*place, [from_plain(item, at, depth + 1) for item in value])
        case dict():
            pairs = [
                Pair(ScalarNode(*place, str(key), '"'), from_plain(item, at, depth + 1))
                for key, item in value.items()
            ]
            return MapNode(*place, pairs)
    raise at.refusal(f"a {type(value).__name__} is not plain data")
