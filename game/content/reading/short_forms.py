"""Writes out the short forms of a wave file, such as `count: 8-12`, as the keys they stand for.

The new nodes keep the places of the old ones, so a problem is shown where it was typed.
"""

import re
from collections.abc import Collection
from dataclasses import replace

from game.content.definitions.fields import Definition
from game.content.definitions.groups import Group
from game.content.definitions.waves import Wave
from game.content.reading import containers
from game.content.reading.nodes import ListNode, MapNode, Node, Pair, ScalarNode, map_of_one
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold, spellings_of

_RANGE = re.compile(r" *(\d+) *(?:-|\u2013|\u2014|\.\.\.?|\u2026|~|to) *(\d+) *")
_COUNT = re.compile(r" *\d")
_NAMES = re.compile(r"[^,]+(,[^,]+)+")
_LISTS = ("gates", "difficulty", "status")


def long_keys(model: type[Definition], pairs: dict[str, Pair], report: LoadReport) -> None:
    """Replaces each short form among a definition's pairs with the keys that it stands for."""

    def put(key: str, value: Node, written: Pair) -> None:
        if key in pairs:
            report.twice(
                f"`{key}`, which `{written.key.text}` sets here,", written.key, pairs[key].key
            )
        pairs[key] = Pair(written.key, value)

    is_group = issubclass(model, Group)
    if not is_group and model is not Wave:
        return
    for key in ("when",) if is_group else ("when", "start"):
        if key in pairs and isinstance(pairs[key].value, MapNode):
            written = pairs.pop(key)
            event = _event_in(written.value)
            put("when" if event else "condition", event or written.value, written)
    if not is_group:
        return
    if "count" in pairs and (ends := _ends_of_range(written_count := pairs["count"].value)):
        pairs["count"] = Pair(pairs["count"].key, ends[0])
        put("max_count", ends[1], Pair(pairs["count"].key, written_count))
    if "gate" in pairs and isinstance(_as_list(pairs["gate"].value), ListNode):
        written = pairs.pop("gate")
        put("gates", written.value, written)
    for key in pairs.keys() & _LISTS:
        pairs[key] = Pair(pairs[key].key, _as_list(pairs[key].value))


def long_groups(items: list[Node], report: LoadReport, enemies: Collection[str] = ()) -> list[Node]:
    """Returns a list's groups, with a group for each name in `{drip: 10, blob: 2}`.

    `enemies` holds the folded keys of the enemies, if they are known.
    """
    groups: list[Node] = []
    for item in items:
        if isinstance(item, MapNode) and _counts_by_name(item, enemies):
            groups += map(_group_of, containers.pairs_by_key(item, report).values())
        else:
            groups.append(item)
    return groups


def _counts_by_name(node: MapNode, enemies: Collection[str]) -> bool:
    pairs, keys = node.flattened(), spellings_of(Group)
    words = [fold(key.text) for key, _ in pairs]
    if any(
        word in keys and (word not in enemies or keys[word] in ("enemy", "mix")) for word in words
    ):
        return False
    are_counts = (not isinstance(v, ScalarNode) or _COUNT.match(v.text) for _, v in pairs)
    return any(word in enemies for word in words) or (bool(pairs) and all(are_counts))


def _group_of(pair: Pair) -> MapNode:
    """Returns the group for `drip: 10`, or for `drip: {count: 10, tier: 2}`."""
    name, value = pair
    rest = value if isinstance(value, MapNode) else map_of_one("count", value, name)
    group = map_of_one("enemy", name, name)
    return replace(group, pairs=[*group.pairs, *rest.pairs], bases=rest.bases)


def _ends_of_range(node: Node) -> list[Node]:
    """Returns the two ends of `8-12`, `[8, 12]` or `{min: 8, max: 12}`, or nothing."""
    if isinstance(node, ScalarNode):
        found = _RANGE.fullmatch(node.text)
        return [replace(node, text=end) for end in found.groups()] if found else []
    if isinstance(node, ListNode):
        return node.items if len(node.items) == 2 else []
    pairs = node.flattened() if isinstance(node, MapNode) else []
    ends = {fold(key.text): value for key, value in pairs}
    for words in (("min", "max"), ("from", "to")):
        if len(pairs) == 2 and ends.keys() == set(words):
            return [ends[word] for word in words]
    return []


def _as_list(node: Node) -> Node:
    """Returns `A, B` as a list, and any other value as it is."""
    if not isinstance(node, ScalarNode) or not _NAMES.fullmatch(node.text):
        return node
    items: list[Node] = [replace(node, text=name.strip()) for name in node.text.split(",")]
    return ListNode(node.source, node.line, node.column, items=items)


def _event_in(node: Node) -> Node | None:
    """Returns the name in `{event: NAME}` or `{signal: NAME}`."""
    pairs = node.flattened() if isinstance(node, MapNode) else []
    is_event = len(pairs) == 1 and fold(pairs[0].key.text) in ("event", "signal")
    return pairs[0].value if is_event else None
