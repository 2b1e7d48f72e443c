"""What the Search and Diff pages have been asked, and the jobs that answer it."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from game.content.catalog import Content
from game.content.definitions.sources import GroupSource
from game.control.config_follower import edition_for
from game.control.match_controller import MatchController
from game.recording.analysis.comparison import (
    Comparison,
    Steps,
    compare_editions,
    compare_recordings,
    compare_with_replay,
)
from game.recording.analysis.jobs import Job, JobError
from game.recording.analysis.query import Query
from game.recording.analysis.search import Findings, Search
from game.recording.library import LibraryEntry
from game.recording.recording import Recording

PAGE_OF_ROWS = 200
_MOST_GROUPS = 200
THIS_MATCH = "This match"


class SearchTask:
    """The Search page's form, and its latest search."""

    def __init__(self, controller: MatchController) -> None:
        self._controller = controller
        self.query = Query()
        """The filters as the form has them. Its type and entity are in `typed` until it is used."""
        self.typed = {"type": "", "entity": ""}
        self.by: str | None = None
        self.search: Search | None = None
        self.job: Job[Findings] | None = None
        self.chosen: int | None = None
        """The id of the row that was clicked last."""
        self.source: GroupSource | None = None
        """The group whose file is on show."""
        self.scrolled_to: GroupSource | None = None

    def start(self, query: Query, by: str | None = None, skip: int = 0) -> None:
        """Fills the form in, and searches the match as it is recorded now."""
        self.stop()
        self.query, self.by, self.chosen = query, by, None
        kind = query.kind.__name__ if query.kind else ""
        self.typed = {"type": kind, "entity": str(query.entity or "")}
        self.search = Search(query, by, skip, PAGE_OF_ROWS, _MOST_GROUPS)
        self.job = Job(self.search.steps, self._controller.session.recorded())

    def stop(self) -> None:
        """Ends a search that is under way."""
        if self.job:
            self.job.cancel()


class DiffTask:
    """The two runs that the Diff page sets side by side, and their comparison."""

    def __init__(self, controller: MatchController) -> None:
        self._controller = controller
        self.on_disk: Callable[[], Content | None] = lambda: None
        """Gives the config as it was last read, which the match may not have taken."""
        self.files: list[Path | None] = [None, None]
        """The recordings that are chosen as A and B. None stands for this match."""
        self.names = [THIS_MATCH, ""]
        self.choosing: int | None = None
        """The side for which the list of recordings is open."""
        self.entries: list[LibraryEntry] = []
        self.typed_path = ""
        self.job: Job[Comparison] | None = None
        self.wave: int | None = None
        """The wave whose towers are on show."""

    def choose(self, side: int, path: Path | None, name: str) -> None:
        """Makes a recording, or with None this match, one side, and compares the two."""
        other = 1 - side
        if self.files[other] is None:
            self.names[other] = THIS_MATCH if path else ""
        self.files[side], self.names[side] = path, name
        self._clear()
        if all(self.names):
            recorded = self._controller.session.recorded
            self.job = Job(compare_recordings, *(file or recorded() for file in self.files))

    def compare_edit(self) -> None:
        """Compares this match's orders before and after the last edit of its config."""
        self._of_this_match(partial(_compare_edit, self.on_disk()), "Before the edit", "After it")

    def compare_replay(self) -> None:
        """Compares this match as it was recorded with what its orders lead to here."""
        self._of_this_match(compare_with_replay, "As recorded", "Replayed here")

    def stop(self) -> None:
        """Ends a comparison that is under way."""
        if self.job:
            self.job.cancel()

    def _of_this_match(self, work: Callable[[Recording], Steps], *names: str) -> None:
        self._clear()
        self.files, self.names = [None, None], list(names)
        self.job = Job(work, self._controller.session.recorded())

    def _clear(self) -> None:
        self.stop()
        self.job = self.choosing = self.wave = None


def progress_of(*tasks: SearchTask | DiffTask) -> Hashable:
    """A value that changes whenever a job has more to show."""
    return tuple(task.job and (task.job, task.job.share, task.job.done) for task in tasks)


def _compare_edit(on_disk: Content | None, recording: Recording) -> Steps:
    """An edit that the match has not taken, as in a replay, is later than any that it has."""
    *earlier, latest = recording.editions
    edit = edition_for(on_disk, recording.setup) if on_disk else None
    if edit and edit.text != latest.text:
        return compare_editions(recording, latest if earlier else None, edit)
    if not earlier:
        raise JobError("Nothing has been edited. Save a change to the config, and ask again.")
    return compare_editions(recording, earlier[-1], latest)
