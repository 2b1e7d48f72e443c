"""The game's state machine. Menus run on an engine of their own, outside any match's hash.

A button submits a `UiAction`. `MenuManager` turns it into state, timer and lifecycle commands,
and the app shows the screen of whichever state the machine reaches.
"""

from typing import Any, Protocol

from game.engine import (
    ChangeState,
    Context,
    DelayedState,
    Engine,
    Manager,
    Pass,
    Phase,
    StateMachine,
    TimerControl,
    UiAction,
    WorldLifecycle,
    advance_timers,
)
from game.engine.states import Guard

MACHINE = "game"
TICKS_A_SECOND = 30
OUTRO = "outro"
OUTRO_TICKS = 75
"""Long enough to watch the last death before the results cover the board."""


class Theatre(Protocol):
    """The world that the menus' engine acts on."""

    def has_match(self) -> bool: ...
    def match_is_over(self) -> bool: ...
    def begin_match(self) -> str | None: ...
    def restart_match(self) -> str | None: ...
    def end_match(self) -> None: ...
    def previous_state(self) -> str: ...


Ctx = Context[Theatre, None]


def _needs_match(ctx: Ctx) -> str | None:
    return None if ctx.world.has_match() else "there is no match"


def _needs_no_match(ctx: Ctx) -> str | None:
    return "a match is open" if ctx.world.has_match() else None


def _needs_outcome(ctx: Ctx) -> str | None:
    return None if ctx.world.match_is_over() else "the match is not over"


_NEXT = {
    "title": ("levels", "bestiary", "settings", "replays", "playing"),
    "levels": ("title", "graph", "playing"),
    "replays": ("title", "playing"),
    "bestiary": ("title", "paused", "playing"),
    "settings": ("title", "paused", "playing"),
    "graph": ("levels", "paused", "playing"),
    "playing": ("paused", "settings", "bestiary", "graph", "results", "levels", "title", "playing"),
    "paused": ("playing", "settings", "bestiary", "graph", "levels", "title", "replays"),
    "results": ("playing", "levels", "title", "replays"),
}
_GUARDS: dict[str, Guard] = {
    "playing": _needs_match,
    "paused": _needs_match,
    "results": _needs_outcome,
    "title": _needs_no_match,
    "levels": _needs_no_match,
    "replays": _needs_no_match,
}
TRANSITIONS = {(old, new): _GUARDS.get(new) for old in _NEXT for new in _NEXT[old]}


class MenuManager(Manager):
    """Gives each `UiAction` its meaning, and opens and closes matches."""

    def init(self, engine: Engine[Any, Any]) -> None:
        self.handle(engine, UiAction, self._act)
        self.handle(engine, WorldLifecycle, self._renew)

    def _act(self, ctx: Ctx, action: UiAction) -> str | None:
        match action.action:
            case "play":
                ctx.queue(WorldLifecycle("begin"))
            case "restart":
                ctx.queue(WorldLifecycle("restart"))
            case "leave":
                ctx.queue(WorldLifecycle("end"))
                # A wave later, so that the guard finds the match closed.
                ctx.queue(UiAction(action.argument))
            case "finish":
                ctx.queue(TimerControl(OUTRO, "start", OUTRO_TICKS))
                ctx.queue(DelayedState(MACHINE, "results", OUTRO))
            case "menu" if ctx.world.match_is_over():
                ctx.queue(ChangeState(MACHINE, "results"))
            case "menu":
                ctx.queue(ChangeState(MACHINE, "paused"))
            case "back":
                ctx.queue(ChangeState(MACHINE, ctx.world.previous_state()))
            case state if state in _NEXT:
                ctx.queue(ChangeState(MACHINE, state))
            case unknown:
                return f"no menu knows the action {unknown}"
        return None

    def _renew(self, ctx: Ctx, lifecycle: WorldLifecycle) -> str | None:
        if ctx.timers.left(OUTRO):
            ctx.queue(TimerControl(OUTRO, "cancel"))
        if lifecycle.action == "end":
            ctx.world.end_match()
            return None
        theatre = ctx.world
        refusal = theatre.begin_match() if lifecycle.action == "begin" else theatre.restart_match()
        if refusal is None:
            ctx.queue(ChangeState(MACHINE, "playing"))
        return refusal


def menu_engine(theatre: Theatre) -> Engine[Theatre, None]:
    return Engine(
        theatre,
        commands=(ChangeState, DelayedState, UiAction, TimerControl, WorldLifecycle),
        schedule={Phase.PRE: [Pass("timers", advance_timers)]},
        managers=[MenuManager()],
        machines=[StateMachine(MACHINE, "title", TRANSITIONS)],
    )
