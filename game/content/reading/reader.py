"""Nodes to definitions. A bad value is reported and skipped, so one pass finds every problem."""

import re
from collections.abc import Mapping
from typing import Any, Final

from pydantic import ValidationError

from game.content.definitions.fields import Vocabulary
from game.content.definitions.towers import NOT_INHERITED, Rank
from game.content.definitions.waves import Wave, WaveFile
from game.content.problems import quote
from game.content.reading import layout
from game.content.reading.findings import Findings, Trail, Written
from game.content.reading.leaves import BAD, LeafReader, blank_value
from game.content.reading.nodes import Items, Node, Pair, Pairs, Scalar, from_plain
from game.content.reading.shapes import ListOf, MapOf, Maybe, Name, Record, Shape, Worded, record_of
from game.content.reading.spelling import fold

BARE_LISTS: Final = {WaveFile: "waves", Wave: "groups"}
"""The definitions that may be written as nothing but this list."""


class Reader:
    """`names` holds the keys of each table, by their folded spelling."""

    def __init__(
        self, vocabulary: Vocabulary, names: Mapping[str, Mapping[str, str]], findings: Findings
    ) -> None:
        self._vocabulary = vocabulary
        self._findings = findings
        self._leaves = LeafReader(names, findings)
        self._outer: Record | None = None
        self._last_level: dict[Trail, dict[str, Any]] = {}

    def read(self, node: Node, shape: Shape, trail: Trail) -> Any:
        """The value, or `BAD` once its problems are reported."""
        if isinstance(shape, Maybe):
            is_null = isinstance(node, Scalar) and node.is_null
            return None if is_null else self.read(node, shape.inner, trail)
        if isinstance(node, Scalar) and node.is_blank:
            return self._refuse(node, blank_value(node, shape, trail[-1]), trail)
        match shape:
            case Record():
                return self._record(node, shape, trail)
            case ListOf():
                return self._list(node, shape, trail)
            case MapOf():
                return self._map(node, shape, trail)
            case Worded():
                return self._worded(node, shape, trail)
        return self._leaves.read(node, shape, trail)

    def _refuse(self, node: Node, message: str, trail: Trail) -> Any:
        self._findings.error(node, message, trail)
        return BAD

    def _list(self, node: Node, shape: ListOf, trail: Trail) -> Any:
        nodes = layout.list_items(node, shape, self._findings)
        items = tuple(self.read(item, shape.item, trail) for item in nodes)
        if len(items) < shape.fewest:
            message = f"{quote(trail[-1])} is empty or too short; list at least {shape.fewest}"
            return self._refuse(node, message, trail)
        if shape.most is not None and len(items) > shape.most:
            return self._refuse(node, _too_many(trail, len(items), shape.most), trail)
        return BAD if any(item is BAD for item in items) else items

    def _map(self, node: Node, shape: MapOf, trail: Trail) -> Any:
        if not isinstance(node, Pairs):
            return self._refuse(node, _not_a_map(node, trail, "name: value"), trail)
        entries = []
        for pair in layout.pairs_by_key(node, self._findings).values():
            if message := layout.broken_pair(pair):
                entries.append((self._refuse(pair.key, message, trail), BAD))
            else:
                value = self.read(pair.value, shape.value, (*trail, pair.key.text))
                entries.append((self.read(pair.key, shape.key, trail), value))
        if shape.most is not None and len(entries) > shape.most:
            return self._refuse(node, _too_many(trail, len(entries), shape.most), trail)
        return BAD if any(key is BAD or value is BAD for key, value in entries) else dict(entries)

    def _worded(self, node: Node, shape: Worded, trail: Trail) -> Any:
        words = shape.words(self._vocabulary)
        pairs = node.flattened() if isinstance(node, Pairs) else []
        if isinstance(node, Scalar):
            pairs = [Pair(node, Scalar(node.source, node.line, node.column))]
        if len(pairs) != 1:
            message = f"write one {shape.family} here, with its settings indented under its word"
            return self._refuse(pairs[1].key if pairs else node, message, trail)
        key, settings = pairs[0]
        word = next((word for word in words if fold(word) == fold(key.text)), None)
        if word is None:
            self._findings.missing(key, shape.family, key.text, words)
            return BAD
        record = record_of(words[word])
        if not isinstance(settings, Pairs):
            settings = _settings_from_one_value(key, settings, record)
        return self._record(settings, record, (*trail, word))

    def _record(self, node: Node, record: Record, trail: Trail) -> Any:
        bare_list = BARE_LISTS.get(record.model)
        if bare_list and (isinstance(node, Items) or layout.is_numbered(node)):
            place = (node.source, node.line, node.column, False)
            node = Pairs(*place, [Pair(Scalar(*place, bare_list), node)])
        if not isinstance(node, Pairs):
            example = f"{bare_list or next(iter(record.slots), 'key')}: ..."
            return self._refuse(node, _not_a_map(node, trail, example), trail)
        written = Written(record.model, node, trail, {}, {}, [])
        self._findings.written.append(written)
        self._read_fields(node, record, written)
        values = dict(written.values)
        is_sound = len(values) == len(written.nodes) and not written.strays
        if record.model is Rank:
            values = self._inherit(written)
        is_sound &= self._check_absent(record, written, values)
        if not is_sound or any(value is BAD for value in values.values()):
            return BAD
        return self._build(record, written, values)

    def _read_fields(self, node: Pairs, record: Record, written: Written) -> None:
        def key_of(text: str) -> str:
            return record.spellings.get(fold(text), text)

        outer, self._outer = self._outer, record
        for key, pair in layout.pairs_by_key(node, self._findings, key_of).items():
            if key in record.slots:
                written.nodes[key] = pair.value
                value = self.read(pair.value, record.slots[key].shape, (*written.trail, key))
                if value is not BAD:
                    written.values[key] = value
            elif outer or not layout.only_lends_anchors(pair, record):
                written.strays.append(pair.key.text)
                message = layout.stray_key(pair, record, outer, self._findings)
                self._refuse(pair.key, message, written.trail)
        self._outer = outer

    def _inherit(self, written: Written) -> dict[str, Any]:
        """A rank's values, over those of its tower's latest level."""
        tower = written.trail[:2]
        own = {key: written.values.get(key, BAD) for key in written.nodes}
        values = self._last_level.get(tower, {}) | own
        if written.trail[2] == "levels":
            self._last_level[tower] = {k: v for k, v in values.items() if k not in NOT_INHERITED}
        return values

    def _check_absent(self, record: Record, written: Written, values: dict[str, Any]) -> bool:
        """Whether the keys that were left out may be."""
        is_sound = True
        for key, slot in record.slots.items():
            if key in values or key in written.nodes:
                continue
            if slot.required:
                is_sound = False
                if not written.has_misspelled(key):
                    self._refuse(written.node, f"`{key}` is missing here; add it", written.trail)
            elif slot.default and isinstance(slot.default, str) and isinstance(slot.shape, Name):
                default = from_plain(slot.default, written.node)
                is_sound &= self.read(default, slot.shape, (*written.trail, key)) is not BAD
        return is_sound

    def _build(self, record: Record, written: Written, values: dict[str, Any]) -> Any:
        try:
            return record.build(values)
        except ValidationError as error:
            for fault in error.errors():
                key = str(fault["loc"][0]) if fault["loc"] else ""
                message = fault["msg"].removeprefix("Value error, ")
                self._refuse(written.nodes.get(key, written.node), message, written.trail)
            return BAD


def _settings_from_one_value(word: Scalar, value: Node, record: Record) -> Node:
    """`- split` takes every default, and `- status: burning` fills the one key that is needed."""
    settings = Pairs(word.source, word.line, word.column)
    if isinstance(value, Scalar) and (value.is_blank or value.is_null):
        return settings
    if record.main_slot is None:
        return value
    key = Scalar(word.source, word.line, word.column, text=record.main_slot.key)
    settings.pairs.append(Pair(key, value))
    return settings


def _too_many(trail: Trail, count: int, most: int) -> str:
    return f"{quote(trail[-1])} lists {count:,}, past the limit of {most:,}"


def _not_a_map(node: Node, trail: Trail, example: str) -> str:
    if isinstance(node, Items):
        return f"{quote(trail[-1])} takes keys, as in `{example}`, not a list; delete the dashes"
    text = node.text if isinstance(node, Scalar) else ""
    if re.match(r"\w+:\S", text):
        return f"a space must follow the colon in {quote(text)}"
    return f"keys and values belong here, as in `{example}`, not {quote(text)}"
