"""A ticket goes with each command or event, and ends up as its line in the journal."""

from enum import StrEnum
from typing import Any, Literal, Protocol, cast

from game.engine.errors import warn_of_mistake
from game.engine.schedule import Phase


class Message(Protocol):
    """A command or an event: an immutable value, usually a `NamedTuple`, known by its type."""

    def __hash__(self) -> int: ...


class GatedCommand(Message, Protocol):
    """A command that waits for the timer that it names."""

    @property
    def gate_timer(self) -> str: ...


class Source(Protocol):
    """A place in a file."""

    @property
    def file(self) -> str: ...

    @property
    def line(self) -> int: ...


class Outcome(StrEnum):
    """What has become of a command or an event so far."""

    QUEUED = "queued"
    HELD = "held"
    SUBMITTED = "submitted"
    APPLIED = "applied"
    DELIVERED = "delivered"
    DROPPED = "dropped"


class Ticket:
    """Where a command or event came from, and what became of it.

    Tickets are numbered whether or not a journal keeps them, so watching changes nothing.
    """

    __slots__ = (
        "cause",
        "event_wave",
        "handler",
        "id",
        "kind",
        "message",
        "origin",
        "outcome",
        "phase",
        "reason",
        "result",
        "runner",
        "source",
        "tick",
    )

    def __init__(
        self,
        id: int,
        kind: Literal["command", "event"],
        message: Message,
        origin: str,
        cause: int | None,
        runner: str = "",
    ) -> None:
        self.id = id
        self.kind = kind
        self.message = message
        self.origin = origin
        # What the loop was running: the origin itself, or the system or handler that called it.
        self.runner = runner or origin
        self.cause = cause
        self.outcome = Outcome.QUEUED
        # When it left its queue. Wave 0 is a commit's first flush; events come from wave 1.
        self.tick = -1
        self.phase = Phase.PRE
        self.event_wave = 0
        self.handler: str | None = None
        self.reason: str | None = None
        # What applying it found or made, such as a new entity's id.
        self.result: dict[str, Any] | None = None
        # The line of a file that ordered it, if whoever queued it says so.
        self.source: Source | None = None

    @property
    def gate_timer(self) -> str:
        """The timer that this ticket's command waits for. Only a gated command has one."""
        return cast(GatedCommand, self.message).gate_timer

    def settle(self, reason: str | None) -> None:
        """Marks the command as applied, or as dropped if there is a reason."""
        self.outcome = Outcome.APPLIED if reason is None else Outcome.DROPPED
        self.reason = reason
        if reason is not None and not isinstance(reason, str):
            warn_of_mistake(
                f"{self.handler} returned a value of type {type(reason).__name__}, which drops the "
                f"{type(self.message).__name__}: return None to apply a command, or a text with "
                "the reason to drop it"
            )

    def __repr__(self) -> str:
        return f"<{self.id} {self.message!r} {self.outcome} {self.reason or ''}>"
