"""The menus' engine: the game's state machine, outside any match's hash.

A button submits a `UiAction` or an `OpenMatch`. `MenuManager` turns it into state, timer and
lifecycle commands. All that a request needs travels in its command, and the services that carry it
out are found in the engine's resource registry.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.app.screen import ScreenStack
from game.control.loaded_config import LoadedConfig
from game.control.match_controller import MatchController
from game.control.save_service import SaveService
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
from game.recording.session import Session
from game.sim.setup import SetupError
from game.widgets import Ui

MACHINE = "game"
TICKS_A_SECOND = 30
INSPECT = "inspect"
"""The argument that has the match screen dock the inspector."""
OUTRO = "outro"
OUTRO_TICKS = 75
"""The wait before the results cover the board, long enough to watch the last death."""


@dataclass
class MenuWorld:
    """The world of the menus' engine: the open match, if there is one."""

    controller: MatchController | None = None
    finished: bool = False
    """Whether the player has played that match to its end. A replay never counts."""


MenuContext = Context[MenuWorld, None]


class OpenMatch(NamedTuple):
    """Puts a session on the screen at the flush. The match that was open is saved first."""

    session: Session
    paused: bool = False
    speed: float = 1.0
    inspect: bool = False


class ShowScreen(NamedTuple):
    """Shows a state's screen, and gives it `argument`. Dropped if the game is in another state."""

    state: str
    argument: str = ""

    def execute(self, ctx: MenuContext) -> str | None:
        if ctx.machines[MACHINE].state != self.state:
            return f"the game has not reached {self.state}"
        ctx.resources[ScreenStack].show(self.state, self.argument)
        return None


def _needs_match(ctx: MenuContext) -> str | None:
    return None if ctx.world.controller else "there is no match"


def _needs_no_match(ctx: MenuContext) -> str | None:
    return "a match is open" if ctx.world.controller else None


def _needs_outcome(ctx: MenuContext) -> str | None:
    return None if ctx.world.finished else "the match is not over"


_NEXT = {
    "title": ("levels", "bestiary", "settings", "replays", "mods", "editor", "playing"),
    "mods": ("title", "levels", "playing"),
    "levels": ("title", "mods", "graph", "upgrades", "daily", "editor", "playing"),
    "editor": ("levels", "playing"),
    "upgrades": ("levels", "results", "playing"),
    "daily": ("levels", "playing"),
    "replays": ("title", "playing"),
    "bestiary": ("title", "paused", "playing"),
    "settings": ("title", "paused", "playing"),
    "graph": ("levels", "paused", "playing"),
    "playing": (
        "paused",
        "settings",
        "bestiary",
        "graph",
        "results",
        "levels",
        "title",
        "editor",
        "playing",
    ),
    "paused": ("playing", "settings", "bestiary", "graph", "levels", "title", "replays", "editor"),
    "results": ("playing", "upgrades", "levels", "title", "replays", "editor"),
}
_GUARDS: dict[str, Guard] = {
    "playing": _needs_match,
    "paused": _needs_match,
    "results": _needs_outcome,
    "title": _needs_no_match,
    "levels": _needs_no_match,
    "replays": _needs_no_match,
    "mods": _needs_no_match,
    "editor": _needs_no_match,
}
TRANSITIONS = {(old, new): _GUARDS.get(new) for old in _NEXT for new in _NEXT[old]}


class MenuManager(Manager):
    """Gives each `UiAction` its meaning, and opens, restarts and closes matches."""

    def init(self, engine: Engine[MenuWorld, None]) -> None:
        self.handle(engine, UiAction, self._act)
        self.handle(engine, OpenMatch, self._open)
        self.handle(engine, WorldLifecycle, self._end_or_restart)

    def _act(self, ctx: MenuContext, action: UiAction) -> str | None:
        match action.action:
            case "restart":
                ctx.queue(WorldLifecycle("restart"))
            case "leave":
                ctx.queue(WorldLifecycle("end"))
                # A wave later, so that the guard finds the match closed. After the state's name, a
                # space and its own argument may follow.
                ctx.queue(UiAction(*action.argument.split(" ", 1)))
            case "finish":
                ctx.queue(TimerControl(OUTRO, "start", OUTRO_TICKS))
                ctx.queue(DelayedState(MACHINE, "results", OUTRO))
            case "menu":
                _go_to(ctx, "results" if ctx.world.finished else "paused")
            case "back":
                _go_to(ctx, ctx.resources[ScreenStack].previous or "title")
            case state if state in _NEXT:
                _go_to(ctx, state, action.argument)
            case unknown:
                return f"no menu knows the action {unknown}"
        return None

    def _open(self, ctx: MenuContext, request: OpenMatch) -> None:
        old = ctx.world.controller
        close_match(ctx, save=not old or old.session is not request.session)
        ctx.world.controller = MatchController(
            request.session, ctx.resources[SaveService], paused=request.paused, speed=request.speed
        )
        _go_to(ctx, "playing", INSPECT if request.inspect else "")

    def _end_or_restart(self, ctx: MenuContext, lifecycle: WorldLifecycle) -> str | None:
        if lifecycle.action == "end":
            close_match(ctx)
        elif not ctx.world.controller:
            return "there is no match"
        elif ctx.world.controller.session.watching:
            ctx.world.controller.seek(0)
            _go_to(ctx, "playing")
        else:
            return self._restart(ctx, ctx.world.controller.session)
        return None

    def _restart(self, ctx: MenuContext, old: Session) -> str | None:
        current = ctx.resources[LoadedConfig].content
        # A save brings its own content, whose level the config may no longer have.
        content = current if old.setup.level in current.levels else old.match.content
        try:
            session = Session.start(content, old.setup, bot=old.bot)
        except SetupError as error:
            ctx.resources[Ui].refuse(f"Cannot restart: {error}.")
            return str(error)
        ctx.resources[SaveService].finish(old, current)
        close_match(ctx, save=False)
        self._open(ctx, OpenMatch(session))
        return None


def close_match(ctx: MenuContext, *, save: bool = True) -> None:
    """Closes every screen and the open match, which is saved for Continue unless told not to."""
    if ctx.timers.left(OUTRO):
        ctx.queue(TimerControl(OUTRO, "cancel"))
    ctx.resources[ScreenStack].close_above(None)
    controller, ctx.world.controller, ctx.world.finished = ctx.world.controller, None, False
    if controller and save:
        ctx.resources[SaveService].suspend(controller.session, ctx.resources[LoadedConfig].content)


def _go_to(ctx: MenuContext, state: str, argument: str = "") -> None:
    ctx.queue(ChangeState(MACHINE, state))
    ctx.queue(ShowScreen(state, argument))


def menu_engine(
    screens: ScreenStack, config: LoadedConfig, saves: SaveService, ui: Ui
) -> Engine[MenuWorld, None]:
    """Makes the menus' engine, on the title screen, with these services as its resources."""
    engine: Engine[MenuWorld, None] = Engine(
        MenuWorld(),
        commands=(
            ChangeState,
            DelayedState,
            ShowScreen,
            UiAction,
            TimerControl,
            OpenMatch,
            WorldLifecycle,
        ),
        schedule={Phase.PRE: [Pass("timers", advance_timers)]},
        managers=[MenuManager()],
        machines=[StateMachine(MACHINE, "title", TRANSITIONS)],
    )
    for service in (screens, config, saves, ui):
        engine.ctx.resources.add(service)
    return engine
