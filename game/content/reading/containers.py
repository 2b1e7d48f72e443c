"""Turns the ways that people write a list or a map, such as numbered keys or merges, into one."""

import re
from collections.abc import Callable, Collection

from game.content.problems import quote
from game.content.reading.nodes import ListNode, MapNode, Node, Pair
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold

NUMBERED = re.compile(r"(?:wave|level|tier|group)?[ _-]?(\d{1,9})(?:\.0?)?", re.IGNORECASE)


def pairs_by_key(
    node: MapNode, report: LoadReport, key_of: Callable[[str], str] = fold
) -> dict[str, Pair]:
    """Returns each key's pair, merged ones first. The map's own keys beat those of `<<`."""
    merged: dict[str, Pair] = {}
    for base in node.bases:
        for key, pair in pairs_by_key(base, report, key_of).items():
            merged.setdefault(key, pair)
    own: dict[str, Pair] = {}
    for pair in node.pairs:
        first = own.setdefault(key_of(pair.key.text), pair)
        if first is not pair:
            spellings = dict.fromkeys((first.key.text, pair.key.text))
            report.twice(", also written ".join(map(quote, spellings)), first.key, pair.key)
    return merged | own


def is_numbered(node: Node) -> bool:
    return isinstance(node, MapNode) and any(NUMBERED.fullmatch(p.key.text) for p in node.pairs[:1])


def list_items(node: Node, holds_words: bool, report: LoadReport) -> list[Node]:
    """Returns a list's items. It may be written as a numbered map, or as its only item.

    A list of the vocabulary's words may also be written as a map of them.
    """
    if isinstance(node, ListNode):
        return node.items
    if isinstance(node, MapNode) and is_numbered(node):
        return _numbered_items(node, report)
    if isinstance(node, MapNode) and holds_words:
        pairs = pairs_by_key(node, report).values()
        return [MapNode(p.key.source, p.key.line, p.key.column, pairs=[p]) for p in pairs]
    return [node]


def pairs_by_number(node: MapNode, report: LoadReport) -> dict[int, Pair]:
    """Returns the pairs of a numbered map, and reports each key that is no number."""

    def number_of(key: str) -> str:
        match = NUMBERED.fullmatch(key)
        return str(int(match[1])) if match else f"not {key}"

    numbered = {}
    for key, pair in pairs_by_key(node, report, number_of).items():
        if key.isdigit():
            numbered[int(key)] = pair
        else:
            report.error(pair.key, f"{quote(pair.key.text)} must be a number like the others")
    return numbered


def _numbered_items(node: MapNode, report: LoadReport) -> list[Node]:
    numbered = pairs_by_number(node, report)
    for number, pair in numbered.items():
        if number == 0:
            report.error(pair.key, "numbers count from 1, not from 0")
        elif number > 1 and number - 1 not in numbered:
            message = f"there is a {number} but no {number - 1}; number them from 1 without gaps"
            report.error(pair.key, message)
    return [numbered[number].value for number in sorted(numbered)]


def only_lends_anchors(pair: Pair, keys: Collection[str]) -> bool:
    """Tells whether a top-level key is there only to hold anchors, as `templates:` is."""
    if fold(pair.key.text) == "templates":
        return True
    value = pair.value
    held = [value, *(value.items if isinstance(value, ListNode) else [])]
    held += [inner.value for inner in value.pairs] if isinstance(value, MapNode) else []
    is_misspelled = pair.key.text[:-1] in keys or f"{pair.key.text}s" in keys
    return any(node.aliased for node in held) and not is_misspelled
