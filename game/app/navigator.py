"""How a screen asks for another screen or for a match."""

from pathlib import Path

from game.app.menu_engine import MACHINE, TICKS_A_SECOND, OpenMatch, menu_engine
from game.app.screen import ScreenStack
from game.control.loaded_config import LoadedConfig
from game.control.match_controller import MatchController
from game.control.save_service import SaveService
from game.engine import UiAction
from game.recording.errors import RecordingError
from game.recording.file import read_recording
from game.recording.session import Session
from game.sim.setup import Setup, SetupError
from game.widgets import Ui

NEW_LEVEL = "+"
"""The argument that has the editor ask for a new level's name. No level has this key."""


class Navigator:
    """Turns requests into commands of the menus' engine, and runs that engine's clock."""

    def __init__(
        self, screens: ScreenStack, config: LoadedConfig, saves: SaveService, ui: Ui
    ) -> None:
        self.engine = menu_engine(screens, config, saves, ui)
        self.running = True
        """False once the player has asked to quit."""
        self._config, self._saves, self._ui = config, saves, ui
        self._ticks_owed = 0.0

    @property
    def state(self) -> str:
        """The game's state, which is the name of the screen on show."""
        return self.engine.ctx.machines[MACHINE].state

    @property
    def controller(self) -> MatchController | None:
        """The controller of the open match, if there is one."""
        return self.engine.ctx.world.controller

    def act(self, action: str, argument: str = "") -> None:
        """Submits a `UiAction`: a state's name, or one of the actions that `MenuManager` knows."""
        self.engine.submit(UiAction(action, argument))

    def play(
        self, session: Session, *, paused: bool = False, speed: float = 1.0, inspect: bool = False
    ) -> None:
        """Opens a match, and saves the one that was open."""
        self._saves.progress.vet(session, self._config.content)
        self.engine.submit(OpenMatch(session, paused, speed, inspect))

    def start(self, setup: Setup) -> None:
        """Opens a new match under the config in force, or tells the player why it cannot."""
        try:
            self.play(Session.start(self._config.content, setup))
        except SetupError as error:
            self._ui.refuse(f"Cannot start: {error}.")

    def open_recording(self, path: Path, *, resume: bool = False) -> None:
        """Watches a recording or plays on from its end, or tells the player why it cannot."""
        session_of = self._saves.library.resume_from if resume else _watch
        try:
            self.play(session_of(path), paused=resume)
        except RecordingError as error:
            self._ui.refuse(f"{error}.")

    def update(self, dt: float) -> None:
        """Notices the end of the open match, and lets `dt` seconds pass on the menus' timers."""
        world = self.engine.ctx.world
        if world.controller:
            session = world.controller.session
            over = session.match.over and not session.watching
            if over and not world.finished:
                self._saves.finish(session, self._config.content)
                self.act("finish")
            world.finished = over
        due, self._ticks_owed = divmod(self._ticks_owed + dt * TICKS_A_SECOND, 1)
        for _ in range(int(due)):
            self.engine.tick()


def _watch(path: Path) -> Session:
    return Session.watch(read_recording(path))
