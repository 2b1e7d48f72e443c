"""Words what is wrong with a value, and what to write instead."""

import re
from typing import Any

from pydantic_core import ErrorDetails, SchemaValidator

from game.content.problems import quote
from game.content.reading.nodes import ListNode, Node, Pair, ScalarNode
from game.content.reading.scalars import bare_number, read_number
from game.content.reading.spelling import suggestion
from game.content.reading.validators import SCALAR_TYPES, Schema, mark

TICKS_PER_SECOND = 30
"""The rate of the simulation, which is only used here to word advice."""
_BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}


def bounds(schema: Schema) -> str:
    """Returns a number's bounds in words.

    >>> bounds({"ge": 0, "le": 1}), bounds({"ge": 0, "gt": 0, "le": 1000})
    ('from 0 to 1', 'above 0 and at most 1,000')
    """
    limits = {name: schema[name] for name in _BOUNDS if name in schema}
    if "ge" in limits and "gt" in limits:  # Only the tighter one says anything.
        del limits["gt" if limits["ge"] > limits["gt"] else "ge"]
    if "ge" in limits and "le" in limits:
        return f"from {limits['ge']:,} to {limits['le']:,}"
    return " and ".join(f"{_BOUNDS[name]} {limit:,}" for name, limit in limits.items())


def expectation(schema: Schema) -> str:
    """Returns what a single value should be, such as `a whole number from 1 to 100`."""
    match schema:
        case {"metadata": {"unit": unit}} if unit.name == "seconds":
            return f"a time in seconds, {bounds(schema)}"
        case {"type": "int" | "float" as kind}:
            return f"a {'whole ' * (kind == 'int')}number {bounds(schema)}".strip()
        case {"type": "bool"}:
            return "`true` or `false`"
        case {"pattern": _}:
            return 'a colour in quotes, such as `"#ff8800"`'
        case {"expected": options}:
            return "one of " + ", ".join(map(quote, options))
    return "a name" if mark(schema, "table") else "text"


def refused_value(error: ErrorDetails, node: Node, schema: Schema, key: str) -> str:
    """Words one of pydantic's errors about the value of `key`."""
    text = getattr(node, "text", "")
    match error["type"]:
        case "string_too_long":
            length, most = len(error["input"]), schema["max_length"]
            return f"{quote(key)} is {length:,} characters long; shorten it to {most}"
        case "literal_error":
            return f"{quote(key)} cannot be {quote(text)}{suggestion(text, schema['expected'])}"
        case _ if schema["type"] in SCALAR_TYPES:
            advice = _number_advice(text, schema) if schema["type"] in ("int", "float") else ""
            return f"{quote(key)} must be {expectation(schema)}, not {quote(text)}{advice}"
    return error["msg"].removeprefix("Value error, ")


def wrong_size(size: int, schema: Schema, key: str) -> str | None:
    """Words the error for a list or a map with too few or too many items, if it has."""
    if size < schema.get("min_length", 0):
        return f"{quote(key)} is empty or too short; list at least {schema['min_length']}"
    if size > schema.get("max_length", size):
        return f"{quote(key)} lists {size:,}, past the limit of {schema['max_length']:,}"
    return None


def _number_advice(text: str, schema: Schema) -> str:
    spelled, fits = bare_number(text), SchemaValidator(schema).isinstance_python
    if spelled.endswith((",", ";")):
        return f"; delete the `{spelled[-1]}` after it"
    if re.match(r"[+-]?\d+[, ']\d", spelled):
        return "; write decimals with a point (`1.5`) and thousands with no separator (`1500`)"
    if not re.fullmatch(r"[\d.]+", spelled):
        return ""
    if (as_milliseconds := read_number(f"{spelled}ms", schema)) and fits(as_milliseconds):
        return f"; for milliseconds write `{spelled}ms`"
    if (as_percent := read_number(f"{spelled}%", schema)) and fits(as_percent):
        return f"; for {read_number(spelled, schema)}% write `{float(as_percent):g}`"
    return ""


def blank_value(node: Node, schema: Schema, key: str) -> str:
    """Words the error for a key with nothing after it."""
    if comment := _glued_comment(node):
        in_quotes = quote(f'"{comment}"')
        return f"`#` starts a comment, so {quote(key)} is empty; quote it: {in_quotes}"
    if schema["type"] in SCALAR_TYPES:
        return f"{quote(key)} is empty; write {expectation(schema)}"
    if schema["type"] == "dict" or (schema["type"] == "tuple" and not schema.get("min_length")):
        nothing = "{}" if schema["type"] == "dict" else "[]"
        return f"{quote(key)} is empty; indent its entries under it, or write `{nothing}` for none"
    return f"something in {quote(key)} is empty; indent its content under it, or delete the line"


def not_one_value(node: Node, schema: Schema, key: str) -> str:
    """Words the error for a list or a map that stands where a single value belongs."""
    found, wanted = "a list" if isinstance(node, ListNode) else "a map", expectation(schema)
    message = f"{quote(key)} must be {wanted}, not {found}"
    if key == "enemy":
        return (
            f"{message}; give each kind a group, or write `mix: {{drip: 3, zip: 1}}` and a `count`"
        )
    if key == "count":
        return f"{message}; a range has two ends, as in `count: 8-12`"
    if key == "notes":
        return f"{message}; write them in a row, as in `notes: C4 E4 G4`"
    if wanted != "text":
        return message
    if "max_length" in schema:
        return f"{message}; text with brackets or a colon needs quotes"
    return f"{message}; write `|` after the key, and the rows indented under it"


def not_a_map(node: Node, key: str, example: str) -> str:
    """Words the error for a list or a single value that stands where keys belong."""
    if not isinstance(node, ScalarNode):
        return f"{quote(key)} takes keys, as in `{example}`, not a list; delete the dashes"
    if re.match(r"\w+:\S", node.text):
        return f"a space must follow the colon in {quote(node.text)}"
    return f"keys and values belong here, as in `{example}`, not {quote(node.text)}"


def broken_pair(pair: Pair) -> str | None:
    """Words the error for a key with no value that is a piece of a mistyped `{key: value}`."""
    text = pair.key.text
    if not pair.value.is_blank:
        return None
    if glued := re.fullmatch(r"(\w+) ?[:= ] ?(.+)", text):
        fixed = quote(f"{glued[1]}: {glued[2]}")
        return f"{quote(text)} needs a colon and then a space; write {fixed}"
    if text[:1].isdigit():
        return f"a comma ends the value before {quote(text)}; write `1.5` or `1500`"
    return None


def doubtful_value(node: ScalarNode, value: Any, schema: Schema, key: str) -> str | None:
    """Words the warning for a valid value that probably does not mean what its author meant."""
    unit = mark(schema, "unit")
    if isinstance(value, str):
        if not node.style and (comment := _glued_comment(node)) and expectation(schema) == "text":
            return f"`#` starts a comment, so {quote(comment)} is left out; quote the text"
    elif re.fullmatch(r"[1-9]\d{0,2}\.000", node.text):
        if schema["type"] == "int" and key != "version":
            return f"{quote(node.text)} is {value}; write thousands with no separator"
    elif unit and unit.unusual and value >= unit.unusual and is_bare(node):
        return f"{quote(key)} {other_unit(unit.name, value)}"
    return None


def is_bare(node: Node) -> bool:
    """Tells whether a number is written with no unit. A unit says that its size is meant."""
    return isinstance(node, ScalarNode) and bool(re.fullmatch(r"[\d._e+]+", node.text))


def in_ticks(ticks: float) -> str:
    """Words how a number of ticks is written in seconds.

    >>> in_ticks(45)
    '`1.5s` for 45 ticks'
    """
    return f"`{round(ticks / TICKS_PER_SECOND, 2):g}s` for {ticks:g} ticks"


def other_unit(unit: str, value: float) -> str:
    """Words the end of the warning for a number that was probably meant in another unit."""
    number = f"{value:.10g}"
    if unit == "seconds":
        others = f"`{number}ms`, {in_ticks(value)}" if value >= 100 else in_ticks(value)
        advice = f"write {others}, or `{number}s` if you mean it"
        return f"is in seconds, not milliseconds or ticks; {advice}"
    if unit == "share":
        percent = f"{value * 100:.10g}%"
        return f"is a share, so this is {percent}; write `{number}%`, or `{percent}` if you mean it"
    return (
        f"is a factor, not an amount or a percentage, so this multiplies by {number}; "
        f"write `{number}x` if you mean it, or a smaller one, such as `1.5x` or `50%`"
    )


def _glued_comment(node: Node) -> str | None:
    """Returns a `#word` straight after a value, which was probably meant as a part of it."""
    end = node.column - 1 + len(getattr(node, "text", ""))
    comment = re.match(r":? *(#\w+)", node.source_line[end : end + 80])
    return comment[1] if comment else None
