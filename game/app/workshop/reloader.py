"""Hot reload: takes each saved config into the app and into the open match."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.app.wording import sentences
from game.app.workshop.notices import draw_problems, offer_restart
from game.content import paths
from game.content.catalog import FIRST_LEVEL
from game.content.loading import load_with_warnings
from game.content.problems import ContentError, Problem
from game.content.reading.config_files import is_config_file
from game.content.watching import Watcher, watched_paths
from game.content.writing.changes import describe_changes, needs_restart
from game.sim.behaviors import VOCABULARY
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup, SetupError
from game.widgets import Ui

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.match.screen import MatchScreen

_MOST_CHANGES = 2
_MENU_FOOT = 64


class Reloader:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._watcher = Watcher(self._watched())
        self._problems: tuple[Problem, ...] = ()
        self._screen: MatchScreen | None = None
        self._behind = False
        """Whether the open match has yet to get the last edit."""
        self._needs_restart = ""
        self._dropped: tuple[Path, str] | None = None
        """A dropped file and its level, until it loads."""

    def poll(self) -> None:
        if self._app.match_screen is not self._screen:
            self._screen, self._behind, self._needs_restart = self._app.match_screen, False, ""
        if self._watcher.poll():
            self._reload()
        if self._behind and self._screen:
            self._update_match(self._screen)

    def play_file(self, path: Path) -> None:
        """Plays a wave file on the level of its name, or else on the open one, or the first."""
        app = self._app
        if not is_config_file(path):
            app.ui.refuse(f"{path.name} is neither a wave file (.yaml) nor a recording.")
            return
        current = self._screen.session.setup.level if self._screen else None
        level = next(k for k in (path.stem, current, FIRST_LEVEL) if k in app.content.levels)
        self._dropped = path, level
        self._watcher = Watcher([*self._watched(), path])
        self._reload()

    def draw(self, ui: Ui) -> None:
        app = self._app
        playing = self._screen if app.state == "playing" else None
        room = playing.field_box if playing else ui.screen.cut_bottom(_MENU_FOOT)[1]
        if self._problems and draw_problems(ui, room, self._problems):
            self._problems, self._dropped = (), None
        elif self._needs_restart and not self._problems:
            answer = offer_restart(ui, room, self._needs_restart)
            if answer is not None:
                self._needs_restart = ""
            if answer:
                app.act("restart")
        in_match = app.state in ("playing", "results")
        if self._screen and in_match and app.keys.pressed(ui, "replay_wave"):
            self._replay_wave(self._screen)
        if playing and app.keys.pressed(ui, "wave_graph"):
            app.act("graph", playing.session.setup.level)

    def _watched(self) -> list[Path]:
        app = self._app
        everything = watched_paths(app.config, app.waves)
        return [path for path in everything if app.watches_shipped or path != paths.CONFIG]

    def _reload(self) -> None:
        app = self._app
        waves, level = self._dropped or (app.waves, app.level)
        was_broken = any(problem.severity == "error" for problem in self._problems)
        try:
            content, self._problems = load_with_warnings(VOCABULARY, app.config, waves, level)
        except ContentError as error:
            self._problems = error.problems
            app.speaker.play("refuse")
            return
        changes, app.content = describe_changes(app.content, content), content
        app.art.clear()
        if self._dropped and waves and level:
            app.waves, app.level, self._dropped = waves, level, None
            app.start(Setup(level))
            app.ui.toast(f"Playing {waves.name}. Save it again to see each change.", "good")
        elif changes:
            self._behind = True
            more = len(changes) - _MOST_CHANGES
            app.ui.toast(
                " ".join(changes[:_MOST_CHANGES]) + f" And {more} more." * (more > 0), "good"
            )
        else:
            app.ui.toast("The config is sound again." if was_broken else "Saved: nothing changed.")

    def _update_match(self, screen: "MatchScreen") -> None:
        app, session = self._app, screen.session
        # A replay keeps its own content, and a finished match gets the edit if it is retried.
        if session.watching or session.match.over:
            return
        self._behind, self._needs_restart = False, ""
        if needs_restart(session.match.content, app.content, session.setup.level):
            self._needs_restart = "The level's map or starting purse has changed."
            return
        try:
            changed = screen.reload(app.content)
        except (StateError, SetupError) as error:
            self._needs_restart = sentences(str(error))
            return
        if changed and (wave := session.match.world.waves.current):
            app.ui.toast(f"Press {app.keys.label('replay_wave')} to replay wave {wave} as edited.")

    def _replay_wave(self, screen: "MatchScreen") -> None:
        app, session = self._app, screen.session
        screen.between_ticks()
        # A continued match keeps the content that it was saved with until a file is edited.
        edited = app.content if self._behind and not session.watching else None
        try:
            wave = session.replay_wave(edited)
        except (StateError, SetupError) as error:
            app.ui.refuse(sentences(str(error)))
            return
        self._behind = screen.inspector.paused = False
        app.ui.toast(f"Wave {wave} again, against the same towers. This match is now practice.")
        if app.state != "playing":
            app.act("playing")
