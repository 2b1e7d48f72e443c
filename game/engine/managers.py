"""A manager owns one kind of change to the world, and makes it in batches."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from game.engine.tickets import Outcome, Ticket

if TYPE_CHECKING:
    from game.engine.context import AnyContext
    from game.engine.loop import AnyEngine

C = TypeVar("C")


class Manager:
    """Takes commands while the queues flush, and applies them when its own turn comes."""

    def __init__(self) -> None:
        self.name = type(self).__name__
        self.batch: list[Ticket] = []
        self._appliers: dict[type, Callable[[Any, Any], str | None]] = {}

    def init(self, engine: "AnyEngine") -> None:
        """Called once, when every manager is registered: the place to call `handle`."""

    def handle(
        self, engine: "AnyEngine", kind: type[C], apply: Callable[[Any, C], str | None]
    ) -> None:
        """Routes a command type here. `apply(ctx, command)` returns a reason to drop it."""
        engine.queues.route(kind, self)
        self._appliers[kind] = apply

    def submit(self, ticket: Ticket) -> None:
        ticket.outcome = Outcome.SUBMITTED
        self.batch.append(ticket)

    def flush(self, ctx: "AnyContext") -> None:
        """Applies the whole batch, in the order in which the queues gave it."""
        batch, self.batch = self.batch, []
        ctx.origin = ctx.runner = self.name
        for ticket in batch:
            ctx.ticket, ctx.cause = ticket, ticket.id
            ticket.settle(self._appliers[type(ticket.message)](ctx, ticket.message))
