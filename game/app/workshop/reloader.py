"""Hot reload: takes each saved config into the app and into the open match."""

from functools import partial
from pathlib import Path

from game.app.key_bindings import KeyBindings
from game.app.navigator import Navigator
from game.app.wording import sentences
from game.app.workshop.notices import draw_problems, offer_restart
from game.content import paths
from game.content.catalog import FIRST_LEVEL
from game.content.loading import load_with_warnings
from game.content.problems import ContentError, Problem
from game.content.reading.config_files import is_config_file
from game.content.watching import Watcher, watched_paths
from game.content.writing.changes import describe_changes, needs_restart
from game.control.loaded_config import LoadedConfig
from game.control.match_controller import MatchController
from game.sim.behaviors import VOCABULARY
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup, SetupError
from game.view.art import Art
from game.widgets import Box, Ui

_MOST_CHANGES = 2


class Reloader:
    """Watches the config's files, and applies each saved edit to the config and the open match."""

    def __init__(
        self,
        config: LoadedConfig,
        navigator: Navigator,
        art: Art,
        keys: KeyBindings,
        ui: Ui,
        watches_shipped: bool,
    ) -> None:
        self._config, self._navigator = config, navigator
        self._art, self._keys, self._ui = art, keys, ui
        self._watches_shipped = watches_shipped
        self._watcher = Watcher(self._watched())
        self._problems: tuple[Problem, ...] = config.warnings
        self._controller: MatchController | None = None
        self._behind = False
        """Whether the open match has yet to get the last edit."""
        self._needs_restart = ""
        self._dropped: tuple[Path, str] | None = None
        """A dropped file and its level, until it loads."""

    def poll(self) -> None:
        """Takes in the files that were saved since the last call. Call it once a frame."""
        if (controller := self._navigator.controller) is not self._controller:
            self._controller, self._behind, self._needs_restart = controller, False, ""
        if self._watcher.poll():
            self._reload()
        if self._behind and controller:
            self._update_match(controller)

    def play_file(self, path: Path) -> None:
        """Plays a wave file on the level of its name, or else on the open one, or the first."""
        if not is_config_file(path):
            self._ui.refuse(f"{path.name} is neither a wave file (.yaml) nor a recording.")
            return
        current = self._controller.session.setup.level if self._controller else None
        levels = (path.stem, current, FIRST_LEVEL)
        self._dropped = path, next(key for key in levels if key in self._config.content.levels)
        self._watcher = Watcher([*self._watched(), path])
        self._reload()

    def draw(self, ui: Ui, room: Box) -> None:
        """Draws the config's problems or the offer of a restart, and reads the workshop's keys."""
        navigator, controller = self._navigator, self._controller
        if self._problems and draw_problems(ui, room, self._problems):
            self._problems, self._dropped = (), None
        elif self._needs_restart and not self._problems:
            answer = offer_restart(ui, room, self._needs_restart)
            if answer is not None:
                self._needs_restart = ""
            if answer:
                navigator.act("restart")
        in_match = navigator.state in ("playing", "results")
        if controller and in_match and self._keys.pressed(ui, "replay_wave"):
            # Before the first wave there is none to replay, and so nothing to lose.
            warning = controller.practice_warning if controller.session.wave_starts else ""
            ui.ask("Replay the wave?", warning, "Replay", partial(self._replay_wave, controller))
        if controller and navigator.state == "playing" and self._keys.pressed(ui, "wave_graph"):
            navigator.act("graph", controller.session.setup.level)

    def _watched(self) -> list[Path]:
        everything = watched_paths(self._config.folder, self._config.waves)
        return [path for path in everything if self._watches_shipped or path != paths.CONFIG]

    def _reload(self) -> None:
        config, ui = self._config, self._ui
        waves, level = self._dropped or (config.waves, config.level)
        was_broken = any(problem.severity == "error" for problem in self._problems)
        try:
            content, self._problems = load_with_warnings(VOCABULARY, config.folder, waves, level)
        except ContentError as error:
            self._problems = error.problems
            ui.on_cue("refuse")
            return
        changes, config.content = describe_changes(config.content, content), content
        self._art.clear()
        if self._dropped and waves and level:
            config.waves, config.level, self._dropped = waves, level, None
            self._navigator.start(Setup(level))
            ui.toast(f"Playing {waves.name}. Save it again to see each change.", "good")
        elif changes:
            self._behind = True
            more = len(changes) - _MOST_CHANGES
            ui.toast(" ".join(changes[:_MOST_CHANGES]) + f" And {more} more." * (more > 0), "good")
        else:
            ui.toast("The config is sound again." if was_broken else "Saved: nothing changed.")

    def _update_match(self, controller: MatchController) -> None:
        content, session = self._config.content, controller.session
        # A replay keeps its own content, and a finished match gets the edit if it is retried.
        if session.watching or session.match.over:
            return
        self._behind, self._needs_restart = False, ""
        if needs_restart(session.match.content, content, session.setup.level):
            self._needs_restart = "The level's map or starting purse has changed."
            return
        try:
            if controller.reload(content) and (wave := session.match.world.waves.current):
                key = self._keys.label("replay_wave")
                self._ui.toast(f"Press {key} to replay wave {wave} as edited.")
        except (StateError, SetupError) as error:
            self._needs_restart = sentences(str(error))

    def _replay_wave(self, controller: MatchController) -> None:
        # A continued match keeps the content that it was saved with until a file is edited.
        edited = self._config.content if self._behind and not controller.session.watching else None
        try:
            wave = controller.replay_wave(edited)
        except (StateError, SetupError) as error:
            self._ui.refuse(sentences(str(error)))
            return
        self._behind = False
        self._ui.toast(f"Wave {wave} again, against the same towers. This match is now practice.")
        if self._navigator.state != "playing":
            self._navigator.act("playing")
