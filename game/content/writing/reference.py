"""The field reference, as Markdown, from the definitions' own types and docstrings."""

import json
import re
from collections.abc import Iterator

from game.content.catalog import TABLES
from game.content.definitions.fields import Definition, Vocabulary
from game.content.definitions.levels import Level
from game.content.definitions.rules import Rules
from game.content.definitions.waves import WaveFile
from game.content.reading.leaves import NOUNS
from game.content.reading.shapes import (
    FAMILIES,
    Choice,
    Flag,
    HexColor,
    ListOf,
    MapOf,
    Maybe,
    Name,
    Number,
    Prose,
    Record,
    Shape,
    Slot,
    Worded,
    innermost,
    record_of,
)
from game.content.writing.descriptions import description, summary
from game.content.writing.plain import to_plain

_INTRODUCTION = """\
# Field reference

Every key of every config file. [waves.md](waves.md) teaches the wave language, and
[config.md](config.md) covers overlays, spellings and limits. Distances are in tiles and times in
seconds. A share of 0.2 is 20%, and a factor multiplies. TP are tower points, WP are the
player's XP, and SP are skill points, which buy perks.

This page and `config/schemas` come from the definitions in the code. To make them again, run
`python -m game.cli.regenerate`.
"""
_FILES: dict[str, type[Definition]] = {
    "waves/NAME": WaveFile,
    "levels/NAME": Level,
    "rules": Rules,
    **TABLES,
}
_NAMES = {table: f"{noun} key" for table, noun in NOUNS.items()} | {
    "gates": "gate letter",
    "raised": "event name",
    "awaited": "event name",
    None: "key",
}


def reference(vocabulary: Vocabulary) -> str:
    return "\n".join(_Page(vocabulary).lines())


class _Page:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._described: set[type[Definition]] = set()

    def lines(self) -> Iterator[str]:
        yield _INTRODUCTION
        for name, model in _FILES.items():
            yield f"## {name}.yaml\n"
            if name in TABLES:
                yield f"`{name}:` holds a map of these, by key.\n"
            yield from self._section(_title(model), model)
        for family in FAMILIES.values():
            yield f"## {family.family.capitalize()}s\n"
            yield "Write `WORD: {key: value}`, or the word alone for every default.\n"
            for word, settings in family.words(self._vocabulary).items():
                yield from self._section(f"`{word}`", settings)

    def _section(self, title: str, model: type[Definition]) -> Iterator[str]:
        """The model's table, then those of the models inside it."""
        slots = list(record_of(model).slots.values())
        for parent in self._described:
            if issubclass(model, parent) and not title.startswith("`"):
                slots = [slot for slot in slots if slot.key not in record_of(parent).slots]
        self._described.add(model)
        yield f"### {title}\n"
        yield f"{summary(model)}\n"
        if slots:
            yield "| key | value | default | meaning |\n|---|---|---|---|"
            for slot in slots:
                meaning = description(model, slot.attribute)
                default = "see meaning" if "Default:" in meaning else self._default(slot)
                cells = (f"`{slot.key}`", _value(slot.shape), default, meaning)
                yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
            yield ""
        for slot in slots:
            inner = innermost(slot.shape)
            if isinstance(inner, Record) and inner.model not in self._described:
                yield from self._section(_title(inner.model), inner.model)

    def _default(self, slot: Slot) -> str:
        if slot.required:
            return "required"
        if isinstance(slot.shape, Record):
            return "its defaults"
        if slot.default in (None, "", (), {}):
            return "none"
        text = json.dumps(to_plain(slot.default, self._vocabulary), ensure_ascii=False)
        return (
            f"`{text}`" if isinstance(slot.shape, HexColor) else "`" + text.replace('"', "") + "`"
        )


def _title(model: type[Definition]) -> str:
    return " ".join(re.findall("[A-Z][a-z]*", model.__name__)).capitalize()


def _value(shape: Shape) -> str:
    match shape:
        case Number(whole=whole, unit=unit):
            measure = unit.name if unit else "whole number" if whole else "number"
            return f"{measure}, {shape.bounds}" if shape.bounds else measure
        case Prose():
            return "text"
        case HexColor():
            return '`"#rrggbb"`'
        case Flag():
            return "`true` or `false`"
        case Choice(options):
            return ", ".join(f"`{option}`" for option in options)
        case Name(table):
            return _NAMES[table]
        case Maybe(inner):
            return _value(inner)
        case ListOf(item, _, most):
            return f"list{f' (up to {most})' if most else ''} of: {_value(item)}"
        case MapOf(key, value):
            return f"map of {_value(key)} to: {_value(value)}"
        case Worded(family):
            return f"[{family}](#{family}s)"
        case Record(model):
            title = _title(model).lower()
            return f"[{title}](#{title.replace(' ', '-')})"
