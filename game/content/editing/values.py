"""Spells values as YAML, in the habits of the file that they go into."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import yaml

from game.content.checks.waves import LARGE_FACTOR, LONG_INTERVAL
from game.content.definitions.fields import Definition, Unit, fields_of
from game.content.editing.file_text import FileText
from game.content.editing.lookup import Place, Shape, Step
from game.content.editing.spans import Span


@dataclass(frozen=True)
class Verbatim:
    """YAML in flow style, which is written as it is."""

    text: str


Value: TypeAlias = "str | float | Verbatim | Mapping[str, Value] | Sequence[Value] | None"

_SUFFIXED = re.compile(r"[\d.]+( ?)([a-z%×]+)", re.IGNORECASE)
_CLOCK = re.compile(r"\d+:\d\d(\.\d+)?")
_UNITS_IN_ONE = {"ms": 1000, "msec": 1000, "millisecond": 1000, "milliseconds": 1000, "%": 100}
_MINUTES = ("m", "min", "mins", "minute", "minutes")
_QUOTES = ("'", '"')
_RESERVED = ("null", "true", "false", "yes", "no", "on", "off")


def flow(value: Value, in_brackets: bool = True) -> str:
    """Returns a value on one line, with quotes only where YAML needs them.

    >>> flow({"enemy": "drip", "count": 12, "name": "No, really", "interval": 0.5})
    '{enemy: drip, count: 12, name: "No, really", interval: 0.5}'
    """
    match value:
        case Verbatim():
            return value.text
        case None | bool():
            return json.dumps(value)
        case int() | float():
            return f"{value:.6f}".rstrip("0").rstrip(".")
        case str():
            return value if _reads_bare(value, in_brackets) else _quoted(value, '"')
        case Mapping():
            return "{" + ", ".join(f"{key_text(key)}: {flow(v)}" for key, v in value.items()) + "}"
    return "[" + ", ".join(map(flow, value)) + "]"


def has_unit(span: Span) -> bool:
    """Tells whether a value is a number with a unit, as `1500ms` and `1:30` are."""
    return bool(_SUFFIXED.fullmatch(span.text) or _CLOCK.fullmatch(span.text))


def respelled(value: Value, old: Span) -> str:
    """Returns a value in the quotes and the unit of the one that it replaces."""
    if isinstance(value, bool | None) or not isinstance(value, str | int | float):
        return flow(value)
    if isinstance(value, str):
        return _quoted(value, old.style) if old.style in _QUOTES else flow(value, old.in_brackets)
    text = flow(value)
    if _CLOCK.fullmatch(old.text):
        text = f"{int(value // 60)}:{'0' * (value % 60 < 10)}{flow(value % 60)}"
    elif found := _SUFFIXED.fullmatch(old.text):
        gap, suffix = found.groups()
        if suffix.lower() not in _MINUTES:
            text = flow(value * _UNITS_IN_ONE.get(suffix.lower(), 1)) + gap + suffix
        else:
            text = f"{text}{gap}s" if value % 15 else flow(value / 60) + gap + suffix
    return _quoted(text, old.style) if old.style in _QUOTES else text


def with_unit(value: Value, model: type[Definition] | None, key: Step) -> Value:
    """Adds its unit to a number that would get a warning if it stood bare."""
    info = fields_of(model).get(str(key)) if model else None
    units = [mark for mark in info.metadata if isinstance(mark, Unit)] if info else []
    if not units or not isinstance(value, int | float):
        return value
    name, unusual = units[-1].name, units[-1].unusual
    if name == "factor" and value >= min(LARGE_FACTOR, unusual or LARGE_FACTOR):
        return Verbatim(f"{flow(value)}x")
    if name == "seconds" and unusual and value >= (LONG_INTERVAL if key == "interval" else unusual):
        return Verbatim(f"{flow(value)}s")
    return value


def as_written(span: Span, text: FileText) -> Value:
    """Returns a value with its aliases and merges written out, and its spellings kept."""
    span = span.resolved
    if span.kind == "list":
        return [as_written(entry.value, text) for entry in span.entries]
    if span.kind == "map":
        pairs = sorted(span.pairs(), key=lambda pair: pair[0] is span)
        strongest = {key: entry for _, key, entry in reversed([*span.pairs()])}
        return {key: as_written(strongest[key].value, text) for _, key, _ in pairs}
    written = text.tidy[span.body : span.end]
    is_safe = span.style in _QUOTES or (not span.style and not re.search(r"[][{},?]", written))
    return Verbatim(written) if is_safe and "\n" not in written else span.text


class Habits:
    """How a file's author writes each kind of definition, going by the last one of it."""

    def __init__(self, root: Place, text: FileText) -> None:
        self._words: dict[tuple[type[Definition] | None, Step], str] = {}
        self._examples: dict[type[Definition] | None, Place] = {}
        self._list_indent = 2
        for path, place in root.walk():
            if place.shape.container == "one" and place.written.kind != "alias":
                self._examples[place.shape.model] = place
            for step, child in place.children().items():
                if child.entry and child.entry.key and place.shape.container == "one":
                    self._words[place.shape.model, step] = child.entry.key.text
            is_block_list = place.written.kind == "list" and not place.written.is_flow
            if is_block_list and place.entry and isinstance(path[-1], str):
                dash = text.column(place.written.entries[0].lead)
                self._list_indent = dash - text.column(place.entry.lead)

    def word(self, model: type[Definition] | None, key: str) -> str:
        """Returns a key as this file spells it, such as `amount` for `count`."""
        return self._words.get((model, key), key)

    def worded(self, value: Value, shape: Shape) -> Value:
        """Returns a new value with this file's words for its keys."""
        if isinstance(value, list):
            return [self.worded(item, shape.inner(0)) for item in value]
        if not isinstance(value, Mapping) or shape.container != "one":
            return value
        example = self._examples.get(shape.model)
        if example and (key := example.bare_key) and [*value] == [key]:
            return self.worded(value[key], shape.inner(key))
        return {
            self.word(shape.model, key): self.worded(
                with_unit(item, shape.model, key), shape.inner(key)
            )
            for key, item in value.items()
        }

    def lines(self, lead: str, value: Value, shape: Shape, like: Span | None = None) -> list[str]:
        """Returns a block's entry, which starts with `lead`: a dash, or a key and its colon.

        The value is in flow style if `like` is, or else if the file's last such definition is.
        """
        example = self._examples.get(shape.model)
        if like is None and shape.container == "one":
            like = example.span if example else None
        is_long = shape.container != "one" or bool(shape.model and shape.model.bare_list)
        is_block = shape.model and (not like.is_flow if like else is_long)
        if is_block and isinstance(value, list):
            item = Shape("one", shape.model)
            if shape.container == "one" and shape.model and shape.model.bare_list:
                item = shape.inner(shape.model.bare_list).inner(0)
            body = [line for each in value for line in self.lines("-", each, item)]
        elif is_block and isinstance(value, Mapping):
            body = [
                line
                for word, each in value.items()
                for line in self.lines(f"{key_text(word)}:", each, shape.inner(shape.key_of(word)))
            ]
        else:
            return [f"{lead} {flow(value, in_brackets=False)}"]
        if lead == "-":
            return [f"- {body[0]}", *(f"  {line}" for line in body[1:])]
        indent = " " * (self._list_indent if isinstance(value, list) else 2)
        return [lead, *(indent + line for line in body)]


def key_text(word: str) -> str:
    """Spells a key. A wave's number stands bare, and a character of a map in quotes."""
    if word.isdecimal():
        return word
    return _quoted(word, '"') if len(word) == 1 else flow(word)


def _reads_bare(text: str, in_brackets: bool) -> bool:
    if not text.isprintable() or text != text.strip():
        return False
    if text.isalpha() and text.lower() not in _RESERVED:
        return True
    try:
        return bool(yaml.safe_load(f"[{text}]" if in_brackets else f"- {text}") == [text])
    except (yaml.YAMLError, ValueError, RecursionError):
        return False


def _quoted(text: str, quote: str) -> str:
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)
