"""Reads one number, word or line of text where it stands, and looks names up."""

import re
from collections.abc import Mapping
from typing import Any, Final

from game.content.definitions.fields import Unit
from game.content.problems import quote
from game.content.reading.nodes import ListNode, Node, ScalarNode
from game.content.reading.report import KeyPath, LoadReport, Reference
from game.content.reading.scalars import UnclearError, expectation, read_scalar
from game.content.reading.shapes import Leaf, ListOf, MapOf, Name, Number, Prose, Shape
from game.content.reading.spelling import fold

BAD: Final = object()
"""Stands for a value whose problems have been reported."""
NOUNS = {
    "damage": "damage kind",
    "statuses": "status",
    "pools": "pool",
    "enemies": "enemy",
    "towers": "tower",
    "abilities": "ability",
    "perks": "perk",
    "levels": "level",
    "waves": "wave file",
}


class LeafReader:
    def __init__(self, names: Mapping[str, Mapping[str, str]], report: LoadReport) -> None:
        self._names = names
        self._findings = report

    def read(self, node: Node, shape: Leaf, key_path: KeyPath) -> Any:
        try:
            if not isinstance(node, ScalarNode):
                raise UnclearError(_not_one_value(node, shape))
            value = read_scalar(node.text, shape)
        except UnclearError as error:
            self._findings.error(node, f"{quote(key_path[-1])} {error}", key_path)
            return BAD
        self._warn_of_slips(node, shape, value, key_path[-1])
        if isinstance(shape, Name | Number) and shape.table:
            return self._look_up(node, shape.table, value, key_path)
        return value

    def _look_up(self, node: ScalarNode, table: str, name: Any, key_path: KeyPath) -> Any:
        if table == "gates":
            name = name.upper()
        elif table in ("raised", "awaited"):
            name = re.sub(r"[ -]", "_", name)
        elif (known := self._names.get(table)) is not None:
            name = known.get(fold(name))
            if name is None:
                self._findings.missing(node, NOUNS[table], node.text, known.values())
                return BAD
        self._findings.references.append(Reference(table, name, node, key_path))
        return name

    def _warn_of_slips(self, node: ScalarNode, shape: Leaf, value: Any, key: str) -> None:
        if isinstance(shape, Number) and re.fullmatch(r"[1-9]\d{0,2}\.000", node.text):
            if shape.whole:
                message = f"{quote(node.text)} is {value}; write thousands with no separator"
                self._findings.warn(node, message)
        elif isinstance(shape, Number) and shape.unit and shape.unit.unusual:
            if value >= shape.unit.unusual and re.fullmatch(r"[\d._e+]+", node.text):
                self._findings.warn(node, f"{quote(key)} {_other_unit(shape.unit, value)}")
        elif isinstance(shape, Prose) and not node.style and (comment := _glued_comment(node)):
            self._findings.warn(
                node, f"`#` starts a comment, so {quote(comment)} is left out; quote the text"
            )


def _other_unit(unit: Unit, value: float) -> str:
    """What to say about a bare number that is unusually large for its unit."""
    number = f"{value:.10g}"
    if unit.name == "seconds":
        return f"is in seconds, not milliseconds; write `{number}ms`, or `{number}s` if you mean it"
    if unit.name == "share":
        return f"is a share; write `{number}%`, or `{value * 100:.10g}%` if you mean it"
    return f"is a factor here: {number} times the enemy's own; write `{number}x` if you mean it"


def blank_value(node: ScalarNode, shape: Shape, key: str) -> str:
    """What to say about a key with nothing after it."""
    if comment := _glued_comment(node):
        in_quotes = quote(f'"{comment}"')
        return f"`#` starts a comment, so {quote(key)} is empty; quote it: {in_quotes}"
    if isinstance(shape, Leaf):
        return f"{quote(key)} is empty; write {expectation(shape)}"
    if isinstance(shape, MapOf) or (isinstance(shape, ListOf) and not shape.fewest):
        nothing = "{}" if isinstance(shape, MapOf) else "[]"
        return f"{quote(key)} is empty; indent its entries under it, or write `{nothing}` for none"
    return f"something in {quote(key)} is empty; indent its content under it, or delete the line"


def _glued_comment(node: ScalarNode) -> str | None:
    """A `#word` straight after a value, which was probably meant as a part of it."""
    end = node.column - 1 + len(node.text)
    comment = re.match(r":? *(#\w+)", node.source_line[end : end + 80])
    return comment[1] if comment else None


def _not_one_value(node: Node, shape: Leaf) -> str:
    found = "a list" if isinstance(node, ListNode) else "a map"
    advice = "; text with brackets or a colon needs quotes" if isinstance(shape, Prose) else ""
    if shape == Prose(None):
        advice = "; write `|` after the key, and the rows indented under it"
    return f"must be {expectation(shape)}, not {found}{advice}"
