"""What outlasts a match: its saves, its replay and the progress that it earns."""

from weakref import WeakSet

from game.content.catalog import Content
from game.recording.library import Library
from game.recording.progress import Award, Progress
from game.recording.session import Session


class SaveService:
    def __init__(self) -> None:
        self.library = Library()
        self.progress = Progress()
        self.award: Award | None = None
        """What the last finished match earned."""
        self._autosaved: WeakSet[Session] = WeakSet()

    def autosave(self, session: Session) -> None:
        """Saves the session at the start of each wave from now on, however often it is asked."""
        if session not in self._autosaved:
            self._autosaved.add(session)
            self.library.autosave(session)

    def finish(self, session: Session, content: Content) -> None:
        """The match is over, or the player has given it up."""
        self.award = self.progress.record(session, content)
        self.library.retire(session)

    def suspend(self, session: Session, content: Content) -> None:
        """The player leaves, and may come back with Continue."""
        self.progress.record(session, content)
        self.library.save(session)

    def why_locked(self, content: Content, level: str) -> str:
        """What it takes to open a level, or nothing if it is open."""
        if self.progress.is_unlocked(content, level):
            return ""
        levels = content.campaign()
        return f"Win {content.levels[levels[levels.index(level) - 1]].name} first."

    def suggested_level(self, content: Content) -> str:
        unwon = (key for key in content.campaign() if not self.progress.best(key).won)
        return next(unwon, next(iter(content.levels)))

    def take_notices(self) -> list[str]:
        return self.library.take_notices() + self.progress.take_notices()
