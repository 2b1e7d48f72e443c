"""Reads one key of a ticket's trace row, such as `reason` or `payload.corpse.delivery`."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from operator import attrgetter
from typing import Any, get_type_hints

from game.content.problems import quote
from game.content.reading.spelling import fold, suggestion
from game.engine import StateChanged, Ticket
from game.engine.plain import payload, to_plain
from game.sim.commands import FLUSH_ORDER
from game.sim.schedule import REACTIONS

TYPES: dict[str, type] = {k.__name__: k for k in (*FLUSH_ORDER, *REACTIONS, StateChanged)}
"""Every type of command and event, by name."""
WAVE = "wave"
"""The one key that a trace lacks: the latest wave to have started, or 0 before the first."""
Reader = Callable[[Ticket], Any]
_READERS: dict[str, Reader] = {
    **{
        key: attrgetter(key)
        for key in ("id", "tick", "event_wave", "kind", "origin", "handler", "cause", "reason")
    },
    "phase": attrgetter("phase.value"),
    "outcome": attrgetter("outcome.value"),
    "type": lambda ticket: type(ticket.message).__name__,
    "payload": lambda ticket: payload(ticket.message),
    "result": attrgetter("result"),
    "source": lambda ticket: ticket.source and f"{ticket.source.file}:{ticket.source.line}",
    "source.file": lambda ticket: ticket.source and ticket.source.file,
    "source.line": lambda ticket: ticket.source and ticket.source.line,
}


class QueryError(ValueError):
    """A search names a type, an outcome or a key that does not exist."""


def find_type(typed: str) -> type:
    """The type of command or event that a typed name stands for. Raises `QueryError`."""
    for name, kind in TYPES.items():
        if fold(name) == fold(typed):
            return kind
    raise QueryError(f"there is no command or event {quote(typed)}{suggestion(typed, TYPES)}")


def check_key(key: str) -> str:
    """Gives the key back if a row can have it. Raises `QueryError`."""
    known = [WAVE, *_READERS, *_payload_keys()]
    if key in known or key.startswith(("result.", "payload.event.")):
        return key
    if inner := [each for each in _payload_keys() if each.endswith(f".{key}")]:
        raise QueryError(f"a trace has no key {quote(key)}; did you mean {quote(inner[0])}?")
    raise QueryError(f"a trace has no key {quote(key)}{suggestion(key, known)}")


def value_of(key: str, ticket: Ticket, wave: int) -> str:
    """A key's value as a text: a text as it is, and anything else as JSON."""
    value = wave if key == WAVE else _reader(key)(ticket)
    if type(value) in (str, int):
        return str(value)
    if value is None:
        return "null"
    plain = to_plain(value)
    return plain if isinstance(plain, str) else json.dumps(plain)


@cache
def _reader(key: str) -> Reader:
    if key in _READERS:
        return _READERS[key]
    start, *path = key.split(".")
    if start == "payload" and path[0] != "event":
        return partial(_follow, attrgetter("message"), path)
    return partial(_follow, _READERS[start], path)


def _follow(read: Reader, path: list[str], ticket: Ticket) -> Any:
    value = read(ticket)
    for name in path:
        if isinstance(value, dict):
            value = value.get(name)
        elif name in getattr(value, "_fields", ()):
            value = getattr(value, name)
        else:
            return None
    return value


@cache
def _payload_keys() -> list[str]:
    keys = {key for kind in TYPES.values() for key in _keys_in(kind, "payload")}
    return sorted(keys, key=lambda key: (len(key), key))


def _keys_in(kind: type, prefix: str) -> Iterator[str]:
    for name, hint in get_type_hints(kind).items():
        yield f"{prefix}.{name}"
        if hasattr(hint, "_fields"):
            yield from _keys_in(hint, f"{prefix}.{name}")
