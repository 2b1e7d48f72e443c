"""The several ways to lay out a list or a map, brought to one."""

import re
from collections.abc import Callable

from game.content.problems import quote
from game.content.reading.nodes import ListNode, MapNode, Node, Pair, ScalarNode
from game.content.reading.report import LoadReport
from game.content.reading.shapes import ListOf, Record, Worded, innermost
from game.content.reading.spelling import fold

_NUMBERED = re.compile(r"(?:wave|level|tier|group)?[ _-]?(\d{1,9})(?:\.0?)?", re.IGNORECASE)


def pairs_by_key(
    node: MapNode, report: LoadReport, key_of: Callable[[str], str] = fold
) -> dict[str, Pair]:
    """Each key once, merged ones first. The map's own keys beat those that `<<` brings."""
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
    return isinstance(node, MapNode) and any(
        _NUMBERED.fullmatch(p.key.text) for p in node.pairs[:1]
    )


def list_items(node: Node, shape: ListOf, report: LoadReport) -> list[Node]:
    """A list's items, which may be a numbered map or, for a list of one, the item alone."""
    if isinstance(node, ListNode):
        return node.items
    if isinstance(node, MapNode) and is_numbered(node):
        return _numbered_items(node, report)
    if isinstance(node, MapNode) and isinstance(shape.item, Worded):
        pairs = pairs_by_key(node, report).values()
        return [MapNode(p.key.source, p.key.line, p.key.column, pairs=[p]) for p in pairs]
    return [node]


def _numbered_items(node: MapNode, report: LoadReport) -> list[Node]:
    def number_of(key: str) -> str:
        match = _NUMBERED.fullmatch(key)
        return str(int(match[1])) if match else f"not {key}"

    numbered = {}
    for key, pair in pairs_by_key(node, report, number_of).items():
        if key.isdigit():
            numbered[int(key)] = pair
        else:
            report.error(pair.key, f"{quote(pair.key.text)} must be a number like the others")
    for number, pair in numbered.items():
        if number == 0:
            report.error(pair.key, "numbers count from 1, not from 0")
        elif number > 1 and number - 1 not in numbered:
            message = f"there is a {number} but no {number - 1}; number them from 1 without gaps"
            report.error(pair.key, message)
    return [numbered[number].value for number in sorted(numbered)]


def only_lends_anchors(pair: Pair, record: Record) -> bool:
    """Whether a top-level key is there only to hold anchors, as `templates:` is."""
    if fold(pair.key.text) == "templates":
        return True
    value = pair.value
    held = [value, *(value.items if isinstance(value, ListNode) else [])]
    held += [inner.value for inner in value.pairs] if isinstance(value, MapNode) else []
    is_a_slip = pair.key.text[:-1] in record.slots or f"{pair.key.text}s" in record.slots
    return any(node.aliased for node in held) and not is_a_slip


def broken_pair(pair: Pair) -> str | None:
    """What went wrong, if a key with no value is a piece of a mistyped `{key: value}`."""
    text = pair.key.text
    if not isinstance(pair.value, ScalarNode) or not pair.value.is_blank:
        return None
    if glued := re.fullmatch(r"(\w+) ?[:= ] ?(.+)", text):
        fixed = quote(f"{glued[1]}: {glued[2]}")
        return f"{quote(text)} needs a colon and then a space; write {fixed}"
    if text[:1].isdigit():
        return f"a comma ends the value before {quote(text)}; write `1.5` or `1500`"
    return None


def stray_key(pair: Pair, record: Record, outer: Record | None, report: LoadReport) -> str:
    """Why a key is unknown, and what to write."""
    text, word = pair.key.text, fold(pair.key.text)
    if message := broken_pair(pair):
        return message
    if text.startswith("-"):
        return f"a space must follow the dash; write {quote('- ' + text[1:])}"
    for slot in record.slots.values():
        inner = innermost(slot.shape)
        if isinstance(inner, Record) and word in map(fold, inner.slots):
            return f"unknown key {quote(text)} here; it belongs further in, under `{slot.key}:`"
    if outer and word in map(fold, outer.slots):
        return f"unknown key {quote(text)} here; it belongs further out, so indent it less"
    return f"unknown key {quote(text)}{report.suggest(text, record.slots)}"
