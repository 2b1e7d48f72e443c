"""Keeps the cues that were used last in memory, within a limit."""

import threading

from game.content.definitions.sounds import Recipe
from game.view.sound.cues import Cue

MOST_BYTES = 100_000_000


class CueCache:
    """Cues by their recipe and shift in pitch. Any thread may use it."""

    def __init__(self) -> None:
        self._cues: dict[tuple[Recipe, float], Cue] = {}
        """The least recently used cue is first."""
        self._lock = threading.Lock()

    def get(self, recipe: Recipe, semitones: float = 0) -> Cue | None:
        """Gives a cue if it is kept, and counts that as a use."""
        with self._lock:
            if cue := self._cues.pop((recipe, semitones), None):
                self._cues[recipe, semitones] = cue
            return cue

    def keep(self, cue: Cue, semitones: float = 0) -> Cue:
        """Keeps a cue and gives it back. The least recently used cues make room for it."""
        with self._lock:
            size = sum(kept.samples.nbytes for kept in (cue, *self._cues.values()))
            while size > MOST_BYTES and self._cues:
                size -= self._cues.pop(next(iter(self._cues))).samples.nbytes
            self._cues[cue.recipe, semitones] = cue
        return cue
