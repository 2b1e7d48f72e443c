"""Events are facts. Their handlers react in waves, and only by queueing commands."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.engine.errors import EngineError, RunawayCascade, warn_of_mistake
from game.engine.schedule import name_of
from game.engine.tickets import Outcome, Ticket

if TYPE_CHECKING:
    from game.engine.context import AnyContext

Reactions = Mapping[type, Sequence[Callable[[Any, Any], object]]]
"""Each event type, with the `handler(ctx, event)` functions that it is delivered to."""


class EventBus:
    """Holds events until their wave, delivers them, and keeps them for later readers."""

    def __init__(self, reactions: Reactions) -> None:
        for kind, handlers in reactions.items():
            if callable(handlers) or not all(map(callable, handlers)):
                raise EngineError(f"the handlers of {kind.__name__} must be a list of functions")
        self.reactions = reactions
        self.waiting: list[Ticket] = []
        self.readable: list[Ticket] = []
        """The events of the last commit, for the systems of the next phase."""
        self.this_tick: list[Ticket] = []
        """The events of this tick and its inputs, for the view. Their ids only rise."""
        self._names = {
            kind: ", ".join(handler.__name__ for handler in handlers) or None
            for kind, handlers in reactions.items()
        }

    def add(self, ticket: Ticket) -> None:
        if type(ticket.message) not in self.reactions:
            raise EngineError(f"{type(ticket.message).__name__} is not a declared event")
        self.waiting.append(ticket)

    def swap(self) -> None:
        """Starts a fresh buffer for the next phase to read."""
        self.readable = []

    def deliver(self, ctx: "AnyContext") -> None:
        """Runs one event wave."""
        wave, self.waiting = self.waiting, []
        ctx.stamp(wave)
        for ticket in wave:
            ctx.ticket, kind = ticket, type(ticket.message)
            for handler in self.reactions[kind]:
                ctx.origin = ctx.runner = handler.__name__
                ctx.cause = ticket.id
                ctx.restrict_to(handler)
                if (result := handler(ctx, ticket.message)) is not None:
                    warn_of_result(handler, result)
            ticket.handler, ticket.outcome = self._names[kind], Outcome.DELIVERED
        ctx.lift_restriction()
        self.readable += wave
        self.this_tick += wave


class Backlog:
    """What a commit's waves left over. It is carried on, unless it keeps growing."""

    WAVES = 8
    MOST_RISES = 32
    MOST_WAITING = 200_000

    def __init__(self) -> None:
        self.overflows = 0
        """How many commits have run out of waves."""
        self.last_tick = -1
        self.last_size = 0
        self.peak = 0
        self.rises = 0

    @property
    def carrying(self) -> bool:
        """Whether the last commit ran out of waves, and left work for the next."""
        return self.peak > 0

    def carry(self, tick: int, left: list[Ticket]) -> None:
        self.overflows += 1
        self.last_tick, self.last_size = tick, len(left)
        if len(left) > self.peak:
            self.peak = len(left)
            self.rises += 1
        if self.rises > self.MOST_RISES:
            raise runaway(left)

    def clear(self) -> None:
        self.peak = self.rises = 0


def warn_of_result(code: object, result: object) -> None:
    """Says that what a system or an event handler has returned is lost.

    A ticket is let by, since `lambda ctx: ctx.queue(...)` returns one.
    """
    if isinstance(result, Ticket):
        return
    warn_of_mistake(
        f"{name_of(code)} returned a value of type {type(result).__name__}, which is ignored: "
        "a system or an event handler returns nothing, and acts through ctx.queue"
    )


def runaway(left: list[Ticket]) -> RunawayCascade:
    """The error that names the loop from which most of these tickets come."""
    links = Counter(f"{type(t.message).__name__} from {t.origin}" for t in left)
    loop = ", ".join(f"{link} ×{count}" for link, count in links.most_common(4))
    return RunawayCascade(f"a backlog of {len(left)} keeps growing through this loop: {loop}")
