"""The shape of a tick: phases of passes of systems, and the places where the loop can stop."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from game.engine.errors import EngineError, warn_of_mistake

System = Callable[[Any], object]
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
        if callable(name):
            warn_of_mistake(f'a pass starts with its name: write Pass("name", {name_of(name)})')
        for system in systems:
            if not callable(system):
                raise EngineError(
                    f"the pass {name} holds {system!r}, which is not a system: "
                    "give each function as an argument of its own, and do not call it"
                )
        self.name = name
        self.systems = systems
        self.when = when


Schedule = Mapping[Phase, Sequence[Pass]]


def passes_by_phase(schedule: Schedule) -> dict[Phase, tuple[Pass, ...]]:
    """Gives every phase's passes. Raises `EngineError` for anything else that a phase holds."""
    by_phase: dict[Phase, tuple[Pass, ...]] = dict.fromkeys(Phase, ())
    for phase, given in schedule.items():
        if phase not in by_phase:
            warn_of_mistake(f"{phase!r} is no phase, and never runs: write Phase.PRE, MAIN or POST")
            continue
        if isinstance(given, Pass):
            raise EngineError(f"the pass {given.name} must be in a list: write [Pass(...)]")
        by_phase[phase] = tuple(given) if isinstance(given, Iterable) else (given,)
        for each in by_phase[phase]:
            if not hasattr(each, "systems"):
                raise EngineError(
                    f"{name_of(each)} stands in the phase {phase} outside a pass: "
                    f'write [Pass("name", {name_of(each)})]'
                )
    return by_phase


def name_of(code: object) -> str:
    """What an error calls a function or a class, or whatever stands in its place."""
    return getattr(code, "__name__", None) or repr(code)


class Stage(StrEnum):
    """What the loop has just done. It can stop after each, and resume with the same result."""

    PASS = "pass run"
    INPUT = "input queued"
    QUEUES = "queues flushed"
    MANAGERS = "managers flushed"
    EVENTS = "events delivered"
    COMMIT = "commit done"
    IDLE = "between ticks"
