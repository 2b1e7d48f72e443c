"""Commands, events and state as plain data, and back again with every field checked."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from game.engine.commands import Emit
from game.engine.tickets import Message

T = TypeVar("T")
_SCALARS = frozenset({int, float, str, bool, type(None)})


def to_plain(value: Any) -> Any:
    """Turns a value into the lists, dicts and scalars that JSON can hold.

    >>> to_plain({"at": 1 + 2j, "targets": (3, 4)})
    {'at': [1.0, 2.0], 'targets': [3, 4]}
    """
    kind: type = type(value)
    return value if kind in _SCALARS else _converter(kind)(value)


@cache
def _converter(kind: type) -> Callable[[Any], Any]:
    """The function that turns values of one type into plain data."""
    if issubclass(kind, Enum):
        return attrgetter("value")
    if issubclass(kind, complex):
        return lambda point: [float(point.real), float(point.imag)]
    if hasattr(kind, "_asdict"):
        return lambda record: to_plain(record._asdict())
    if issubclass(kind, dict):
        return lambda table: dict(zip(map(str, table), _plain_items(table.values()), strict=True))
    if issubclass(kind, list | tuple):
        return _plain_items
    if is_dataclass(kind):
        names = [field.name for field in fields(kind)]
        return lambda record: {name: to_plain(getattr(record, name)) for name in names}
    raise TypeError(f"{kind.__name__} is not plain data")


def _plain_items(items: Iterable[Any]) -> list[Any]:
    return [item if type(item) in _SCALARS else to_plain(item) for item in items]


def from_plain(kind: type[T], data: Any) -> T:
    """The inverse of `to_plain`. Raises `ValueError` if `data` does not fit `kind`."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(data))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def payload(message: Message) -> dict[str, Any]:
    """Gives a command's or an event's fields as plain data."""
    if isinstance(message, Emit):
        return {"event": encode(message.event)}
    return cast(dict[str, Any], to_plain(message))


def encode(message: Message) -> dict[str, Any]:
    """Gives a command or an event as plain data, with the name of its type."""
    return {"type": type(message).__name__, "payload": payload(message)}


def decode(data: dict[str, Any], kinds: Iterable[type]) -> Any:
    """The inverse of `encode`, for a message of one of `kinds` only."""
    known = {kind.__name__: kind for kind in kinds}
    if data["type"] not in known:
        raise ValueError(f"unknown command or event {data['type']!r}")
    if known[data["type"]] is Emit:
        return Emit(decode(data["payload"]["event"], known.values()))
    return from_plain(known[data["type"]], data["payload"])
