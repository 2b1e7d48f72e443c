"""The commands that any game needs.

A command is an immutable value, usually a `NamedTuple`. One with an `execute(ctx)` method runs
itself when no manager handles it. One with a `gate_timer` field waits for that timer.
"""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine.tickets import Message

if TYPE_CHECKING:
    from game.engine.context import AnyContext


class Emit(NamedTuple):
    """Raises an event, which is delivered in the event wave that follows this flush."""

    event: Message

    def execute(self, ctx: "AnyContext") -> None:
        ctx.emit(self.event)


class ChangeState(NamedTuple):
    """Moves a state machine at the flush. Dropped if no transition or its guard allows it."""

    machine: str
    to: str

    def execute(self, ctx: "AnyContext") -> str | None:
        if self.machine not in ctx.machines:
            return f"there is no state machine called {self.machine}"
        return ctx.machines[self.machine].change(ctx, self.to)


class DelayedState(NamedTuple):
    """A `ChangeState` held until a timer finishes. Dropped if that is cancelled or undefined."""

    machine: str
    to: str
    gate_timer: str

    def execute(self, ctx: "AnyContext") -> str | None:
        return ChangeState(self.machine, self.to).execute(ctx)


class UiAction(NamedTuple):
    """Something that the player asked of a menu. The game's manager gives it its meaning."""

    action: str
    argument: str = ""


class TimerControl(NamedTuple):
    """Changes a named timer. Only `start` makes one; the rest are dropped if it is undefined."""

    timer: str
    action: Literal["start", "pause", "resume", "finish", "cancel", "remove"]
    ticks: int = 0


class WorldLifecycle(NamedTuple):
    """Begins, ends or renews a whole world. Flushed last, so that the rest see the old one."""

    action: str
