"""Reads YAML nodes into definitions, and reports each problem at its place.

pydantic walks the definition and checks types, bounds, sizes, and missing and unknown keys. For
each value it calls `Reader.validate`, which turns the node into what pydantic expects, and puts
pydantic's errors into a modder's words. A bad value does not stop the values beside it.
"""

import re
from collections.abc import Callable, Mapping, Sized
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Final

from pydantic import ValidationError
from pydantic_core import ErrorDetails, PydanticCustomError

from game.content.catalog import JOINT_TABLES, NOUNS, TABLES
from game.content.definitions.fields import (
    FAMILIES,
    Definition,
    Ref,
    Vocabulary,
    fields_of,
    main_key,
    nested_model,
)
from game.content.definitions.towers import NOT_INHERITED, Rank
from game.content.problems import quote
from game.content.reading import advice, containers, misplaced_keys, short_forms
from game.content.reading.nodes import (
    ListNode,
    MapNode,
    Node,
    Pair,
    ScalarNode,
    from_plain,
    map_of_one,
)
from game.content.reading.report import KeyPath, LoadReport, LocatedDefinition, Reference
from game.content.reading.scalars import UnclearError, read_scalar
from game.content.reading.spelling import fold, spellings_of, word_for
from game.content.reading.validators import SCALAR_TYPES, Schema, mark, validator_for

Check = Callable[[Any], Any]
"""pydantic's own validation of one value. It raises `ValidationError`."""
_UNREAD: Final = object()
_INVALID: Final = object()
_REPORTED = "reported"
"""The type of the error that fails the lists and definitions round a value, with no new message."""


@dataclass(slots=True, eq=False, repr=False)
class _RawValue:
    """A node on its way through pydantic, with where it stands and what it was read as."""

    node: Node
    key_path: KeyPath
    owner: LocatedDefinition | None
    result: Any = _UNREAD

    def inner(self, node: Node, *keys: str) -> "_RawValue":
        return _RawValue(node, (*self.key_path, *keys), self.owner)


@dataclass
class Reader:
    """Reads nodes into a report."""

    _report: LoadReport
    _vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary({}, {}, {}))
    _names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Each table's keys, by their folded spelling."""
    _last_level: dict[KeyPath, dict[str, _RawValue]] = field(default_factory=dict)

    def read(self, annotation: Any, node: Node, key_path: KeyPath) -> Any:
        """Returns the node as a definition or a field type, or None after reporting why not."""
        try:
            return self._validated(annotation, _RawValue(node, key_path, None))
        except ValidationError:
            return None

    def validate(self, value: Any, schema: Schema, check: Check) -> Any:
        """Reads one value for pydantic, which calls this through the schema's wrap validator."""
        if type(value) is not _RawValue:  # It is a field's default.
            return _built(schema["cls"], check, value) if "cls" in schema else check(value)
        if value.result is _UNREAD:
            try:
                value.result = self._convert(value, schema, check)
            except ValidationError as refusal:
                value.result = _INVALID
                for error in refusal.errors(include_url=False):
                    if error["type"] != _REPORTED:
                        key = value.key_path[-1]
                        self._refuse(value, advice.refused_value(error, value.node, schema, key))
        if value.result is _INVALID:
            raise PydanticCustomError(_REPORTED, "")
        return value.result

    def _validated(self, annotation: Any, value: _RawValue) -> Any:
        return validator_for(annotation).validate_python(value, context=self)

    def _convert(self, value: _RawValue, schema: Schema, check: Check) -> Any:
        node, kind = value.node, schema["type"]
        if kind == "nullable" and node.is_null:
            return None
        if kind in ("nullable", "function-after"):
            return check(value)
        if node.is_blank:
            return self._refuse(value, advice.blank_value(node, schema, value.key_path[-1]))
        if kind in SCALAR_TYPES:
            return self._scalar(value, schema, check)
        if kind == "tuple":
            items = containers.list_items(node, _holds_words(value), self._report)
            if value.key_path[-1] == "groups":
                items = short_forms.long_groups(items, self._report, self._names.get("enemies", ()))
            return self._sized(value, [value.inner(item) for item in items], schema, check)
        if kind == "dict":
            return self._map(value, schema, check)
        if schema["cls"] in FAMILIES:
            return self._word(value, FAMILIES[schema["cls"]])
        return self._definition(value, schema["cls"], check)

    def _refuse(self, value: _RawValue, message: str) -> Any:
        self._report.error(value.node, message, value.key_path)
        return _INVALID

    def _scalar(self, value: _RawValue, schema: Schema, check: Check) -> Any:
        node, key = value.node, value.key_path[-1]
        if not isinstance(node, ScalarNode):
            return self._refuse(value, advice.not_one_value(node, schema, key))
        try:
            result = check(read_scalar(node.text, schema))
        except UnclearError as error:
            return self._refuse(value, f"{quote(key)} {error}")
        if warning := advice.doubtful_value(node, result, schema, key):
            self._report.warn(node, warning)
        table = mark(schema, "table")
        return self._look_up(result, table, node, value) if table else result

    def _look_up(self, name: Any, table: str, node: ScalarNode, value: _RawValue) -> Any:
        if table == "gates":
            name = name.upper()
        elif table in ("raised", "awaited"):
            name = re.sub(r"[ -]", "_", name)
        elif (known := self._names.get(table)) is not None:
            name = known.get(fold(name))
            if name is None:
                use = Reference(table, node.text, node, value.key_path, value.owner)
                if not self._report.dangles(use, JOINT_TABLES.get(table, (table,))):
                    self._report.missing(node, NOUNS[table], node.text, known.values())
                return _INVALID
        self._report.references.append(Reference(table, name, node, value.key_path, value.owner))
        return name

    def _map(self, value: _RawValue, schema: Schema, check: Check) -> Any:
        if not isinstance(value.node, MapNode):
            message = advice.not_a_map(value.node, value.key_path[-1], "name: value")
            return self._refuse(value, message)
        entries = {}
        # Keys of one character are those of a map, where `w` and `W` differ.
        key_of = str if schema["keys_schema"].get("max_length") == 1 else fold
        for pair in containers.pairs_by_key(value.node, self._report, key_of).values():
            key = value.inner(pair.key)
            entries[key] = value.inner(pair.value, pair.key.text)
            if cause := advice.broken_pair(pair):
                key.result = entries[key].result = self._refuse(key, cause)
        return self._sized(value, entries, schema, check)

    def _sized(self, value: _RawValue, items: Sized, schema: Schema, check: Check) -> Any:
        """Checks a list's or a map's size, and its items even if the size is wrong."""
        message = advice.wrong_size(len(items), schema, value.key_path[-1])
        refused = message and self._refuse(value, message)
        result = check(items)
        return refused or result

    def _word(self, value: _RawValue, family: str) -> Any:
        """Reads `word: settings` as the class that the vocabulary gives for the word."""
        node, words = value.node, self._vocabulary.words_of(family)
        pairs = node.flattened() if isinstance(node, MapNode) else []
        if isinstance(node, ScalarNode):
            pairs = [Pair(node, ScalarNode(node.source, node.line, node.column))]
        if len(pairs) != 1:
            message = f"write one {family} here, with its settings indented under its word"
            return self._refuse(value.inner(pairs[1].key) if pairs else value, message)
        key, settings = pairs[0]
        if not (word := word_for(key.text, words)):
            if home := misplaced_keys.word_of_another_family(key.text, family, self._vocabulary):
                return self._refuse(value.inner(key), home)
            self._report.missing(key, family, key.text, words)
            return _INVALID
        if not isinstance(settings, MapNode):
            settings = _settings_from_one_value(key, settings, words[word])
        return self._validated(words[word], value.inner(settings, word))

    def _definition(self, value: _RawValue, model: type[Definition], check: Check) -> Any:
        node = value.node
        if model.bare_list and (isinstance(node, ListNode) or containers.is_numbered(node)):
            node = map_of_one(model.bare_list, node, node)
        if not isinstance(node, MapNode):
            if (
                value.key_path[0] in TABLES
                and not value.owner
                and fold(value.key_path[1]) in spellings_of(model)
            ):
                key = quote(value.key_path[1])
                return self._refuse(value, f"{key} is a key of an entry, so indent it under one")
            example = f"{model.bare_list or next(iter(fields_of(model)), 'key')}: ..."
            return self._refuse(value, advice.not_a_map(node, value.key_path[-1], example))
        located = LocatedDefinition(model, node, value.key_path, value.owner, {}, {}, {})
        own = self._fields(node, located)
        enemies = self._names.get("enemies", ())
        if located.unknown and (message := misplaced_keys.misshapen_groups(located, enemies)):
            return self._refuse(value, message)
        self._report.definitions[model].append(located)
        given = _default_names(located) | (self._inherit(located, own) if model is Rank else own)
        try:
            return _built(model, check, given | located.unknown)
        except ValidationError as refusal:
            for error in refusal.errors(include_url=False):
                self._explain_key(error, located)
            return _INVALID
        finally:
            located.values.update((k, v.result) for k, v in own.items() if v.result is not _INVALID)

    def _fields(self, node: MapNode, located: LocatedDefinition) -> dict[str, _RawValue]:
        """Sorts a map's keys into `located.nodes` and `located.unknown`, and returns the known."""
        fields, spellings = fields_of(located.model), spellings_of(located.model)
        pairs = containers.pairs_by_key(node, self._report, lambda k: spellings.get(fold(k), k))
        short_forms.long_keys(located.model, pairs, self._report)
        for key, pair in pairs.items():
            if key in fields:
                located.nodes[key] = pair.value
            elif located.parent or not containers.only_lends_anchors(pair, fields):
                located.unknown[key] = pair
        path = located.key_path
        return {key: _RawValue(at, (*path, key), located) for key, at in located.nodes.items()}

    def _explain_key(self, error: ErrorDetails, located: LocatedDefinition) -> None:
        if error["type"] == "missing":
            if not located.has_misspelled(key := str(error["loc"][0])):
                message = f"`{key}` is missing here; add it"
                self._report.error(located.node, message, located.key_path)
        elif error["type"] == "extra_forbidden":
            message = misplaced_keys.unknown_key(
                error["input"], located, self._vocabulary, self._report
            )
            self._report.error(error["input"].key, message, located.key_path)
        elif error["type"] != _REPORTED:
            self._report.error(located.node, error["msg"], located.key_path)

    def _inherit(self, rank: LocatedDefinition, own: dict[str, _RawValue]) -> dict[str, _RawValue]:
        """Returns a rank's values, laid over those of the last level written above it."""
        assert rank.parent
        tower = rank.parent.key_path
        written_first = next(k for k in rank.parent.nodes if k in ("levels", "specialisations"))
        is_level = rank.key_path[len(tower)] == "levels"
        if not is_level and written_first != "levels":
            return own
        values = self._last_level.get(tower, {}) | own
        if is_level:
            self._last_level[tower] = {k: v for k, v in values.items() if k not in NOT_INHERITED}
        return values


def _built(model: type[Definition], check: Check, fields: object) -> Definition:
    values, _, _ = check(fields)
    return model.model_construct(**values)


@cache
def _names_by_default(model: type[Definition]) -> dict[str, str]:
    return {
        key: info.default
        for key, info in fields_of(model).items()
        if isinstance(info.default, str) and any(isinstance(m, Ref) for m in info.metadata)
    }


def _default_names(located: LocatedDefinition) -> dict[str, _RawValue]:
    """Returns the defaults that name an entry as if they were written, so they are looked up."""
    return {
        key: _RawValue(from_plain(name, located.node), (*located.key_path, key), located)
        for key, name in _names_by_default(located.model).items()
    }


def _holds_words(value: _RawValue) -> bool:
    info = value.owner and fields_of(value.owner.model).get(value.key_path[-1])
    return bool(info and nested_model(info.annotation) in FAMILIES)


def _settings_from_one_value(word: ScalarNode, value: Node, model: type[Definition]) -> Node:
    """Lets `- split` take every default, and `- status: burning` fill the one key it needs."""
    if value.is_blank or value.is_null:
        return MapNode(word.source, word.line, word.column)
    key = main_key(model)
    return map_of_one(key, value, word) if key else value
