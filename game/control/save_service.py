"""Stores what outlasts a match: its saves, its replay and the progress that it earns."""

from weakref import WeakSet

from game.content.catalog import Content
from game.recording.library import Library
from game.recording.progress import Award, Progress, levels_that_open
from game.recording.session import Session


class SaveService:
    """Keeps a match's saves and its replay, and records the progress that it earns."""

    def __init__(self) -> None:
        self.library = Library()
        self.progress = Progress()
        self.award: Award | None = None
        """The award that the last finished match earned."""
        self._autosaved: WeakSet[Session] = WeakSet()

    def autosave(self, session: Session) -> None:
        """Saves the session at the start of each wave from now on, however often it is asked."""
        if session not in self._autosaved:
            self._autosaved.add(session)
            self.library.autosave(session)

    def finish(self, session: Session, content: Content) -> None:
        """Records a match that is over or given up, and turns its saves into a replay."""
        self.award = self.progress.record(session, content)
        self.library.retire(session)

    def suspend(self, session: Session, content: Content) -> None:
        """Records and saves a match that the player leaves, so that Continue can resume it."""
        self.progress.record(session, content)
        self.library.save(session)

    def flush(self) -> None:
        """Waits for the autosaves, and tries again to write any progress that is not on disk."""
        self.library.wait()
        self.progress.flush()

    def why_locked(self, content: Content, level: str) -> str:
        """Says what it takes to open a level, or nothing if it is open."""
        if self.progress.is_unlocked(content, level):
            return ""
        names = (content.levels[key].name for key in levels_that_open(content, level))
        return f"Win {' or '.join(names)} first."

    def suggested_level(self, content: Content) -> str:
        """The first level of the campaign that is not yet won, or else the first of all."""
        unwon = (key for key in content.campaign() if not self.progress.is_won(content, key))
        return next(unwon, next(iter(content.levels)))

    def take_notices(self) -> list[str]:
        """Gives what has gone wrong with saving since the last call."""
        return self.library.take_notices() + self.progress.take_notices()
