"""A bounded record of commands and events, tick by tick."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import Any

from game.engine.plain import payload, to_plain
from game.engine.tickets import Ticket


class Journal:
    """Keeps the latest `capacity` tickets. Old ticks go whole, and the newest always stays."""

    def __init__(self, capacity: int = 50_000) -> None:
        self.capacity = capacity
        self.pages: OrderedDict[int, list[Ticket]] = OrderedDict()
        self._size = 0

    def add(self, tick: int, tickets: list[Ticket]) -> None:
        self.pages.setdefault(tick, []).extend(tickets)
        self._size += len(tickets)
        while self._size > self.capacity and len(self.pages) > 1:
            self._size -= len(self.pages.popitem(last=False)[1])

    def at(self, tick: int) -> list[Ticket]:
        """The tickets that left their queues in one tick, in that order."""
        return self.pages.get(tick, [])

    def __iter__(self) -> Iterator[Ticket]:
        for page in self.pages.values():
            yield from page

    def __len__(self) -> int:
        return self._size


def trace_line(ticket: Ticket) -> dict[str, Any]:
    """A ticket as one JSON object of a trace."""
    line = {
        "id": ticket.id,
        "tick": ticket.tick,
        "phase": ticket.phase.value,
        "event_wave": ticket.event_wave,
        "kind": ticket.kind,
        "type": type(ticket.message).__name__,
        "origin": ticket.origin,
        "handler": ticket.handler,
        "cause": ticket.cause,
        "outcome": ticket.outcome.value,
        "reason": ticket.reason,
        "payload": payload(ticket.message),
        "result": to_plain(ticket.result),
    }
    if source := ticket.source:
        line["source"] = {"file": source.file, "line": source.line}
    return line
