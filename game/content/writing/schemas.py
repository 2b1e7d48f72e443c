"""JSON Schemas of the config files, so that an editor completes keys and explains them."""

from typing import Any

from game.content.catalog import TABLES
from game.content.definitions.fields import Definition, Vocabulary
from game.content.definitions.levels import Level
from game.content.definitions.rules import Rules
from game.content.definitions.towers import NOT_INHERITED, Rank
from game.content.definitions.waves import WaveFile
from game.content.reading.reader import BARE_LISTS
from game.content.reading.shapes import (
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
    Worded,
    record_of,
)
from game.content.reading.versions import CONFIG_VERSION
from game.content.writing.descriptions import description, summary
from game.content.writing.plain import to_plain

Schema = dict[str, Any]
_FILES: dict[str, type[Definition]] = {"rules": Rules, **TABLES, "level": Level, "waves": WaveFile}
_WITH_UNIT = {
    "seconds": r"^[0-9.]+ ?(s|ms|m|min)$|^[0-9]+(:[0-5][0-9]){1,2}$",
    "share": r"^-?[0-9.]+%$",
    "factor": r"^[0-9.]+[%x]$",
}
_IN_EVERY_FILE = {
    "version": {"description": "The version of the file's format.", "const": CONFIG_VERSION},
    "templates": {"description": "Not read: a place for YAML anchors."},
}


def schemas(vocabulary: Vocabulary) -> dict[str, Schema]:
    """Each schema by its name in `config/schemas`."""
    return {name: _Writer(vocabulary).file(name, model) for name, model in _FILES.items()}


class _Writer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._definitions: dict[str, Schema] = {}

    def file(self, name: str, model: type[Definition]) -> Schema:
        if name in TABLES:
            table = self._shape(MapOf(Name(None), record_of(model)))
            body = _object({name: {"description": "The entries, by key.", **table}}, [name])
        else:
            body = self._record(record_of(model))
        body["properties"] = _IN_EVERY_FILE | body["properties"]
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": f"Slimeline {name}",
            **body,
            "definitions": self._definitions,
        }

    def _shape(self, shape: Shape) -> Schema:
        match shape:
            case Number():
                return _number(shape)
            case Prose(longest):
                return {"type": "string", **_given(maxLength=longest)}
            case Name():
                return {"type": "string"}
            case HexColor(pattern):
                return {"type": "string", "pattern": pattern, "format": "color-hex"}
            case Flag():
                return {"type": "boolean"}
            case Choice(options):
                return {"enum": list(options)}
            case Maybe(inner):
                return {"anyOf": [self._shape(inner), {"type": "null"}]}
            case ListOf(item, fewest, most):
                sizes = _given(minItems=fewest or None, maxItems=most)
                return {"type": "array", "items": self._shape(item), **sizes}
            case MapOf(_, value):
                return {"type": "object", "additionalProperties": self._shape(value)}
        return self._reference(shape)

    def _reference(self, shape: Worded | Record) -> Schema:
        name = shape.family if isinstance(shape, Worded) else shape.model.__name__
        if name not in self._definitions:
            self._definitions[name] = {}  # Effects hold effects, so claim the name first.
            body = self._worded(shape) if isinstance(shape, Worded) else self._record(shape)
            self._definitions[name] = body
        return {"allOf": [{"$ref": f"#/definitions/{name}"}]}

    def _record(self, record: Record) -> Schema:
        properties = {}
        for key, slot in record.slots.items():
            meaning = description(record.model, slot.attribute)
            properties[key] = {"description": meaning, **self._shape(slot.shape)}
            if slot.default is not None:
                properties[key]["default"] = to_plain(slot.default, self._vocabulary)
        required = [key for key, slot in record.slots.items() if slot.required]
        if record.model is Rank:
            required = [key for key in required if key in NOT_INHERITED]
        body = {"description": summary(record.model), **_object(properties, required)}
        if bare_list := BARE_LISTS.get(record.model):
            body |= {"type": ["object", "array"], "items": properties[bare_list]["items"]}
        return body

    def _worded(self, shape: Worded) -> Schema:
        bare_words, properties = [], {}
        for word, model in shape.words(self._vocabulary).items():
            record = record_of(model)
            forms = [self._record(record)]
            if not forms[0]["required"]:
                bare_words.append({"const": word, "description": summary(model)})
                forms.append({"type": "null"})
            if record.main_slot:
                forms.append(self._shape(record.main_slot.shape))
            properties[word] = {"description": summary(model), "anyOf": forms}
        with_settings = _object(properties, []) | {"minProperties": 1, "maxProperties": 1}
        return {"anyOf": [*bare_words, with_settings]}


def _number(shape: Number) -> Schema:
    schema: Schema = {"type": "integer" if shape.whole else "number"}
    if shape.unit and shape.unit.name in _WITH_UNIT:
        schema = {"type": [schema["type"], "string"], "pattern": _WITH_UNIT[shape.unit.name]}
    return schema | _given(
        minimum=shape.least,
        exclusiveMinimum=shape.above,
        maximum=shape.most,
        exclusiveMaximum=shape.below,
    )


def _object(properties: Schema, required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _given(**values: object) -> Schema:
    return {key: value for key, value in values.items() if value is not None}
