"""What a system, manager or event handler is given."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from game.engine.events import EventBus
from game.engine.journal import Journal
from game.engine.queues import Queues
from game.engine.resources import Resources
from game.engine.schedule import Phase
from game.engine.states import StateMachine
from game.engine.tickets import Ticket
from game.engine.timers import TimerManager

World = TypeVar("World")
Snapshot = TypeVar("Snapshot")
Event = TypeVar("Event")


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
    ) -> None:
        self.world = world
        self.queues = queues
        self.bus = bus
        self.machines = {machine.name: machine for machine in machines}
        self.resources = Resources()
        self.timers = TimerManager()
        self.journal: Journal | None = None
        self.seed = seed
        self.tick = 0
        self.phase = Phase.PRE
        self.event_wave = 0
        self.origin = ""
        """Who is running. It goes on the ticket of whatever is queued."""
        self.cause: int | None = None
        """The ticket being handled. A system sets it to one it kept, to link across ticks."""
        self.ticket = Ticket(0, "command", None, "", None)
        self.last_id = 0
        self.forks = 0
        self._take_snapshot = take_snapshot
        self._snapshot: Snapshot | None = None
        self._rng: Random | None = None

    def queue(self, command: Any) -> Ticket:
        """Queues a command for the next flush."""
        self.last_id += 1
        ticket = Ticket(self.last_id, "command", command, self.origin, self.cause)
        self.queues.add(ticket)
        return ticket

    def emit(self, event: Any) -> None:
        """Raises an event for the next event wave."""
        self.last_id += 1
        self.bus.add(Ticket(self.last_id, "event", event, self.origin, self.cause))

    def events(self, kind: type[Event]) -> list[Event]:
        """The events of one type that the last commit delivered."""
        return [ticket.message for ticket in self.bus.readable if type(ticket.message) is kind]

    @property
    def snapshot(self) -> Snapshot:
        """The world as this pass or event wave found it. It is taken only if someone asks."""
        if self._snapshot is None:
            assert self._take_snapshot, "this engine was made without a snapshot function"
            self._snapshot = self._take_snapshot(self.world)
        return self._snapshot

    @property
    def rng(self) -> Random:
        """This pass's, flush's or wave's own fork, so that its draws shift nobody else's."""
        if self._rng is None:
            self._rng = Random(f"{self.seed}/{self.forks}")
        return self._rng

    def renew(self) -> None:
        """Starts a pass, flush or event wave: a new snapshot and a new fork."""
        self.forks += 1
        self._snapshot = self._rng = None

    def stamp(self, tickets: list[Ticket]) -> None:
        """Notes that these have left their queue now."""
        for ticket in tickets:
            ticket.tick, ticket.phase, ticket.event_wave = self.tick, self.phase, self.event_wave
        if self.journal is not None and tickets:
            self.journal.add(self.tick, tickets)


AnyContext = Context[Any, Any]
