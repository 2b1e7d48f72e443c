"""The inspector's journal: bounded, and able to follow a cause in either direction."""

from collections.abc import Iterator
from typing import Protocol

from game.engine import Journal, Ticket
from game.sim.entity_names import EntityNames
from game.sim.match import Match
from game.sim.message_fields import shape_of

CAPACITY = 30_000
_TARGETS_A_TICKET = 12
"""The number of ids that take about a ticket's memory, so that a splash weighs more than a shot."""
_MOST_OLDER_CAUSES = 500


class TicketSource(Protocol):
    """Whatever holds the match that is recorded, which may become another object."""

    @property
    def match(self) -> Match: ...


class JournalIndex(Journal):
    """A journal that holds every ticket from `first_tick` on, indexed by id and by cause."""

    def __init__(self, source: TicketSource, capacity: int = CAPACITY) -> None:
        super().__init__(capacity)
        self.names = EntityNames(source.match.world, memory=capacity)
        self.first_tick = source.match.ticks
        self.extensions = 0
        """The number of times that earlier ticks were put in front."""
        self.full = False
        """Whether the journal has had to forget its oldest ticks."""
        self.older_causes: dict[int, Ticket] = {}
        """The causes from before `first_tick` that were looked up."""
        self.by_id: dict[int, Ticket] = {}
        self.fresh: list[Ticket] | None = None
        """The new tickets that the breakpoints have yet to look at, or None if none is set."""
        self.weight = 0
        self._source = source
        self._effects: dict[int | None, list[Ticket]] = {}
        self._weights: dict[int, int] = {}

    def add(self, tick: int, tickets: list[Ticket]) -> None:
        self.names.catch_up(self._source.match.world)
        self.first_tick = min(self.first_tick, tick)
        self._file(tick, tickets)
        if self.fresh is not None:
            self.fresh += tickets
        if self.weight > self.capacity:
            self._forget_oldest()

    def __len__(self) -> int:
        return len(self.by_id)

    def between(self, ticks: range) -> Iterator[Ticket]:
        """The tickets of those ticks, in order."""
        for tick in ticks:
            yield from self.pages.get(tick, ())

    def effects_of(self, ticket: Ticket) -> list[Ticket]:
        """The tickets that this one caused."""
        return self._effects.get(ticket.id, [])

    def pending(self) -> list[Ticket]:
        """The tickets that are not in the journal yet: in a queue, or held by a timer."""
        engine = self._source.match.engine
        return engine.waiting() + [
            each for held in engine.ctx.timers.held.values() for each in held
        ]

    def cause_of(self, ticket: Ticket) -> Ticket | None:
        """The ticket that caused this one, if it is still known."""
        return self.by_id.get(ticket.cause or 0) or self.older_causes.get(ticket.cause or 0)

    def keep_causes(self, earlier: "JournalIndex", id: int) -> None:
        """Keeps one ticket of a re-simulation, and its causes."""
        if len(self.older_causes) > _MOST_OLDER_CAUSES:
            self.older_causes.clear()
        ticket = earlier.by_id.get(id)
        while ticket:
            self.older_causes[ticket.id] = ticket
            ticket = earlier.cause_of(ticket)
        self.names.learn(earlier.names)

    def find(self, id: int) -> Ticket | None:
        """The ticket with that id, whether it is in the journal or still pending."""
        return self.by_id.get(id) or next((each for each in self.pending() if each.id == id), None)

    def prepend(self, earlier: "JournalIndex") -> None:
        """Takes in the ticks that a re-simulation recorded, up to and with this one's first."""
        later, kept = list(self.pages.items()), self.by_id
        last_id = self._source.match.ctx.last_id
        self.pages.clear()
        self.by_id, self._effects, self._weights, self.weight = {}, {}, {}, 0
        for tick, page in earlier.pages.items():
            self._file(tick, [each for each in page if each.id <= last_id and each.id not in kept])
        for tick, page in later:
            self._file(tick, page)
        self.extensions += 1
        self.first_tick, self.full = earlier.first_tick, earlier.full
        self.names.learn(earlier.names)
        self._forget_oldest()

    def _file(self, tick: int, tickets: list[Ticket]) -> None:
        weight = len(tickets)
        for ticket in tickets:
            self.by_id[ticket.id] = ticket
            if ticket.cause is not None:
                self._effects.setdefault(ticket.cause, []).append(ticket)
            for field in shape_of(type(ticket.message)).many:
                weight += len(getattr(ticket.message, field)) // _TARGETS_A_TICKET
        self.pages.setdefault(tick, []).extend(tickets)
        self._weights[tick] = self._weights.get(tick, 0) + weight
        self.weight += weight

    def _forget_oldest(self) -> None:
        while self.weight > self.capacity and len(self.pages) > 1:
            tick, page = self.pages.popitem(last=False)
            self.weight -= self._weights.pop(tick)
            self.first_tick, self.full = tick + 1, True
            for ticket in page:
                del self.by_id[ticket.id]
                # Its cause left the journal before it, so nobody will ask for those effects.
                self._effects.pop(ticket.cause, None)
