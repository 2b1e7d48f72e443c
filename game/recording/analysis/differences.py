"""Says in which values two pieces of plain data differ."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from game.engine import Ticket
from game.engine.journal import trace_line

_LONGEST_VALUE = 60
_UNCOMPARED = ("id", "cause", "source")
"""Ids shift with whatever else was queued, and a line moves with a comment."""


class Difference(NamedTuple):
    """One value that differs: the keys that lead to it, and what it is on each side."""

    key: str
    a: str
    b: str


def row_differences(a: Ticket, b: Ticket, most: int = 6) -> list[Difference]:
    """The first values in which the trace rows of two tickets differ."""
    if type(a.message) is not type(b.message):
        return [Difference("type", type(a.message).__name__, type(b.message).__name__)]
    rows = [{k: v for k, v in trace_line(t).items() if k not in _UNCOMPARED} for t in (a, b)]
    return list(islice(differences(rows[0], rows[1]), most))


def same_row(a: Ticket, b: Ticket) -> bool:
    """Whether two tickets did the same thing at the same moment."""
    return (
        type(a.message) is type(b.message)
        and (a.message, a.tick, a.phase, a.event_wave) == (b.message, b.tick, b.phase, b.event_wave)
        and (a.origin, a.outcome, a.reason, a.result) == (b.origin, b.outcome, b.reason, b.result)
    )


def differences(a: Any, b: Any, key: str = "") -> Iterator[Difference]:
    """Yields each value that differs.

    >>> list(differences({"tower": {"rank": 1, "kind": "dart"}}, {"tower": {"kind": "dart"}}))
    [Difference(key='tower.rank', a='1', b='null')]
    """
    if a == b:
        return
    if isinstance(a, dict) and isinstance(b, dict):
        for name in a | b:
            yield from differences(a.get(name), b.get(name), f"{key}.{name}".lstrip("."))
    elif isinstance(a, list) and isinstance(b, list) and len(a) == len(b) and _is_nested(a):
        for index, (left, right) in enumerate(zip(a, b, strict=True)):
            yield from differences(left, right, f"{key}.{index}")
    else:
        rounded = _text(_rounded(a)), _text(_rounded(b))
        yield Difference(key, *(rounded if rounded[0] != rounded[1] else (_text(a), _text(b))))


def _is_nested(items: list[Any]) -> bool:
    return any(isinstance(item, dict | list) for item in items)


def _rounded(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, 3) if isinstance(value, float) else value


def _text(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
