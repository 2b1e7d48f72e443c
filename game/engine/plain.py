"""Commands, events and state as plain data, and back again with every field checked."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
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
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, complex):
        return [float(value.real), float(value.imag)]
    if hasattr(value, "_asdict"):
        return to_plain(value._asdict())
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} is not plain data")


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
