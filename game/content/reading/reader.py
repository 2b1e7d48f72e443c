"""Nodes to definitions. A bad value is reported and skipped, so one pass finds every problem."""

import re
from collections.abc import Mapping
from typing import Any, Final

from pydantic import ValidationError

from game.content.definitions.fields import Vocabulary
from game.content.definitions.towers import NOT_INHERITED, Rank
from game.content.definitions.waves import Wave, WaveFile
from game.content.problems import quote
from game.content.reading import containers
from game.content.reading.leaves import BAD, LeafReader, blank_value
from game.content.reading.nodes import ListNode, MapNode, Node, Pair, ScalarNode, from_plain
from game.content.reading.report import KeyPath, LoadReport, LocatedDefinition
from game.content.reading.shapes import ListOf, MapOf, Maybe, Name, Record, Shape, Worded, record_of
from game.content.reading.spelling import fold

BARE_LISTS: Final = {WaveFile: "waves", Wave: "groups"}
"""The definitions that may be written as nothing but this list."""


class Reader:
    """`names` holds the keys of each table, by their folded spelling."""

    def __init__(
        self, vocabulary: Vocabulary, names: Mapping[str, Mapping[str, str]], report: LoadReport
    ) -> None:
        self._vocabulary = vocabulary
        self._findings = report
        self._leaves = LeafReader(names, report)
        self._outer: Record | None = None
        self._last_level: dict[KeyPath, dict[str, Any]] = {}

    def read(self, node: Node, shape: Shape, key_path: KeyPath) -> Any:
        """The value, or `BAD` once its problems are reported."""
        if isinstance(shape, Maybe):
            is_null = isinstance(node, ScalarNode) and node.is_null
            return None if is_null else self.read(node, shape.inner, key_path)
        if isinstance(node, ScalarNode) and node.is_blank:
            return self._refuse(node, blank_value(node, shape, key_path[-1]), key_path)
        match shape:
            case Record():
                return self._record(node, shape, key_path)
            case ListOf():
                return self._list(node, shape, key_path)
            case MapOf():
                return self._map(node, shape, key_path)
            case Worded():
                return self._worded(node, shape, key_path)
        return self._leaves.read(node, shape, key_path)

    def _refuse(self, node: Node, message: str, key_path: KeyPath) -> Any:
        self._findings.error(node, message, key_path)
        return BAD

    def _list(self, node: Node, shape: ListOf, key_path: KeyPath) -> Any:
        nodes = containers.list_items(node, shape, self._findings)
        items = tuple(self.read(item, shape.item, key_path) for item in nodes)
        if len(items) < shape.fewest:
            message = f"{quote(key_path[-1])} is empty or too short; list at least {shape.fewest}"
            return self._refuse(node, message, key_path)
        if shape.most is not None and len(items) > shape.most:
            return self._refuse(node, _too_many(key_path, len(items), shape.most), key_path)
        return BAD if any(item is BAD for item in items) else items

    def _map(self, node: Node, shape: MapOf, key_path: KeyPath) -> Any:
        if not isinstance(node, MapNode):
            return self._refuse(node, _not_a_map(node, key_path, "name: value"), key_path)
        entries = []
        for pair in containers.pairs_by_key(node, self._findings).values():
            if message := containers.broken_pair(pair):
                entries.append((self._refuse(pair.key, message, key_path), BAD))
            else:
                value = self.read(pair.value, shape.value, (*key_path, pair.key.text))
                entries.append((self.read(pair.key, shape.key, key_path), value))
        if shape.most is not None and len(entries) > shape.most:
            return self._refuse(node, _too_many(key_path, len(entries), shape.most), key_path)
        return BAD if any(key is BAD or value is BAD for key, value in entries) else dict(entries)

    def _worded(self, node: Node, shape: Worded, key_path: KeyPath) -> Any:
        words = shape.words(self._vocabulary)
        pairs = node.flattened() if isinstance(node, MapNode) else []
        if isinstance(node, ScalarNode):
            pairs = [Pair(node, ScalarNode(node.source, node.line, node.column))]
        if len(pairs) != 1:
            message = f"write one {shape.family} here, with its settings indented under its word"
            return self._refuse(pairs[1].key if pairs else node, message, key_path)
        key, settings = pairs[0]
        word = next((word for word in words if fold(word) == fold(key.text)), None)
        if word is None:
            self._findings.missing(key, shape.family, key.text, words)
            return BAD
        record = record_of(words[word])
        if not isinstance(settings, MapNode):
            settings = _settings_from_one_value(key, settings, record)
        return self._record(settings, record, (*key_path, word))

    def _record(self, node: Node, record: Record, key_path: KeyPath) -> Any:
        bare_list = BARE_LISTS.get(record.model)
        if bare_list and (isinstance(node, ListNode) or containers.is_numbered(node)):
            place = (node.source, node.line, node.column, False)
            node = MapNode(*place, [Pair(ScalarNode(*place, bare_list), node)])
        if not isinstance(node, MapNode):
            example = f"{bare_list or next(iter(record.slots), 'key')}: ..."
            return self._refuse(node, _not_a_map(node, key_path, example), key_path)
        written = LocatedDefinition(record.model, node, key_path, {}, {}, [])
        self._findings.definitions.append(written)
        self._read_fields(node, record, written)
        values = dict(written.values)
        is_sound = len(values) == len(written.nodes) and not written.unknown_keys
        if record.model is Rank:
            values = self._inherit(written)
        is_sound &= self._check_absent(record, written, values)
        if not is_sound or any(value is BAD for value in values.values()):
            return BAD
        return self._build(record, written, values)

    def _read_fields(self, node: MapNode, record: Record, written: LocatedDefinition) -> None:
        def key_of(text: str) -> str:
            return record.spellings.get(fold(text), text)

        outer, self._outer = self._outer, record
        for key, pair in containers.pairs_by_key(node, self._findings, key_of).items():
            if key in record.slots:
                written.nodes[key] = pair.value
                value = self.read(pair.value, record.slots[key].shape, (*written.key_path, key))
                if value is not BAD:
                    written.values[key] = value
            elif outer or not containers.only_lends_anchors(pair, record):
                written.unknown_keys.append(pair.key.text)
                message = containers.stray_key(pair, record, outer, self._findings)
                self._refuse(pair.key, message, written.key_path)
        self._outer = outer

    def _inherit(self, written: LocatedDefinition) -> dict[str, Any]:
        """A rank's values, over those of its tower's latest level."""
        tower = written.key_path[:2]
        own = {key: written.values.get(key, BAD) for key in written.nodes}
        values = self._last_level.get(tower, {}) | own
        if written.key_path[2] == "levels":
            self._last_level[tower] = {k: v for k, v in values.items() if k not in NOT_INHERITED}
        return values

    def _check_absent(
        self, record: Record, written: LocatedDefinition, values: dict[str, Any]
    ) -> bool:
        """Whether the keys that were left out may be."""
        is_sound = True
        for key, slot in record.slots.items():
            if key in values or key in written.nodes:
                continue
            if slot.required:
                is_sound = False
                if not written.has_misspelled(key):
                    self._refuse(written.node, f"`{key}` is missing here; add it", written.key_path)
            elif slot.default and isinstance(slot.default, str) and isinstance(slot.shape, Name):
                default = from_plain(slot.default, written.node)
                is_sound &= self.read(default, slot.shape, (*written.key_path, key)) is not BAD
        return is_sound

    def _build(self, record: Record, written: LocatedDefinition, values: dict[str, Any]) -> Any:
        try:
            return record.build(values)
        except ValidationError as error:
            for fault in error.errors():
                key = str(fault["loc"][0]) if fault["loc"] else ""
                message = fault["msg"].removeprefix("Value error, ")
                self._refuse(written.nodes.get(key, written.node), message, written.key_path)
            return BAD


def _settings_from_one_value(word: ScalarNode, value: Node, record: Record) -> Node:
    """`- split` takes every default, and `- status: burning` fills the one key that is needed."""
    settings = MapNode(word.source, word.line, word.column)
    if isinstance(value, ScalarNode) and (value.is_blank or value.is_null):
        return settings
    if record.main_slot is None:
        return value
    key = ScalarNode(word.source, word.line, word.column, text=record.main_slot.key)
    settings.pairs.append(Pair(key, value))
    return settings


def _too_many(key_path: KeyPath, count: int, most: int) -> str:
    return f"{quote(key_path[-1])} lists {count:,}, past the limit of {most:,}"


def _not_a_map(node: Node, key_path: KeyPath, example: str) -> str:
    if isinstance(node, ListNode):
        return f"{quote(key_path[-1])} takes keys, as in `{example}`, not a list; delete the dashes"
    text = node.text if isinstance(node, ScalarNode) else ""
    if re.match(r"\w+:\S", text):
        return f"a space must follow the colon in {quote(text)}"
    return f"keys and values belong here, as in `{example}`, not {quote(text)}"
