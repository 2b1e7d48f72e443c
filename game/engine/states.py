"""State machines with guarded transitions."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.ownership import Shared

if TYPE_CHECKING:
    from game.engine.context import AnyContext

Guard = Callable[[Any], str | None]
"""A function of the `Context` that returns its reason to refuse a transition, or None."""


class StateChanged(NamedTuple):
    """The event that a state machine raises when it has moved."""

    machine: str
    old: str
    new: str


class StateMachine(Shared):
    """A named state. `transitions` maps each allowed `(from, to)` to its guard, or to None."""

    def __init__(
        self, name: str, initial: str, transitions: Mapping[tuple[str, str], Guard | None]
    ) -> None:
        self.name = name
        self.state = initial
        self.transitions = transitions

    def refusal(self, ctx: "AnyContext", to: str) -> str | None:
        """Why it cannot move to `to` now, or None if it can."""
        if (self.state, to) not in self.transitions:
            return f"{self.name} cannot go from {self.state} to {to}"
        guard = self.transitions[self.state, to]
        return guard(ctx) if guard else None

    def change(self, ctx: "AnyContext", to: str) -> str | None:
        """Moves to `to` and raises `StateChanged`, or returns why it cannot."""
        if refusal := self.refusal(ctx, to):
            return refusal
        old, self.state = self.state, to
        ctx.emit(StateChanged(self.name, old, to))
        return None
