"""One queue for each command type, flushed in declared order."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, cast

from game.engine.errors import EngineError
from game.engine.tickets import Ticket

if TYPE_CHECKING:
    from game.engine.context import AnyContext
    from game.engine.managers import Manager


class SelfExecuting(Protocol):
    """A command that needs no manager. `execute` returns a reason to drop it, or None."""

    def execute(self, ctx: "AnyContext") -> str | None: ...


class Queues:
    """The command buffer: a queue for each type of command, and the manager that handles it."""

    def __init__(self, order: Sequence[type]) -> None:
        self.order = tuple(order)
        self.handlers: dict[type, Manager] = {}
        # Only types with something waiting have a list, so an empty commit costs nothing.
        self.waiting: dict[type, list[Ticket]] = {}
        self.totals = dict.fromkeys(self.order, 0)
        """The number of commands of each type that have been dispatched or dropped."""
        self._place = {kind: place for place, kind in enumerate(self.order)}
        self._gated = {kind for kind in self.order if "gate_timer" in kind.__annotations__}
        if len(self._place) != len(self.order):
            raise EngineError("a command type is listed twice in the flush order")

    def route(self, kind: type, manager: "Manager") -> None:
        self._check_declared(kind)
        if kind in self.handlers:
            first = self.handlers[kind].name
            raise EngineError(f"{kind.__name__} is handled by both {first} and {manager.name}")
        self.handlers[kind] = manager

    def check_routes(self) -> None:
        lost = [k for k in self.order if k not in self.handlers and not hasattr(k, "execute")]
        if lost:
            names = ", ".join(kind.__name__ for kind in lost)
            raise EngineError(f"no handler and no execute method for {names}")

    def add(self, ticket: Ticket) -> None:
        kind = type(ticket.message)
        if kind in self.waiting:
            self.waiting[kind].append(ticket)
        else:
            self._check_declared(kind)
            self.waiting[kind] = [ticket]

    def put_back(self, tickets: Iterable[Ticket]) -> None:
        """Returns held commands to their queues, ahead of those queued after them."""
        for ticket in tickets:
            self.add(ticket)
        for queue in self.waiting.values():
            queue.sort(key=lambda ticket: ticket.id)

    def tickets(self) -> list[Ticket]:
        """Lists the commands that wait, in the order in which they will flush."""
        return [ticket for kind in self.order for ticket in self.waiting.get(kind, ())]

    def flush(self, ctx: "AnyContext") -> None:
        """Hands each command to its manager, or else has it execute itself."""
        # Whatever is queued from here on lands in fresh lists, and waits for the next wave.
        flushing, self.waiting = self.waiting, {}
        for kind in sorted(flushing, key=self._place.__getitem__):
            tickets = flushing[kind]
            if kind in self._gated:
                tickets = ctx.timers.pass_gates(tickets, flushing)
            self.totals[kind] += len(tickets)
            ctx.stamp(tickets)
            if manager := self.handlers.get(kind):
                for ticket in tickets:
                    ticket.handler = manager.name
                    manager.submit(ticket)
            else:
                for ticket in tickets:
                    ticket.handler = ctx.runner = kind.__name__
                    ctx.ticket, ctx.cause, ctx.origin = ticket, ticket.id, ticket.origin
                    ticket.settle(cast(SelfExecuting, ticket.message).execute(ctx))

    def _check_declared(self, kind: type) -> None:
        if kind not in self._place:
            raise EngineError(f"{kind.__name__} is not in the flush order")
