"""What a system, manager or event handler is given."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.events import Backlog, EventBus
from game.engine.journal import Journal
from game.engine.ownership import guard_for
from game.engine.queues import Queues
from game.engine.resources import Resources
from game.engine.schedule import Owners, Phase
from game.engine.states import StateMachine
from game.engine.tickets import Message, Ticket
from game.engine.timers import TimerManager, advance_timers

World = TypeVar("World")
Snapshot = TypeVar("Snapshot")
Event = TypeVar("Event", bound=Message)


class Access(NamedTuple):
    """The shared state that a context offers: either the real things, or views of them."""

    world: Any
    machines: Mapping[str, StateMachine]
    timers: TimerManager
    resources: Resources


class Context(Generic[World, Snapshot]):
    """The world, the clock in ticks, and the way to queue a change."""

    def __init__(
        self,
        world: World,
        queues: Queues,
        bus: EventBus,
        machines: Sequence[StateMachine],
        take_snapshot: Callable[[World], Snapshot] | None,
        seed: int,
        owners: Owners | None = None,
    ) -> None:
        self.world = world
        self.queues = queues
        self.bus = bus
        self.backlog = Backlog()
        self.machines: Mapping[str, StateMachine] = {each.name: each for each in machines}
        self.resources = Resources()
        self.timers = TimerManager()
        self.journal: Journal | None = None
        self.seed = seed
        self.tick = 0
        self.phase = Phase.PRE
        self.event_wave = 0
        self.origin = ""
        """Who is running. It goes on the ticket of whatever is queued."""
        self.runner = ""
        """The system, handler, manager or self-executing command that the loop has called."""
        self.cause: int | None = None
        """The ticket being handled. A system sets it to one it kept, to link across ticks."""
        self.ticket = Ticket(0, "command", (), "", None)
        self.last_id = 0
        self.streams_used: Counter[str] = Counter()
        """How many random streams have been drawn from at each place in this tick."""
        self._place = ""
        self._take_snapshot = take_snapshot
        self._snapshot: Snapshot | None = None
        self._rng: Random | None = None
        self._real = self._read_only = Access(world, self.machines, self.timers, self.resources)
        self._guarded = owners is not None
        """Without owners nothing is swapped, so a program may give the context another world."""
        if self._guarded:
            guard = guard_for((), "machines.*")
            self._read_only = Access(
                guard_for().view(world),
                MappingProxyType({each.name: guard.view(each) for each in machines}),
                guard_for((), "timers").view(self.timers),
                guard_for((), "resources").view(self.resources),
            )
        self._access: dict[object, Access] = {
            owner: self._read_only._replace(world=guard_for(tuple(paths)).view(world))
            for owner, paths in (owners or {}).items()
        }
        self._access[advance_timers] = self._real

    def queue(self, command: Message) -> Ticket:
        """Queues a command for the next flush."""
        self.last_id += 1
        ticket = Ticket(self.last_id, "command", command, self.origin, self.cause, self.runner)
        self.queues.add(ticket)
        return ticket

    def queued(self, kind: type[Message]) -> int:
        """The number of commands of one type that wait for the next flush."""
        return len(self.queues.waiting.get(kind, ()))

    def emit(self, event: Message) -> None:
        """Raises an event for the next event wave."""
        self.last_id += 1
        self.bus.add(Ticket(self.last_id, "event", event, self.origin, self.cause, self.runner))

    def events(self, kind: type[Event]) -> list[Event]:
        """The events of one type that the last commit delivered."""
        return [ticket.message for ticket in self.bus.readable if type(ticket.message) is kind]

    @property
    def snapshot(self) -> Snapshot:
        """The world as this pass or event wave found it. It is taken only if someone asks."""
        if self._snapshot is None:
            assert self._take_snapshot, "this engine was made without a snapshot function"
            world = self._read_only.world if self._guarded else self.world
            self._snapshot = self._take_snapshot(world)
        return self._snapshot

    @property
    def rng(self) -> Random:
        """The random stream of this pass, flush or event wave.

        It is seeded by the tick and the place in it, so nothing that runs elsewhere can shift it.
        """
        if self._rng is None:
            place = f"{self.phase}/{self.event_wave}/{self._place}"
            # Several inputs' commits can pass the same place in one tick.
            self.streams_used[place] += 1
            self._rng = Random(f"{self.seed}/{self.tick}/{place}/{self.streams_used[place]}")
        return self._rng

    def renew(self, place: str) -> None:
        """Starts a pass, a flush or an event wave, with a new snapshot and a new random stream."""
        self._place = place
        self._snapshot = self._rng = None

    def restrict_to(self, code: object) -> None:
        """Lets only what a system or a handler owns be changed, until `lift_restriction`."""
        if self._guarded:
            access = self._access.get(code, self._read_only)
            self.world, self.machines, self.timers, self.resources = access

    def lift_restriction(self) -> None:
        """Offers the real state again, for the managers and for code outside the loop."""
        if self._guarded:
            self.world, self.machines, self.timers, self.resources = self._real

    @property
    def restricted(self) -> bool:
        """Whether the code that is running sees views in place of the real state."""
        return self.timers is not self._real.timers

    def stamp(self, tickets: list[Ticket]) -> None:
        """Notes on these tickets, and in the journal, that they are leaving their queue now."""
        for ticket in tickets:
            ticket.tick, ticket.phase, ticket.event_wave = self.tick, self.phase, self.event_wave
        if self.journal is not None and tickets:
            self.journal.add(self.tick, tickets)


AnyContext = Context[Any, Any]
