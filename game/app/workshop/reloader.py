"""Hot reload: takes each saved config file, picture and sound into the running game."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from time import monotonic

from game.app.key_bindings import KeyBindings
from game.app.navigator import Navigator
from game.app.workshop.background import in_background
from game.app.workshop.before_and_after import BeforeAndAfter
from game.app.workshop.edits import Edit, read_edit
from game.app.workshop.match_edits import MatchEdits
from game.app.workshop.notices import draw_problems, draw_reminder
from game.content import paths
from game.content.catalog import FIRST_LEVEL
from game.content.definitions.sounds import SOUNDS
from game.content.mods.zips import opened_mods
from game.content.problems import ContentError, Problem
from game.content.reading.config_files import is_config_file
from game.content.watching import Watcher, watched_paths
from game.control.loaded_config import LoadedConfig
from game.sim.setup import Setup
from game.view.art import Art
from game.view.sound import Speaker
from game.widgets import Box, Ui

_MOST_CHANGES = 2
_SLOW_SECONDS = 0.5
"""The time after which the screen says that a save is still being read."""


class Reloader:
    """Watches the game's files, and reads them in the background after each save.

    What is on disk is what plays, or the screen says that it is not.
    """

    def __init__(
        self,
        config: LoadedConfig,
        navigator: Navigator,
        art: Art,
        speaker: Speaker,
        keys: KeyBindings,
        ui: Ui,
        watches_shipped: bool,
    ) -> None:
        self._config, self._navigator = config, navigator
        self._art, self._speaker, self._ui = art, speaker, ui
        self._match = MatchEdits(config, navigator, keys, ui)
        self.before_and_after = BeforeAndAfter(config, navigator, keys, ui)
        self._watches_shipped = watches_shipped
        self._stack, self._chosen = config.stack, (config.mods, config.given)
        self._watcher = Watcher(self._watched())
        self._open_assets()
        self._problems: tuple[Problem, ...] = config.warnings
        self._problems_hidden = False
        self._reading: Future[Edit] | None = None
        self._reading_since = 0.0
        self._must_read = False
        """Whether the files have changed since the last reading began."""
        self._config_saved = False
        """Whether that was by a save of more than pictures and sounds."""
        self._restacked = False
        """Whether a mod has been turned on or off since the config was last taken."""
        self._dropped: tuple[Path, str] | None = None
        """A dropped file and its level, until it loads."""

    def poll(self) -> None:
        """Takes in the files that were saved since the last call. Call it once a frame."""
        self._match.update()
        self.before_and_after.poll()
        self._follow_stack()
        if self._watcher.poll():
            self._config_saved |= bool(self._reload_assets(self._watcher.saved))
            self._must_read = True  # Even for a picture or a sound, which may have a warning.
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            if not self._must_read:
                self._take(reading)
        if self._must_read and not self._reading:
            self._start_reading()

    def read_now(self) -> bool:
        """Puts the files in force as they are, without waiting. Says whether they are sound."""
        self._follow_stack()
        self._watcher = Watcher(self._watched())  # So that the last save is not taken twice.
        self._take(self._start_reading())
        self._reading = None
        return not self._is_broken

    def play_file(self, path: Path) -> None:
        """Plays a wave file on the level of its name, or else on the open one, or the first."""
        if not is_config_file(path):
            self._ui.refuse(f"{path.name} is neither a wave file (.yaml), a mod nor a recording.")
            return
        controller = self._navigator.controller
        levels = (path.stem, controller.session.setup.level if controller else None, FIRST_LEVEL)
        known = self._config.content.levels  # A mod may have removed the first.
        self._dropped = path, next(key for key in (*levels, *known) if key in known)
        self._watcher, self._must_read = Watcher([*self._watched(), path]), True

    def draw(self, ui: Ui, room: Box) -> None:
        """Draws the config's problems or what of it is not playing, and reads the workshop keys."""
        if self._reading and monotonic() - self._reading_since > _SLOW_SECONDS:
            draw_reminder(ui, room, "Reading the saved files…")
        elif self._problems and not self._problems_hidden:
            self._problems_hidden = draw_problems(ui, room, self._problems)
            if self._problems_hidden and self._dropped:
                self._problems, self._dropped, self._must_read = (), None, True
        elif self._is_broken:
            text = "Not as on disk: the config has errors."
            self._problems_hidden = not draw_reminder(ui, room, text, "Show")
        else:
            self._match.draw(ui, room)
        self._match.read_keys(ui)

    @property
    def _is_broken(self) -> bool:
        return any(problem.severity == "error" for problem in self._problems)

    def _follow_stack(self) -> None:
        before, self._chosen = self._chosen, (self._config.mods, self._config.given)
        # Working out the stack asks the disk, which is not for every frame.
        if self._chosen != before and self._config.stack != self._stack:
            self._stack, self._must_read, self._restacked = self._config.stack, True, True
            self._watcher = Watcher(self._watched())
            self._open_assets()

    def _watched(self) -> list[Path]:
        everything = watched_paths(self._stack, self._config.waves)
        shipped = (paths.CONFIG, paths.ASSETS)
        return [path for path in everything if self._watches_shipped or path not in shipped]

    def _open_assets(self) -> None:
        """Takes pictures and sounds from the mods as they are now."""
        mods = opened_mods(self._stack)
        self._art.use_folders(mod / paths.ART for mod in reversed(mods))
        self._speaker.use_folders(mod / SOUNDS for mod in mods)

    def _reload_assets(self, saved: set[Path]) -> set[Path]:
        """Reloads the pictures and sounds among the saved files, and gives the other files."""
        if saved.intersection(self._stack):  # A zip has been packed again.
            self._open_assets()
        roots = [paths.ASSETS, *self._stack]
        pictures, scenery, sounds = (
            {path for path in saved for root in roots if path.is_relative_to(root / folder)}
            for folder in (paths.ART, f"{paths.ART}/scenery", SOUNDS)
        )
        if pictures:
            self._art.clear(scenery=bool(scenery))
        if sounds:
            self._speaker.reload()
        if names := sorted(path.name for path in pictures | sounds):
            more = len(names) - 1
            self._ui.toast(f"Reloaded {names[0]}{f' and {more} more' * (more > 0)}.", "good")
        return saved - pictures - sounds

    def _start_reading(self) -> Future[Edit]:
        config, controller = self._config, self._navigator.controller
        waves, level = self._dropped or (config.waves, config.level)
        setup = controller.session.setup if controller else None
        self._reading = in_background(partial(read_edit, config, waves, level, setup))
        self._reading_since, self._must_read = monotonic(), False
        return self._reading

    def _take(self, reading: Future[Edit]) -> None:
        config, ui, was_broken = self._config, self._ui, self._is_broken
        ui.attention.renew()
        config_saved, self._config_saved, self._problems_hidden = self._config_saved, False, False
        try:
            edit = reading.result()
        except ContentError as error:
            self._problems = error.problems
            ui.on_cue("refuse")
            return
        self._problems, previous = edit.warnings, config.content
        if self._dropped:
            (config.waves, config.level), self._dropped = self._dropped, None
            config.content = edit.content
            self._navigator.start(Setup(config.level))
            ui.toast(f"Playing {config.waves.name}. Save it again to see each change.", "good")
        elif self._restacked or not (config_saved or edit.changes):
            self._take_quietly(edit)
        else:
            config.content = edit.content
            more = len(edit.changes) - _MOST_CHANGES
            if news := " ".join(edit.changes[:_MOST_CHANGES]):
                ui.toast(news + f" And {more} more." * (more > 0), "good")
            else:
                ui.toast("The config is sound again." if was_broken else "Saved: nothing changed.")
            self._match.take(edit)
        if edit.changes:
            self.before_and_after.take_edit(previous)

    def _take_quietly(self, edit: Edit) -> None:
        """Takes another stack of mods, or the saved pictures that new recordings are to carry."""
        config, restacked, self._restacked = self._config, self._restacked, False
        if restacked or edit.content.pictures != config.content.pictures:
            config.content = edit.content
        if restacked:
            self._problems = ()  # The Mods screen shows the warnings.
            self._match.take(edit)
