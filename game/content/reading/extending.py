"""Writes out an entry that says `extends`, as if all of its keys had been typed.

The nodes that it inherits keep their places, so a problem is shown where the value was written.
"""

import re
from collections.abc import Callable
from typing import get_origin

from game.content.definitions.fields import FAMILIES, Definition, fields_of, nested_model
from game.content.definitions.groups import Group
from game.content.reading import containers, short_forms
from game.content.reading.nodes import ListNode, MapNode, Node, Pair, ScalarNode, map_of_one
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold, spellings_of

EXTENDS = "extends"
REMOVE = "remove"
Keys = dict[str, Pair]
"""An entry's pairs, by the key that each stands for."""
_COLOR = re.compile("#?([0-9a-fA-F]{3}){1,2}")


def keys_of(node: Node, model: type[Definition] | None, report: LoadReport) -> Keys:
    """Returns the pairs of an entry, which may be written as its bare list."""
    bare_list = model.bare_list if model else None
    if bare_list and (isinstance(node, ListNode) or containers.is_numbered(node)):
        node = map_of_one(bare_list, node, node)
    if not isinstance(node, MapNode):
        return {}
    return containers.pairs_by_key(node, report, _key_of(model))


def as_entry(keys: Keys, at: Node) -> MapNode:
    """Returns the pairs as one map, at the place of `at`."""
    return MapNode(at.source, at.line, at.column, at.aliased, [*keys.values()])


def written_at(at: Node, key: str, text: str) -> Keys:
    """Returns `key: text`, as if it were written at the place of `at`."""
    value = ScalarNode(at.source, at.line, at.column, False, text, '"')
    return {key: map_of_one(key, value, at).pairs[0]}


def extended(base: Keys, own: Keys, model: type[Definition] | None, report: LoadReport) -> Keys:
    """Lays an entry's own keys over its base's. A numbered map changes those items of a list."""
    keys = base | own
    for key in base.keys() & own.keys():
        of_items, changes = item_model(model, key), own[key].value
        if of_items and isinstance(changes, MapNode) and containers.is_numbered(changes):
            items = _changed_items(base[key].value, changes, of_items, report)
            keys[key] = Pair(own[key].key, items)
    return keys


def with_color_of_tint(own: Keys, model: type[Definition] | None) -> Keys:
    """Gives a tinted entry droplets to match, unless it names their colour."""
    tint = own["tint"].value if "tint" in own else None
    has_color = model and "color" in fields_of(model)
    if has_color and isinstance(tint, ScalarNode) and _COLOR.fullmatch(tint.text):
        return written_at(tint, "color", tint.text) | own
    return own


def _changed_items(
    base: Node, changes: MapNode, model: type[Definition], report: LoadReport
) -> ListNode:
    items = [*containers.list_items(base, False, report)]
    if issubclass(model, Group):
        items = short_forms.long_groups(items, report)
    for number, (key, change) in sorted(containers.pairs_by_number(changes, report).items()):
        if not 0 < number <= len(items) + 1:
            message = f"the list that this extends has 1 to {len(items)}; change one of those"
            report.error(key, f"{message}, or add {len(items) + 1}")
        elif number > len(items):
            items.append(change)
        elif own := keys_of(change, model, report):
            below = keys_of(items[number - 1], model, report)
            items[number - 1] = as_entry(extended(below, own, model, report), change)
        elif not isinstance(change, MapNode):
            items[number - 1] = change
    return ListNode(changes.source, changes.line, changes.column, items=items)


def item_model(model: type[Definition] | None, key: str) -> type[Definition] | None:
    """Returns the definition of the items under a key, if it holds a list of definitions."""
    field = fields_of(model).get(key) if model else None
    inner = field and get_origin(field.annotation) is tuple and nested_model(field.annotation)
    return inner if inner and inner not in FAMILIES else None


def _key_of(model: type[Definition] | None) -> Callable[[str], str]:
    spellings = spellings_of(model) if model else {}
    return lambda word: spellings.get(fold(word), fold(word))
