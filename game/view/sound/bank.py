"""Finds the recipe files and turns them into cues, away from the main thread."""

import threading
from collections.abc import Sequence
from pathlib import Path

from game.content.problems import ContentError
from game.content.reading.config_files import is_config_file
from game.content.reading.decoding import read_source
from game.content.reading.recipes import read_recipes
from game.view.sound.cache import CachedCues
from game.view.sound.cues import Cue
from game.view.sound.synth import synthesise


class CueBank:
    """Every cue by name. It fills file by file, and a later folder's cue replaces an earlier's."""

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
        for folder in folders:
            for path in self._recipe_files(folder):
                if self._stopping.is_set():
                    return
                try:
                    self.cues.update(self._cues_of(path))
                except ContentError as error:
                    self.problems.extend(map(str, error.problems))

    def _cues_of(self, path: Path) -> dict[str, Cue]:
        cache = CachedCues(path, "\n".join(read_source(path).lines))
        cues = cache.read()
        if cues is None:
            cues = {}
            for name, recipe in read_recipes(path).items():
                if self._stopping.is_set():
                    return {}
                cues[name] = Cue(
                    synthesise(recipe),
                    recipe.gap,
                    recipe.vary,
                    list(recipe.pitches),
                    recipe.important,
                )
            cache.write(cues)
        return cues

    def _recipe_files(self, folder: Path) -> list[Path]:
        try:
            paths = sorted(folder.iterdir()) if folder.is_dir() else []
        except OSError as error:
            self.problems.append(f"{folder}: the folder cannot be read: {error.strerror}")
            return []
        return [path for path in paths if is_config_file(path)]
