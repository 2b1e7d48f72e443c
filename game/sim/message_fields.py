"""Which entities and places a command or event is about, read from the types of its fields."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from game.engine import Message, Ticket
from game.sim.units import Id, Ids, centre


class MessageShape(NamedTuple):
    """The field names of a message type, grouped by whether they hold one id, many, or a record."""

    fields: tuple[str, ...]
    one: tuple[str, ...]
    many: tuple[str, ...]
    nested: tuple[str, ...]


_MAYBE_ID = {Id, type(None)}


@cache
def shape_of(kind: type) -> MessageShape:
    """The shape of a type of command, of event, or of record inside one."""
    hints = get_type_hints(kind, include_extras=True).items()
    return MessageShape(
        fields=tuple(name for name, _ in hints),
        one=tuple(name for name, hint in hints if hint == Id or set(get_args(hint)) == _MAYBE_ID),
        many=tuple(name for name, hint in hints if hint == Ids),
        nested=tuple(name for name, hint in hints if hint is Message or hasattr(hint, "_fields")),
    )


def fields_of(message: Message) -> dict[str, Any]:
    """A message's fields by name."""
    return {name: getattr(message, name) for name in shape_of(type(message)).fields}


def entities_of(ticket: Ticket) -> list[int]:
    """The entity that a ticket made, and then those that its fields name, each once."""
    made = made_by(ticket)
    return [each for each in dict.fromkeys((made, *_named_by(ticket.message))) if each]


def touches(ticket: Ticket, entity: int) -> bool:
    """Whether a ticket made that entity or names it."""
    return made_by(ticket) == entity or entity in _named_by(ticket.message)


def made_by(ticket: Ticket) -> int:
    """The entity that applying a ticket created, or 0."""
    return ticket.result.get("entity", 0) if ticket.result else 0


def _named_by(message: Message) -> tuple[int, ...]:
    shape = shape_of(type(message))
    named: tuple[int, ...] = ()
    for name in shape.one:
        named += (getattr(message, name),)
    for name in shape.many:
        named += getattr(message, name)
    for name in shape.nested:
        named += _named_by(getattr(message, name))
    return named


def places_of(message: Message) -> Iterator[complex]:
    """The points at which a message happens. Other points, such as velocities, are left out."""
    for name, value in fields_of(message).items():
        if name in ("at", "aim", "toward") and isinstance(value, complex):
            yield value
        elif name == "cell":
            yield centre(value)
        elif name in shape_of(type(message)).nested:
            yield from places_of(value)
