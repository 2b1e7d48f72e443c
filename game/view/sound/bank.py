"""Reads the recipe files, and makes each cue when it is needed, away from the main thread."""

import atexit
import threading
from collections.abc import Callable, Sequence
from functools import partial
from queue import Queue

from game.content.definitions.sounds import Recipe
from game.content.mods.packed_path import ModPath
from game.content.paths import cache_folder
from game.content.problems import ContentError
from game.content.reading.config_files import is_config_file
from game.content.reading.recipes import read_recipes
from game.view.sound.cues import Cue
from game.view.sound.disk_cache import samples_of
from game.view.sound.memory_cache import CueCache
from game.view.sound.synth import bytes_of

MOST_BYTES_AHEAD = 16_000_000
"""The size of the effects that are made before they are asked for, so that they start on time."""


class CueBank:
    """Every cue by name. A later folder's recipe replaces an earlier's."""

    def __init__(self, folders: Sequence[ModPath]) -> None:
        self.recipes: dict[str, Recipe] = {}
        self.problems: list[str] = []
        self.folders = folders
        self._cache_folder = cache_folder() / "sounds"
        self._made = CueCache()
        self._asked_for: set[Recipe] = set()
        self._stopping = threading.Event()
        self._jobs: Queue[Callable[[], None]] = Queue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        atexit.register(self._finish)
        self._thread.start()
        self.reload()

    def reload(self) -> None:
        """Reads the recipe files again. Only the cues that have changed are made again."""
        self.problems = []
        self._jobs.put(self._read_recipes)

    def cue(self, name: str) -> Cue | None:
        """Gives a cue if it has been made. If not, it is made for a later call."""
        if (recipe := self.recipes.get(name)) is None:
            return None
        cue = self._made.get(recipe)
        if cue is None and recipe not in self._asked_for:
            self._asked_for.add(recipe)
            self._jobs.put(partial(self._make, recipe))
        return cue

    def pitched(self, cue: Cue, semitones: float) -> Cue:
        """Gives a cue shifted in pitch, which is worked out once while there is room to keep it."""
        if not semitones:
            return cue
        kept = self._made.get(cue.recipe, semitones)
        return kept or self._made.keep(cue.pitched(semitones), semitones)

    def wait(self) -> None:
        """Blocks until the recipes have been read, and every cue that was asked for is made."""
        self._jobs.join()

    def stop(self) -> None:
        """Makes no more cues, for good."""
        self._stopping.set()
        self._jobs.put(lambda: None)

    def _finish(self) -> None:
        """Waits for the cue in hand: Python aborts if it ends while a thread is in numpy's FFT."""
        self.stop()
        self._thread.join()

    def _work(self) -> None:
        while not (self._stopping.is_set() and self._jobs.empty()):
            try:
                self._jobs.get()()
            finally:
                self._jobs.task_done()
        atexit.unregister(self._finish)

    def _make(self, recipe: Recipe) -> None:
        if not self._stopping.is_set() and self._made.get(recipe) is None:
            self._made.keep(Cue(samples_of(recipe, self._cache_folder), recipe))
        self._asked_for.discard(recipe)

    def _read_recipes(self) -> None:
        recipes: dict[str, Recipe] = {}
        problems: list[str] = []
        for path in (path for folder in self.folders for path in _recipe_files(folder, problems)):
            try:
                recipes |= read_recipes(path)
            except ContentError as error:
                problems.extend(map(str, error.problems))
        self.recipes, self.problems = recipes, problems
        room = MOST_BYTES_AHEAD
        for recipe in recipes.values():
            if not recipe.loop and bytes_of(recipe) <= room:
                room -= bytes_of(recipe)
                self._make(recipe)


def _recipe_files(folder: ModPath, problems: list[str]) -> list[ModPath]:
    try:
        paths = [*folder.iterdir()] if folder.is_dir() else []
    except OSError as error:
        problems.append(f"{folder}: the folder cannot be read: {error.strerror}")
        return []
    return sorted(filter(is_config_file, paths), key=str)
