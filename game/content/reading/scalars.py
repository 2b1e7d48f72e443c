"""Single values as people write them: `012`, `1500ms`, `1:30`, `50%`, `yes`, `F80`."""

import math
import re
import unicodedata
from decimal import Decimal

from game.content.problems import quote
from game.content.reading.shapes import Choice, Flag, HexColor, Leaf, Name, Number, Prose
from game.content.reading.spelling import QUOTES, as_key, fold, suggestion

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
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "y", "1"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0"), False),
}
_HEX_COLOR = re.compile(r"#?([0-9a-fA-F]{6})|#([0-9a-fA-F]{3})")
_KEY_MARKS = "_- '"
LONGEST_KEY = 60
_LONGEST_NUMBER = 60


class UnclearError(Exception):
    """A value that cannot be understood. Its text continues a sentence about the key."""


def read_scalar(text: str, shape: Leaf) -> object:
    match shape:
        case Number():
            return read_number(text, shape)
        case Prose(longest):
            return text if longest is None else _read_line(text, longest)
        case Name():
            return _read_key(text)
        case Flag() if (word := text.strip().lower()) in _FLAGS:
            return _FLAGS[word]
        case HexColor() if color := _HEX_COLOR.fullmatch(text.strip().strip(QUOTES)):
            return "#" + (color[1] or "".join(digit * 2 for digit in color[2])).lower()
        case Choice(options):
            for option in options:
                if fold(option) == fold(text):
                    return option
            raise UnclearError(f"cannot be {quote(text)}{suggestion(text, options)}")
    raise UnclearError(f"must be {expectation(shape)}, not {quote(text)}")


def expectation(shape: Leaf) -> str:
    """What to write, in words."""
    match shape:
        case Number(unit=unit) if unit and unit.name == "seconds":
            return f"a time in seconds, {shape.bounds}"
        case Number():
            return f"a {'whole ' * shape.whole}number {shape.bounds}".strip()
        case Flag():
            return "`true` or `false`"
        case HexColor():
            return 'a colour in quotes, such as `"#ff8800"`'
        case Choice(options):
            return "one of " + ", ".join(map(quote, options))
        case Name():
            return "a name"
    return "text"


def read_number(text: str, shape: Number) -> int | float:
    spelled = text.strip().strip(QUOTES).lower().replace("−", "-")
    if shape.unit and shape.unit.name == "factor" and (change := _CHANGE.fullmatch(spelled)):
        whole = quote(f"{100 + Decimal(change[1])}%")
        raise UnclearError(
            f"multiplies, so {quote(text)} is unclear; for that change write {whole}"
        )
    exact = _exact(spelled, shape) if len(spelled) <= _LONGEST_NUMBER else None
    if exact is None or not _fits(exact, shape):
        advice = _advice(spelled, exact, shape)
        raise UnclearError(f"must be {expectation(shape)}, not {quote(text)}{advice}")
    return int(exact) if shape.whole else float(exact)


def _exact(spelled: str, shape: Number) -> Decimal | None:
    unit = shape.unit.name if shape.unit else ""
    if number := _NUMBER.fullmatch(spelled):
        if not number[2]:
            return Decimal(number[1])
        if scale := _SUFFIXES.get(unit, {}).get(number[2]):
            return Decimal(number[1]) * Decimal(scale)
    if unit == "seconds" and (
        clock := _CLOCK.fullmatch(spelled) or _MINUTES_AND_SECONDS.fullmatch(spelled)
    ):
        hours, minutes, seconds = (Decimal(part or 0) for part in clock.groups())
        return hours * 3600 + minutes * 60 + seconds
    return None


def _fits(exact: Decimal, shape: Number) -> bool:
    value = float(exact)
    return (
        math.isfinite(value)
        and (not shape.whole or exact == exact.to_integral_value())
        and (shape.least is None or value >= shape.least)
        and (shape.above is None or value > shape.above)
        and (shape.most is None or value <= shape.most)
        and (shape.below is None or value < shape.below)
    )


def _advice(spelled: str, exact: Decimal | None, shape: Number) -> str:
    if spelled.endswith((",", ";")):
        return f"; delete the `{spelled[-1]}` after it"
    if re.match(r"[+-]?\d+[, ']\d", spelled):
        return "; write decimals with a point (`1.5`) and thousands with no separator (`1500`)"
    if exact is None or not re.fullmatch(r"[\d.]+", spelled):
        return ""
    if (as_milliseconds := _exact(f"{spelled}ms", shape)) and _fits(as_milliseconds, shape):
        return f"; for milliseconds write `{spelled}ms`"
    if (as_percent := _exact(f"{spelled}%", shape)) and _fits(as_percent, shape):
        return f"; for {exact}% write `{float(as_percent):g}`"
    return ""


def _read_line(text: str, longest: int) -> str:
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(line) > longest:
        raise UnclearError(f"is {len(line):,} characters long; shorten it to {longest}")
    if not line.isprintable():
        for mark in line:
            if unicodedata.category(mark) in ("Cc", "Cs"):
                raise UnclearError(f"holds the control character {quote(mark)}; delete it")
    return line


def _read_key(text: str) -> str:
    key = as_key(text.strip().strip(QUOTES))
    is_word = key.isalnum() or all(
        mark in _KEY_MARKS or unicodedata.category(mark)[0] in "LMN" for mark in key
    )
    if not is_word or not fold(key) or len(key) > LONGEST_KEY:
        raise UnclearError(
            f"must be one name of up to {LONGEST_KEY} letters, digits, `_` or `-`, "
            f"not {quote(text)}"
        )
    return key
