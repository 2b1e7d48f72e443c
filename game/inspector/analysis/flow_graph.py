"""The engine as a graph: its nodes come from the schedule, and its traffic from the journal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine import Outcome, Phase, Ticket
from game.engine.loop import AnyEngine
from game.inspector.tracing.journal_index import JournalIndex
from game.sim.message_fields import entities_of
from game.sim.units import ticks

TRAFFIC_TICKS = ticks(5)
_TICKS_A_BLOCK = 5


class Role(StrEnum):
    """The part that a node plays in a tick."""

    SYSTEM = "system"
    QUEUE = "queue"
    MANAGER = "manager"
    EVENT = "event"
    HANDLER = "handler"


class Node(NamedTuple):
    """A system, a command's queue, a manager, an event or an event handler."""

    role: Role
    name: str


Link = tuple[Node, Node]
Trips = Counter[tuple[str, type, Outcome]]
"""Tickets, counted by their runner, type and outcome, which decide their way."""
PLAYER = Node(Role.SYSTEM, "player")
"""Where inputs come from."""
ITSELF = Node(Role.MANAGER, "Itself")
"""Stands for the manager of the commands that execute themselves."""


@dataclass
class Traffic:
    """How many tickets went along each link, and how many were dropped at each node."""

    links: Counter[Link] = field(default_factory=Counter)
    dropped: Counter[Node] = field(default_factory=Counter)
    passed: Counter[Node] = field(default_factory=Counter)
    """The number of tickets that each node queued, held or handled."""


class FlowGraph:
    """An engine's nodes in the order in which they run, and the way that a ticket takes."""

    def __init__(self, engine: AnyEngine) -> None:
        reactions = engine.bus.reactions
        self.phases: dict[Phase, list[Node]] = {phase: [] for phase in engine.schedule}
        self.passes: dict[Node, str] = {}
        self.code: dict[Node, object] = {PLAYER: None}
        """What each node stands for: a function, a message's type or a manager."""
        for phase, passes in engine.schedule.items():
            for each in passes:
                for system in each.systems:
                    self.phases[phase].append(node := self._add(Role.SYSTEM, system))
                    self.passes[node] = each.name
        self._homes = {kind: self._add(Role.QUEUE, kind) for kind in engine.queues.order}
        self._homes |= {kind: self._add(Role.EVENT, kind) for kind in reactions}
        self.code[ITSELF] = None
        self.code |= {Node(Role.MANAGER, manager.name): manager for manager in engine.managers}
        self.takers: dict[Node, list[Node]] = {}
        """The manager of each queue, and the handlers of each event."""
        for kind in engine.queues.order:
            manager = engine.queues.handlers.get(kind)
            self.takers[self._homes[kind]] = [
                Node(Role.MANAGER, manager.name) if manager else ITSELF
            ]
        for kind, handlers in reactions.items():
            self.takers[self._homes[kind]] = [self._add(Role.HANDLER, each) for each in handlers]
        self._runners = {
            node.name: ITSELF if node.role is Role.QUEUE else node
            for node in self.code
            if node.role is not Role.EVENT
        }

    def nodes(self, role: Role) -> list[Node]:
        """The nodes of one role, in order."""
        return [node for node in self.code if node.role is role]

    def source(self, ticket: Ticket) -> Node:
        """The node that queued or raised a ticket."""
        return self._runners.get(ticket.runner, PLAYER)

    def home(self, ticket: Ticket) -> Node:
        """The queue or the event in which a ticket waits."""
        return self._homes[type(ticket.message)]

    def passes_through(self, ticket: Ticket, nodes: Sequence[Node]) -> bool:
        """Whether all of these nodes lie on a ticket's way."""
        way = self.source(ticket), (home := self.home(ticket)), *self.takers[home]
        return all(node in way for node in nodes)

    def traffic(self, trips: Trips, through: Sequence[Node] = ()) -> Traffic:
        """Adds up, by link and by node, the trips on whose way all of `through` lie.

        A ticket that still waits has made only its first link.
        """
        traffic = Traffic()
        for (runner, kind, outcome), count in trips.items():
            source, home = self._runners.get(runner, PLAYER), self._homes[kind]
            takers = () if outcome in (Outcome.QUEUED, Outcome.HELD) else self.takers[home]
            if not {source, home, *self.takers[home]}.issuperset(through):
                continue
            for link in ((source, home), *((home, taker) for taker in takers)):
                traffic.links[link] += count
            for node in {source, home, *takers}:
                traffic.passed[node] += count
            if outcome is Outcome.DROPPED:
                traffic.dropped.update(dict.fromkeys((home, *takers), count))
        return traffic

    def _add(self, role: Role, code: object) -> Node:
        self.code[node := Node(role, getattr(code, "__name__", ""))] = code
        return node


def trips_of(tickets: Iterable[Ticket]) -> Trips:
    """Counts tickets by their runner, type and outcome."""
    return Counter([(each.runner, type(each.message), each.outcome) for each in tickets])


class TripCounter:
    """Counts the trips of the last seconds. A block of finished ticks is counted only once."""

    def __init__(self) -> None:
        self._blocks: dict[range, Trips] = {}

    def count(self, journal: JournalIndex, now: int) -> Trips:
        """The trips of about the last five seconds, and of all that still waits."""
        first = max(0, now + 1 - TRAFFIC_TICKS) // _TICKS_A_BLOCK * _TICKS_A_BLOCK
        spans = [range(n, n + _TICKS_A_BLOCK) for n in range(first, now + 1, _TICKS_A_BLOCK)]
        blocks = {span: self._blocks.get(span) or trips_of(journal.between(span)) for span in spans}
        self._blocks = {
            span: trips
            for span, trips in blocks.items()
            if journal.first_tick < span.start and span.stop <= now
        }
        total = trips_of(journal.pending())
        for trips in blocks.values():
            total.update(trips)
        return total


def path_of(journal: JournalIndex, history: Sequence[Ticket]) -> list[Ticket]:
    """An entity's history, and the tickets of its story that do not name it.

    Those are the effects of its events that name nobody, such as its reward, and the causes that
    lie between two of its tickets, such as a shell that was aimed at the ground.
    """
    own, between = set(history), set[Ticket]()
    for ticket in history:
        cause = journal.cause_of(ticket)
        if cause and cause not in own and journal.cause_of(cause) in own:
            between.add(cause)
    events = {ticket.id: ticket for ticket in history if ticket.kind == "event"}
    effects = [effect for event in events.values() for effect in journal.effects_of(event)]
    effects += [ticket for ticket in journal.pending() if ticket.cause in events]
    return list(own | between | {effect for effect in effects if not entities_of(effect)})
