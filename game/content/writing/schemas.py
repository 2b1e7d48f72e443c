"""Writes the JSON Schemas of the config files, so that an editor completes and explains keys.

pydantic writes them. This module adds units, bare lists, docstrings and the vocabulary's words.
"""

from collections.abc import Mapping
from typing import Any, get_origin

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.content.catalog import KINDS, NOUNS, TABLES
from game.content.definitions.conditions import Condition
from game.content.definitions.fields import (
    FAMILIES,
    Definition,
    Vocabulary,
    fields_of,
    main_key,
    nested_model,
)
from game.content.definitions.groups import Group
from game.content.definitions.manifest import Manifest
from game.content.definitions.rules import Rules
from game.content.definitions.towers import NOT_INHERITED, Rank
from game.content.paths import MANIFEST
from game.content.reading.advice import bounds
from game.content.reading.extending import EXTENDS, REMOVE, item_model
from game.content.reading.validators import mark
from game.content.reading.versions import CONFIG_VERSION
from game.content.writing.descriptions import description

JsonSchema = dict[str, Any]
_WITH_UNIT = {
    "seconds": r"^[0-9.]+ ?(s|ms|m|min)$|^[0-9]+(:[0-5][0-9]){1,2}$",
    "share": r"^-?[0-9.]+%$",
    "factor": r"^[0-9.]+[%x]$",
}
_NAMES = {table: f"{noun} key" for table, noun in NOUNS.items()} | {
    "gates": "gate letter",
    "difficulties": "difficulty key",
    "raised": "event name",
    "awaited": "event name",
    "new": "key",
}
_RANGE = r"^[0-9]+ ?(-|\.\.) ?[0-9]+$"
_DRAFT = "http://json-schema.org/draft-07/schema#"
_IN_EVERY_ENTRY = {
    EXTENDS: {
        "description": "The key of the entry to start from. Its own key means the one underneath.",
        "type": "string",
    },
    REMOVE: {"description": "Takes away the entry underneath.", "const": True},
}
_IN_EVERY_FILE = {
    "version": {"description": "The version of the file's format.", "const": CONFIG_VERSION},
    "templates": {"description": "Not read: a place for YAML anchors."},
}


def schemas(vocabulary: Vocabulary) -> dict[str, JsonSchema]:
    """Returns each schema by its name in `config/schemas`."""
    models = {"level" if kind == "levels" else kind: model for kind, model in KINDS.items()}
    files = {name: _file_schema(name, model, vocabulary) for name, model in models.items()}
    # The `version` of a mod is its own, and not that of the file's format.
    manifest = model_schemas(Manifest)[Manifest.__name__]
    return files | {MANIFEST: {"$schema": _DRAFT, **manifest, "title": "Slimeline mod"}}


def model_schemas(*models: type[Definition]) -> dict[str, JsonSchema]:
    """Returns the schemas of these definitions and of those inside them, by class name."""
    _, schema = models_json_schema(
        [(model, "validation") for model in models],
        ref_template="#/definitions/{model}",
        schema_generator=_SchemaGenerator,
    )
    return dict(schema["$defs"])


def _file_schema(name: str, model: type[Definition], vocabulary: Vocabulary) -> JsonSchema:
    definitions = model_schemas(model)
    for base, family in reversed(FAMILIES.items()):  # Effects come last, as the others hold them.
        if base.__name__ in definitions:
            words = vocabulary.words_of(family)
            definitions |= model_schemas(*words.values())
            definitions[base.__name__] = _any_word(words, definitions)
    _allow_extends(definitions, model)
    if name == "waves":
        _allow_short_forms(definitions)
    if name in TABLES:
        entries: JsonSchema = {
            "type": "object",
            "description": "The entries, by key.",
            "additionalProperties": _link(model),
        }
        body: JsonSchema = _object({name: entries}) | {"required": [name]}
    else:
        body = definitions.pop(model.__name__)
    return {
        "$schema": _DRAFT,
        **body,
        "title": f"Slimeline {name}",
        "properties": _IN_EVERY_FILE | body["properties"],
        "definitions": definitions,
    }


def _allow_extends(definitions: JsonSchema, model: type[Definition]) -> None:
    """Lets an entry extend or remove another, and then go without its required keys."""
    entry = definitions[model.__name__]
    fields = {key: (field, entry["properties"][key]) for key, field in fields_of(model).items()}
    if model is Rules:
        for field, schema in fields.values():
            inner, origin = nested_model(field.annotation), get_origin(field.annotation)
            if inner and origin is not tuple:
                rule = schema if origin is dict else definitions[inner.__name__]
                rule.setdefault("properties", {})[EXTENDS] = _IN_EVERY_ENTRY[EXTENDS]
        return
    entry["properties"] |= _IN_EVERY_ENTRY
    if required := entry.pop("required", None):
        entry["anyOf"] = [{"required": keys} for keys in (required, [EXTENDS], [REMOVE])]
    for key, (_, schema) in fields.items():
        if item_model(model, key):  # Its items may be changed by number.
            schema["type"] = ["array", "object"]


def _allow_short_forms(definitions: JsonSchema) -> None:
    """Lets a wave file use the forms that `reading.short_forms` writes out."""

    def allow(keys: JsonSchema, key: str, *forms: JsonSchema) -> None:
        keys[key] = {"description": keys[key]["description"], "anyOf": [keys[key], *forms]}

    for name in ("Group", "EndlessGroup"):
        keys = definitions[name]["properties"]
        two_ends = {"type": "array", "items": keys["count"], "minItems": 2, "maxItems": 2}
        allow(keys, "count", {"type": "string", "pattern": _RANGE}, two_ends)
        allow(keys, "gate", keys["gates"])
        allow(keys, "when", _link(Condition))
        for key in ("status", "difficulty"):
            allow(keys, key, keys[key]["items"])
    keys, group = definitions["Wave"]["properties"], definitions["Group"]["properties"]
    each = {"anyOf": [group["count"], _link(Group)]}
    counts = {"propertyNames": {"not": {"enum": [*group]}}, "additionalProperties": each}
    allow(keys, "when", _link(Condition))
    allow(keys, "groups", {"type": "object", **counts})
    keys["enemies"] = keys["groups"]
    definitions["Wave"]["anyOf"] = [{"required": [key]} for key in ("groups", "enemies")]
    del definitions["Wave"]["required"]


def _any_word(words: Mapping[str, type[Definition]], definitions: JsonSchema) -> JsonSchema:
    """Returns the schema of a word alone, a word with its settings, or a word with one value."""
    bare_words = []
    properties: JsonSchema = {}
    for word, model in words.items():
        settings, forms = definitions[model.__name__], [_link(model)]
        if not settings.get("required"):
            bare_words.append({"const": word, "description": settings["description"]})
            forms.append({"type": "null"})
        if key := main_key(model):
            forms.append(settings["properties"][key])
        properties[word] = {"description": settings["description"], "anyOf": forms}
    return {"anyOf": [*bare_words, _object(properties) | {"minProperties": 1, "maxProperties": 1}]}


def _link(model: type[Definition]) -> JsonSchema:
    return {"$ref": f"#/definitions/{model.__name__}"}


def _object(properties: JsonSchema) -> JsonSchema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


class _SchemaGenerator(GenerateJsonSchema):
    """Gives each number and text a `$comment` that says what it holds, such as `enemy key`."""

    def sort(self, value: JsonSchema, parent_key: str | None = None) -> JsonSchema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchema:
        model, written = schema["cls"], super().model_schema(schema)
        written["description"] = " ".join((model.__doc__ or "").split())
        for name, field in model.model_fields.items():
            written["properties"][field.alias or name]["description"] = description(model, name)
        if model is Rank:
            written["required"] = [key for key in written["required"] if key in NOT_INHERITED]
        if model.bare_list:
            items = written["properties"][model.bare_list]["items"]
            written |= {"type": ["object", "array"], "items": items}
        return written

    def int_schema(self, schema: Any) -> JsonSchema:
        return super().int_schema(schema) | _measure(schema, "whole number")

    def float_schema(self, schema: Any) -> JsonSchema:
        return super().float_schema(schema) | _measure(schema, "number")

    def str_schema(self, schema: Any) -> JsonSchema:
        if "pattern" in schema:
            return super().str_schema(schema) | {"$comment": '`"#rrggbb"`', "format": "color-hex"}
        plain = "character" if schema.get("max_length") == 1 else "text"
        return super().str_schema(schema) | {"$comment": _NAMES.get(mark(schema, "table"), plain)}


def _measure(schema: Any, without_unit: str) -> JsonSchema:
    """Returns a number's comment and, if its unit may be written after it, the pattern for that."""
    unit = getattr(mark(schema, "unit"), "name", without_unit)
    comment = {"$comment": ", ".join(filter(None, (unit, bounds(schema))))}
    if unit in _WITH_UNIT:
        return comment | {"type": ["number", "string"], "pattern": _WITH_UNIT[unit]}
    return comment
