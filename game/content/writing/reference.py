"""Writes the field reference as Markdown, from the definitions' JSON Schemas."""

import inspect
import json
import re
from collections.abc import Iterator

from pydantic.fields import FieldInfo

from game.content.catalog import FOLDERS, KINDS, TABLES
from game.content.definitions.fields import (
    FAMILIES,
    Definition,
    Vocabulary,
    fields_of,
    nested_model,
)
from game.content.definitions.manifest import Manifest
from game.content.definitions.match_rules import MatchRules
from game.content.definitions.player import Bonus
from game.content.writing.schemas import JsonSchema, model_schemas

_INTRODUCTION = """\
# Field reference

Every key of every config file. [Waves](waves.md) teaches the wave language, and
[Config](config.md) covers folders, spellings and limits. Distances are in tiles and times in
seconds. A share of 0.2 is 20%, and a factor multiplies. TP are coins, WP are XP, and SP are perk
points; the [glossary](glossary.md#the-rules) has the other words. Any entry, level or wave file may
also say [`extends`](mods.md#extends) or [`remove`](mods.md#remove).

A key that your `rules.yaml` leaves out keeps its shipped value, which may differ from the default
given here.

This page and `config/schemas` come from the definitions in the code. To make them again, run
`python -m game.cli.regenerate`.
"""


def reference(vocabulary: Vocabulary) -> str:
    """Returns the text of `docs/reference.md`."""
    lines = [_INTRODUCTION]
    described: set[type[Definition]] = set(FAMILIES)
    lines.append("## Shared keys\n")
    lines.append("A level, a challenge and a daily rule take every key of the match rules. A perk")
    lines.append("and an upgrade take every key of a bonus.\n")
    for shared in (MatchRules, Bonus):
        lines += _sections(_title(shared), shared, described)
    for name in ("waves", "levels", "rules", *TABLES):
        lines.append(f"## {name}{'/NAME' if name in FOLDERS else ''}.yaml\n")
        if name in TABLES:
            lines.append(f"`{name}:` holds a map of these, by key.\n")
        lines += _sections(_title(KINDS[name]), KINDS[name], described)
    lines += ["## mod.yaml\n", *_sections(_title(Manifest), Manifest, described)]
    for family in FAMILIES.values():
        lines.append(f"## {family.capitalize()}s\n")
        lines.append("Write `WORD: {key: value}`, or the word alone for every default.\n")
        for word, settings in vocabulary.words_of(family).items():
            lines += _sections(f"`{word}`", settings, described)
    return "\n".join(lines)


def _sections(
    title: str, model: type[Definition], described: set[type[Definition]]
) -> Iterator[str]:
    """Yields the model's table, and then those of the models inside it that are not `described`."""
    schema = model_schemas(model)[model.__name__]
    parents = () if title.startswith("`") else described.intersection(model.__mro__)
    inherited = {key for parent in parents for key in fields_of(parent)}
    inherited -= inspect.get_annotations(model).keys()
    fields = {key: field for key, field in fields_of(model).items() if key not in inherited}
    described.add(model)
    yield f"### {title}\n\n{schema['description']}\n"
    if fields:
        yield "| key | value | default | meaning |\n|---|---|---|---|"
        yield "".join(_row(key, field, schema["properties"][key]) for key, field in fields.items())
    for field in fields.values():
        if (inner := nested_model(field.annotation)) and inner not in described:
            yield from _sections(_title(inner), inner, described)


def _row(key: str, field: FieldInfo, schema: JsonSchema) -> str:
    value = _value(schema, nested_model(field.annotation))
    default = "required" if field.is_required() else _default(schema)
    cells = (f"`{key}`", value, default, schema["description"])
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |\n"


def _default(schema: JsonSchema) -> str:
    if "Default:" in schema["description"]:
        return "see meaning"
    if "$ref" in schema:
        return "its defaults"
    if schema.get("default") in (None, "", []):
        return "none"
    text = json.dumps(schema["default"], ensure_ascii=False)
    return f"`{text}`" if "#" in text else "`" + text.replace('"', "") + "`"


def _value(schema: JsonSchema, model: type[Definition] | None) -> str:
    """Returns what a field holds, in words. `model` is the definition inside it, if any."""
    match schema:
        case {"anyOf": [inner, _]}:
            return _value(inner, model)
        case {"type": "boolean"}:
            return "`true` or `false`"
        case {"enum": options}:
            return ", ".join(f"`{option}`" for option in options)
        case {"items": item}:
            most = schema.get("maxItems")
            return f"list{f' (up to {most})' if most else ''} of: {_value(item, model)}"
        case {"additionalProperties": value, "propertyNames": key}:
            return f"map of {key['$comment']} to: {_value(value, model)}"
    if model in FAMILIES:
        return f"[{FAMILIES[model]}](#{FAMILIES[model]}s)"
    if model:
        title = _title(model).lower()
        return f"[{title}](#{title.replace(' ', '-')})"
    return str(schema["$comment"])


def _title(model: type[Definition]) -> str:
    name = model.model_config.get("title") or model.__name__
    return " ".join(re.findall("[A-Z][a-z]*", name)).capitalize()
