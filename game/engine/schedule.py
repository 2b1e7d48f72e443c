"""The shape of a tick: phases of passes of systems, and the places where the loop can stop."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any

System = Callable[[Any], None]
"""A function of the `Context`. It changes what it owns, and queues commands for the rest."""

Owners = Mapping[Callable[..., None], Sequence[str]]
"""Systems and event handlers, each with the paths into the world that it may change itself."""


class Phase(StrEnum):
    """One of the three parts of a tick. Each ends in a commit."""

    PRE = "pre"
    MAIN = "main"
    POST = "post"


class Pass:
    """Systems that run in order on one snapshot, in every tick for which `when(ctx)` holds."""

    def __init__(
        self, name: str, *systems: System, when: Callable[[Any], bool] | None = None
    ) -> None:
        self.name = name
        self.systems = systems
        self.when = when


Schedule = Mapping[Phase, Sequence[Pass]]


class Stage(StrEnum):
    """What the loop has just done. It can stop after each, and resume with the same result."""

    PASS = "pass run"
    INPUT = "input queued"
    QUEUES = "queues flushed"
    MANAGERS = "managers flushed"
    EVENTS = "events delivered"
    COMMIT = "commit done"
    IDLE = "between ticks"
