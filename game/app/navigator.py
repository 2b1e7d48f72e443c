"""Which screen is up, and which match is open. It is the world of the menus' engine."""

from typing import TYPE_CHECKING

from game.app.flow import MACHINE, TICKS_A_SECOND, menu_engine
from game.app.screen import Screen
from game.app.screens import screen_for
from game.engine import UiAction
from game.recording.session import Session
from game.sim.setup import SetupError

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.match.screen import MatchScreen


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.engine = menu_engine(self)
        self.match_screen: MatchScreen | None = None
        self._coming: MatchScreen | None = None
        self._trail: dict[str, Screen] = {}
        """The screens that Back leads through, by state. The last is on show."""
        self._argument = ""
        self._finished = False
        self._owed = 0.0

    @property
    def state(self) -> str:
        return self.engine.ctx.machines[MACHINE].state

    @property
    def screen(self) -> Screen:
        self.settle()
        return self._trail[self.state]

    def act(self, action: str, argument: str = "") -> None:
        self._argument = argument
        self.engine.submit(UiAction(action, argument))

    def play(self, screen: "MatchScreen") -> None:
        self._coming = screen
        self.act("play")

    def update(self, dt: float) -> None:
        self.screen.update(dt)
        if self.match_screen:
            self._watch_match(self.match_screen.session)
        self._owed += dt * TICKS_A_SECOND
        while self._owed >= 1:
            self._owed -= 1
            self.engine.tick()

    def settle(self) -> None:
        """Commits the actions asked for, and puts up the screen of the state that results."""
        self.engine.apply_inputs()
        state = self.state
        if self._trail and next(reversed(self._trail)) == state:
            return
        if state == "playing" and self.match_screen:
            self._trail[state] = self.match_screen
        elif state not in self._trail:
            self._trail[state] = screen_for(self._app, state, self._argument)
        self._go_back_to(state)
        self._app.ui.screen_changed()

    def has_match(self) -> bool:
        return self.match_screen is not None

    def match_is_over(self) -> bool:
        return self._finished

    def previous_state(self) -> str:
        states = list(self._trail)
        return states[-2] if len(states) > 1 else "title"

    def begin_match(self) -> str | None:
        if self._coming is None:
            return "no match is waiting"
        if self.match_screen and self.match_screen.session is self._coming.session:
            self._drop_match()
        self.end_match()
        self.match_screen, self._coming = self._coming, None
        self._app.keeper.look_after(self.match_screen.session)
        return None

    def restart_match(self) -> str | None:
        if self.match_screen is None:
            return "there is no match"
        app, old = self._app, self.match_screen.session
        if old.watching:
            old.seek(0)
            return None
        # A save brings its own content, whose level the config may no longer have.
        content = app.content if old.setup.level in app.content.levels else old.match.content
        try:
            session = Session.start(content, old.setup, bot=old.bot)
        except SetupError as error:
            app.ui.refuse(f"Cannot restart: {error}.")
            return str(error)
        app.keeper.finish(old, app.content)
        self._drop_match()
        self._coming = app.match_screen_for(session)
        return self.begin_match()

    def end_match(self) -> None:
        if self.match_screen:
            session = self.match_screen.session
            self._drop_match()
            self._app.keeper.put_away(session, self._app.content)
        self._go_back_to(None)

    def _drop_match(self) -> None:
        assert self.match_screen
        self._trail.pop("playing", None)
        self.match_screen.close()
        self.match_screen, self._finished = None, False

    def _go_back_to(self, state: str | None) -> None:
        while self._trail and next(reversed(self._trail)) != state:
            self._trail.popitem()[1].close()

    def _watch_match(self, session: Session) -> None:
        self._app.keeper.look_after(session)
        over = session.match.over and not session.watching
        if over and not self._finished:
            self._app.keeper.finish(session, self._app.content)
            self.act("finish")
        self._finished = over
