"""Turns the ways that people spell a value, such as `1500ms`, `50%` or `F80`, into one.

These run before pydantic, which then checks the type and the bounds.
"""

import re
import sys
import unicodedata
from decimal import Decimal

from game.content.problems import quote
from game.content.reading.spelling import QUOTES, as_key, fold
from game.content.reading.validators import Schema, mark

_NUMBER = re.compile(r"([+-]?(?:\d+(?:_\d{3})*(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?) ?([a-z%× ]*)")
_CHANGE = re.compile(r"(\+\d{1,9}(?:\.\d{1,9})?|-\d\d?(?:\.\d{1,9})?) ?%")
_CLOCK = re.compile(r"(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:\.\d+)?)")
_MINUTES_AND_SECONDS = re.compile(r"()(\d+) ?m(?:in)? ?(\d+(?:\.\d+)?) ?s")
_SUFFIXES = {
    "seconds": {
        **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), "1"),
        **dict.fromkeys(("ms", "msec", "millisecond", "milliseconds"), "0.001"),
        **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), "60"),
    },
    "tiles": {"tile": "1", "tiles": "1"},
    "share": {"%": "0.01"},
    "factor": {"%": "0.01", "x": "1", "×": "1"},
}
_HEX_COLOR = re.compile(r"#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_KEY_MARKS = "_- '"
CONDITION_ADVICE = "for a condition write `when: {lives_lost: 3}` or `when: {boss_hp: 50%}`"
LONGEST_KEY = 60
_LONGEST_NUMBER = 60
_LARGEST = Decimal(sys.float_info.max)


class UnclearError(Exception):
    """A value that cannot be understood. Its text continues a sentence about the key."""


def read_scalar(text: str, schema: Schema) -> object:
    """Returns the value that a text spells, or else something that pydantic will refuse."""
    if schema["type"] in ("int", "float"):
        return read_number(text, schema)
    if schema["type"] == "bool":
        return text.strip()
    if schema["type"] == "literal":
        return next((option for option in schema["expected"] if fold(option) == fold(text)), text)
    if mark(schema, "table") == "awaited" and re.search("[<>=%]", text):
        raise UnclearError(f"takes an event's name, not {quote(text)}; {CONDITION_ADVICE}")
    if mark(schema, "table"):
        return _read_key(text)
    if "pattern" in schema and (color := _HEX_COLOR.fullmatch(text.strip().strip(QUOTES))):
        return "#" + (color[1] or "".join(digit * 2 for digit in color[2])).lower()
    return _read_line(text) if "max_length" in schema else text


def bare_number(text: str) -> str:
    """Returns a number's text in lower case, without quotes or a typographic minus."""
    return text.strip().strip(QUOTES).lower().replace("−", "-")


def read_number(text: str, schema: Schema) -> Decimal | None:
    """Returns the exact number that a text spells in the schema's unit, or None."""
    spelled = bare_number(text)
    unit = getattr(mark(schema, "unit"), "name", "")
    if len(spelled) > _LONGEST_NUMBER:
        return None
    if unit == "factor" and (change := _CHANGE.fullmatch(spelled)):
        whole = quote(f"{100 + Decimal(change[1])}%")
        raise UnclearError(
            f"multiplies, so {quote(text)} is unclear; for that change write {whole}"
        )
    if (number := _NUMBER.fullmatch(spelled)) and abs(exact := Decimal(number[1])) <= _LARGEST:
        if not number[2]:
            return exact
        if scale := _SUFFIXES.get(unit, {}).get(number[2]):
            return exact * Decimal(scale)
    if unit == "seconds" and (
        clock := _CLOCK.fullmatch(spelled) or _MINUTES_AND_SECONDS.fullmatch(spelled)
    ):
        hours, minutes, seconds = (Decimal(part or 0) for part in clock.groups())
        return hours * 3600 + minutes * 60 + seconds
    return None


def _read_line(text: str) -> str:
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if control := _CONTROL.search(line):
        raise UnclearError(f"holds the control character {quote(control[0])}; delete it")
    return line


def _read_key(text: str) -> str:
    key = as_key(text.strip().strip(QUOTES))
    is_word = key.isalnum() or all(
        letter in _KEY_MARKS or unicodedata.category(letter)[0] in "LMN" for letter in key
    )
    if not is_word or not fold(key) or len(key) > LONGEST_KEY:
        raise UnclearError(
            f"must be one name of up to {LONGEST_KEY} letters, digits, `_` or `-`, "
            f"not {quote(text)}"
        )
    return key
