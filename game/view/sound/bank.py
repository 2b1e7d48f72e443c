"""Finds the recipe files and turns them into cues, away from the main thread."""

import threading
from collections.abc import Sequence
from pathlib import Path

from game.content.problems import ContentError
from game.content.reading.config_files import is_config_file
from game.content.reading.recipes import read_recipes
from game.view.sound.cache import samples_of
from game.view.sound.cues import Cue


class CueBank:
    """Every cue by name. It fills cue by cue, and a later folder's cue replaces an earlier's."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.cues: dict[str, Cue] = {}
        self.problems: list[str] = []
        self._stopping = threading.Event()
        self._loader = threading.Thread(target=self._load, args=[folders], daemon=True)
        self._loader.start()

    @property
    def ready(self) -> bool:
        return not self._loader.is_alive()

    def wait(self) -> None:
        self._loader.join()

    def stop(self) -> None:
        """Stops loading the cues that are still to come."""
        self._stopping.set()

    def _load(self, folders: Sequence[Path]) -> None:
        for path in (path for folder in folders for path in self._recipe_files(folder)):
            try:
                for name, recipe in read_recipes(path).items():
                    if self._stopping.is_set():
                        return
                    self.cues[name] = Cue(samples_of(recipe, f"{path.absolute()}:{name}"), recipe)
            except ContentError as error:
                self.problems.extend(map(str, error.problems))

    def _recipe_files(self, folder: Path) -> list[Path]:
        try:
            paths = sorted(folder.iterdir()) if folder.is_dir() else []
        except OSError as error:
            self.problems.append(f"{folder}: the folder cannot be read: {error.strerror}")
            return []
        return [path for path in paths if is_config_file(path)]
