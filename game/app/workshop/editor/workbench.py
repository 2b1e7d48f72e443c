"""What the editor's buttons do: open a level, save it, test it and pack it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.app.navigator import Navigator
from game.app.settings import Preferences
from game.app.wording import sentences
from game.app.workshop.editor.files.draft import Draft
from game.app.workshop.editor.files.home import Home, is_shipped
from game.content.editing.drafts import FileKind
from game.content.editing.new_level import key_for, starting_files
from game.content.mods.layer import short_name
from game.content.paths import data_folder
from game.content.problems import ContentError, Problem
from game.control.loaded_config import LoadedConfig
from game.control.mod_library import ModLibrary
from game.control.mod_packing import pack
from game.recording.session import Session
from game.sim.setup import Setup, SetupError, campaign_setup
from game.widgets import Ui

_LOOK_SECONDS = 0.08
_REST_SECONDS = 0.5
"""The pause in editing after which the slower checks run, and unsaved edits are stored."""


class Workbench:
    """Holds the open level, which outlasts the matches that test it.

    `read_config` puts the files as they are on disk in force at once, and says whether it could.
    """

    def __init__(
        self,
        config: LoadedConfig,
        library: ModLibrary,
        navigator: Navigator,
        preferences: Preferences,
        ui: Ui,
        read_config: Callable[[], bool],
    ) -> None:
        self._config, self._library, self._navigator = config, library, navigator
        self._preferences, self._ui, self._read_config = preferences, ui, read_config
        self.draft: Draft | None = None
        self._loaded = config.content
        self._looked_at = self._changed_at = 0.0
        self._files: object = None
        self._kept: object = None
        self._has_saved = False

    @property
    def difficulty(self) -> str:
        """The difficulty that the graph shows and a test plays."""
        content = self.draft.content if self.draft else self._config.content
        return self._preferences.settings.difficulty_in(content.rules)

    def open(self, name: str) -> None:
        """Opens a level. If there is none of this name, it makes one and saves it."""
        self.keep_unsaved()
        config, home = self._config, Home(self._config, self._library, name)
        if config.level == home.level and config.waves:
            self._ui.toast(f"{config.waves.name} no longer stands in for this level's waves.")
            config.waves = config.level = None
        draft = self.draft = Draft(home, config.content, self._ui.refuse)
        self._loaded = config.content
        if draft.key not in draft.home.reader.levels:
            title = name.replace("_", " ")
            new = starting_files(title.title() if title.islower() else title, draft.content)
            draft.replace_files("", {kind: new[kind] for kind in new if not draft.files[kind]})
            draft.steps["undo"].clear()
            if self.save():
                self._ui.toast(f"Made a new level, in the mod {short_name(home.folder)}.", "good")
        elif draft.unsaved:
            self._ui.toast("Here are the edits that you had not saved.")

    def why_not_named(self, name: str) -> str:
        """Says why a new level cannot have this name, or nothing if it can."""
        if not (key := key_for(name)):
            return "Give the level a name."
        with suppress(ContentError):
            return f"There is a level {self._config.content.level_key(key)} already."
        return ""

    def update(self, draft: Draft) -> None:
        """Follows the disk, and does between gestures what would slow one down."""
        now = self._ui.time
        if self._ui.input.held:
            return
        if self._config.content is not self._loaded:
            self._loaded = self._config.content
            draft.reread_config()
        if now - self._looked_at >= _LOOK_SECONDS:
            self._looked_at = now
            for kind, file in draft.on_disk.items():
                if (theirs := file.outside_change()) not in (None, draft.conflicts.get(kind)):
                    draft.take_outside_change(kind, theirs or b"")
        if draft.files is not self._files:
            self._files, self._changed_at = draft.files, now
        elif now - self._changed_at >= _REST_SECONDS:
            draft.check_fully()
            self.keep_unsaved()
        if draft.home.reader.waves_key(draft.key) != draft.on_disk["waves"].key:
            self.open(draft.key)

    def keep_unsaved(self) -> None:
        """Stores the unsaved edits, so that they are there again after a quit or a crash."""
        if not (draft := self.draft):
            return
        state = draft.files, [file.saved for file in draft.on_disk.values()]
        if state != self._kept:
            self._kept = state
            with suppress(OSError):  # Save says what is wrong with the disk.
                for kind, file in draft.on_disk.items():
                    file.keep_unsaved(draft.files[kind])

    def save(self) -> bool:
        """Writes the files that have changed, and says whether the disk now has the draft."""
        if not (draft := self.draft):
            return False
        for kind, file in draft.on_disk.items():
            if (theirs := file.on_disk()) != file.saved:
                draft.take_outside_change(kind, theirs)
        if draft.conflicts:
            return False
        if draft.unsaved and (error := draft.first_error()):
            self._ui.refuse(f"Not saved, as the game could not play it. {sentences(error.message)}")
            return False
        # Waves first, since a level without its waves is an error.
        files = [(kind, draft.on_disk[kind]) for kind in reversed(draft.unsaved)]
        if linked := next((file.target for _, file in files if is_shipped(file.target)), None):
            self._ui.refuse(f"Not saved: {linked} is a link to one of the game's own files.")
            return False
        try:
            for kind, file in files:
                file.write(draft.files[kind])
                self._has_saved = True
            if files and draft.home.is_new:
                self._make_mod(draft)
        except OSError as error:
            self._ui.refuse(f"Not saved: {error.filename}: {error.strerror}.")
            return False
        self.keep_unsaved()
        return True

    def settle_conflict(self, draft: Draft, kind: FileKind, *, keep_mine: bool) -> None:
        """Takes one side of a conflict, and writes the other beside the file."""
        file, theirs = draft.on_disk[kind], draft.conflicts[kind]
        try:
            aside = file.set_aside(theirs if keep_mine else draft.files[kind])
        except OSError as error:
            self._ui.refuse(f"Nothing was changed: {error.filename}: {error.strerror}.")
            return
        del draft.conflicts[kind]
        file.saved = theirs
        if not keep_mine:
            draft.replace_files("the change made outside", {kind: theirs})
        self._ui.toast(f"The other version is kept as {aside.name}, beside the file.")

    def test(self, draft: Draft) -> bool:
        """Saves, and starts a practice match at the chosen wave. Says whether it did."""
        if not self._is_sound_and_saved(draft) or not self._read_config():
            return False
        setup = Setup(draft.key, difficulty=self.difficulty, wave=draft.cursor.wave + 1)
        content = self._config.content
        if draft.key in content.campaign():
            setup = campaign_setup(content, setup)
        try:
            session = Session.start(content, setup)
        except SetupError as error:
            self._ui.refuse(f"Cannot start: {error}.")
            return False
        session.mark_practice()
        self._navigator.play(session)
        return True

    def pack(self, draft: Draft) -> Path | None:
        """Saves, and writes the level's mod as one zip. Gives the zip, if it could."""
        if not self._is_sound_and_saved(draft):
            return None
        if draft.home.is_new:
            self._ui.refuse("There is nothing to pack until you have changed something.")
            return None
        target = data_folder() / "packed" / f"{short_name(draft.home.folder)}.zip"
        try:
            pack(draft.home.folder, target, draft.home.needed_mods())
        except ContentError as error:
            self._ui.refuse(f"Not packed, as it would not play by itself. {_told(error.errors[0])}")
        except OSError as error:
            self._ui.refuse(f"Not packed: {error.filename}: {error.strerror}.")
        else:
            return target
        return None

    def leave(self, *, keeps_unsaved: bool = False) -> None:
        """Closes the level, and goes to the list of levels."""
        self.keep_unsaved()
        draft, self.draft, self._kept = self.draft, None, None
        for file in draft.on_disk.values() if draft and not keeps_unsaved else ():
            file.forget_unsaved()
        if self._has_saved:  # The list is to show the level as it now is.
            self._has_saved = not self._read_config()
        # With every screen closed, or the list's Back could lead to this editor, now empty.
        self._navigator.act("leave", f"levels {draft.key if draft else ''}")

    def _is_sound_and_saved(self, draft: Draft) -> bool:
        if error := draft.first_error():
            self._ui.refuse(f"Mend this first. {sentences(error.message)}")
            return False
        return self.save()

    def _make_mod(self, draft: Draft) -> None:
        name = draft.reading.level.name if draft.reading.level else draft.key
        is_a_copy = any(file.source for file in draft.on_disk.values())
        draft.home.turn_on(f"My {name}" if is_a_copy else name)
        if is_a_copy:
            news = f"Saved as the mod {draft.home.folder.name}. The original is untouched."
            self._ui.toast(news, "good")


def _told(problem: Problem) -> str:
    return f"{Path(problem.file).name}:{problem.line}: {problem.message}."
