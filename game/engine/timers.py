"""Named timers that count ticks, and the commands that wait for them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, cast

from game.engine.commands import TimerControl
from game.engine.managers import Manager
from game.engine.tickets import Outcome, Ticket

if TYPE_CHECKING:
    from game.engine.context import AnyContext
    from game.engine.loop import AnyEngine


class TimerState(StrEnum):
    UNDEFINED = "undefined"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    CANCELLED = "cancelled"


_HOLDING = (TimerState.RUNNING, TimerState.PAUSED)


@dataclass(slots=True)
class Timer:
    state: TimerState
    length: int
    left: int


class TimerManager(Manager):
    """Applies `TimerControl`, and holds each gated command until its timer has finished."""

    def __init__(self) -> None:
        super().__init__()
        self.by_name: dict[str, Timer] = {}
        self.held: dict[str, list[Ticket]] = {}

    def init(self, engine: "AnyEngine") -> None:
        if TimerControl in engine.queues.order:
            self.handle(engine, TimerControl, self._control)

    def state(self, name: str) -> TimerState:
        return self.by_name[name].state if name in self.by_name else TimerState.UNDEFINED

    def left(self, name: str) -> int:
        """The ticks that a timer has to go, or 0 if the timer is neither running nor paused."""
        return self.by_name[name].left if self.state(name) in _HOLDING else 0

    def advance(self, ctx: "AnyContext") -> None:
        for name, timer in self.by_name.items():
            if timer.state is TimerState.RUNNING:
                timer.left -= 1
                if timer.left <= 0:
                    self._finish(ctx, name, self.held.pop(name, []))

    def flush(self, ctx: "AnyContext") -> None:
        super().flush(ctx)
        # What was queued after a `finish` goes too, now that no restart has claimed it.
        for name in [name for name in self.held if self.state(name) is TimerState.FINISHED]:
            ctx.queues.put_back(self.held.pop(name))

    def pass_gates(self, tickets: list[Ticket], flushing: dict[type, list[Ticket]]) -> list[Ticket]:
        """The gated commands that may go now. The others are held."""
        # Timer commands flush later than those they gate, so look ahead for a restart.
        controls = (cast(TimerControl, each.message) for each in flushing.get(TimerControl, ()))
        starting = {control.timer for control in controls if control.action == "start"}
        passed = []
        for ticket in tickets:
            name = ticket.gate_timer
            released = ticket.outcome is Outcome.HELD
            if released or (self.state(name) is TimerState.FINISHED and name not in starting):
                passed.append(ticket)
            else:
                ticket.outcome = Outcome.HELD
                self.held.setdefault(name, []).append(ticket)
        return passed

    def drop_stranded(self, ctx: "AnyContext") -> None:
        """Ends a commit: what waits for a timer that nobody started will never go."""
        for name in [name for name in self.held if self.state(name) not in _HOLDING]:
            self._drop(ctx, self.held.pop(name), f"timer {name} is {self.state(name)}")

    def _control(self, ctx: "AnyContext", control: TimerControl) -> str | None:
        name, state = control.timer, self.state(control.timer)
        match control.action:
            case "start":
                self.by_name[name] = Timer(TimerState.RUNNING, control.ticks, control.ticks)
                if control.ticks <= 0:
                    self._finish(ctx, name, self._take_earlier(ctx, name))
            case "pause" if state is TimerState.RUNNING:
                self.by_name[name].state = TimerState.PAUSED
            case "resume" if state is TimerState.PAUSED:
                self.by_name[name].state = TimerState.RUNNING
            case "finish" if state in _HOLDING:
                self._finish(ctx, name, self._take_earlier(ctx, name))
            case "cancel" if state in _HOLDING:
                self.by_name[name].state = TimerState.CANCELLED
                self._drop_earlier(ctx, name)
            case "remove" if state is not TimerState.UNDEFINED:
                del self.by_name[name]
                self._drop_earlier(ctx, name)
            case _:
                return f"timer {name} is {state}"
        return None

    def _finish(self, ctx: "AnyContext", name: str, released: list[Ticket]) -> None:
        timer = self.by_name[name]
        timer.state, timer.left = TimerState.FINISHED, 0
        ctx.queues.put_back(released)

    def _drop_earlier(self, ctx: "AnyContext", name: str) -> None:
        self._drop(ctx, self._take_earlier(ctx, name), f"timer {name} is {self.state(name)}")

    def _take_earlier(self, ctx: "AnyContext", name: str) -> list[Ticket]:
        """Takes the held commands queued before this one. A restart may claim the rest."""
        held = self.held.pop(name, [])
        if later := [ticket for ticket in held if ticket.id > ctx.ticket.id]:
            self.held[name] = later
        return [ticket for ticket in held if ticket.id < ctx.ticket.id]

    def _drop(self, ctx: "AnyContext", tickets: list[Ticket], reason: str) -> None:
        ctx.stamp(tickets)
        for ticket in tickets:
            ctx.queues.totals[type(ticket.message)] += 1
            ticket.handler = self.name
            ticket.settle(reason)


def advance_timers(ctx: "AnyContext") -> None:
    """The system that counts running timers down. Put it first in Pre."""
    ctx.timers.advance(ctx)
