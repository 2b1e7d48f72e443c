"""The player's saves, replays and crash recordings."""

import secrets
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from filelock import FileLock

from game.content.paths import data_folder
from game.recording.container import header_of
from game.recording.disk import list_files
from game.recording.errors import Fault, RecordingError, cause_of, reading
from game.recording.file import SUFFIX, read_recording, read_summary, write_recording
from game.recording.notices import Notifier
from game.recording.recording import Recording, Summary
from game.recording.save_folder import SaveFolder
from game.recording.session import Session, new_key

_LOCK_SECONDS = 5.0
_HISTORY = attrgetter("end", "inputs", "bookmark", "summary")


class LibraryEntry(NamedTuple):
    """A save or a replay, as a list of them shows it."""

    path: Path
    written: datetime
    summary: Summary


class Library(Notifier):
    """The folder of saves and replays. A bad disk or file gives a notice, never an exception."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self.folder = folder or data_folder()
        self._files = SaveFolder(self.folder)
        self._writer = ThreadPoolExecutor(1, "saver")
        self._autosaving: Future[bool] | None = None
        self._refused: set[Path] = set()
        self._opened: WeakKeyDictionary[Session, object] = WeakKeyDictionary()
        """The history of each match as it was continued, until the match is stored again."""

    def autosave(self, session: Session) -> None:
        """From now on, saves the session at each wave's start, in the background."""

        def save_soon() -> None:
            if not (session.watching or session.crashed):
                # On a slow disk, a save that has not begun gives way to this later one.
                if self._autosaving:
                    self._autosaving.cancel()
                self._autosaving = self._writer.submit(self._store, session, session.recorded())

        session.on_wave_start.append(save_soon)

    def save(self, session: Session) -> bool:
        """Saves now, for Continue, and says whether it did. A finished match is retired instead."""
        if session.watching or session.crashed:
            return False
        recording = session.snapshot(keyframe=not session.match.over)
        if not session.match.over and self._opened.get(session) == _HISTORY(recording):
            # Saving it again would put it ahead of what another copy has played since.
            return True
        return self._writer.submit(self._store, session, recording, session.match.over).result()

    def retire(self, session: Session) -> bool:
        """Keeps a finished or abandoned match as a replay, in place of its saves."""
        if session.watching or session.crashed:
            return False
        return self._writer.submit(self._store, session, session.snapshot(), True).result()

    def wait(self) -> None:
        """Returns once the autosaves under way are on disk."""
        self._writer.submit(lambda: None).result()

    def latest(self) -> LibraryEntry | None:
        """The save that Continue would try first."""
        self.wait()
        return next(filter(None, map(self._entry, chain(*self._saves()))), None)

    def resume(self) -> Session | None:
        """Opens the newest save that can be opened, a real match's before a throw-away's."""
        self.wait()
        for path in chain(*self._saves()):
            try:
                return self.resume_from(path)
            except RecordingError as error:
                self._refuse(error)
        return None

    def resume_from(self, path: Path) -> Session:
        """Plays on from a file, as the same match if it is a save. Raises `RecordingError`."""
        with reading(path):
            session = Session.resume(read_recording(path))
            for match, paths in self._files.matches().items():
                if path in paths:
                    session.key, session.own_saves = match, {header_of(path)}
                    self._opened[session] = _HISTORY(session.recorded())
        return session

    def replays(self) -> list[LibraryEntry]:
        """Lists the finished matches and the latest save of each unfinished one, newest first."""
        self.wait()
        newest = [paths[0] for paths in self._saves() if paths]
        paths = [*list_files(self._files.replays, f"*{SUFFIX}"), *newest]
        entries = filter(None, map(self._entry, paths))
        return sorted(entries, key=lambda entry: entry.written, reverse=True)

    def write_crash(self, session: Session, error: BaseException) -> Path | None:
        """Writes a recording that reproduces an exception. The saves are left alone."""
        recording = session.crash_recording(error)
        name = f"crash-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{SUFFIX}"
        if self._write(path := self.folder / "crashes" / name, recording):
            return path
        with suppress(OSError):
            if self._write(path := Path(tempfile.gettempdir()) / name, recording):
                return path
        return None

    def _store(self, session: Session, recording: Recording, retire: bool = False) -> bool:
        """Saves or retires a match.

        If another copy has gone on from the same save, this one takes a new key, and from then on
        they are two matches.
        """
        files = self._files
        with ExitStack() as locked:
            with suppress(OSError):  # It is better to risk a race than not to save.
                locked.enter_context(FileLock(self.folder / ".saves.lock", _LOCK_SECONDS))
            try:
                key = session.key if files.is_as_left(session.key, session.own_saves) else new_key()
                if retire:
                    files.retire(recording, key)
                    session.own_saves = set()
                else:
                    session.own_saves.add(files.save(recording, key))
            except Exception as error:  # On the saver's thread, any failure would go unseen.
                self._warn(files.replays if retire else files.saves, error)
                return False
        session.key = key
        self._opened.pop(session, None)
        return True

    def _write(self, path: Path, recording: Recording) -> bool:
        try:
            write_recording(path, recording)
        except Exception as error:  # It must not hide the crash that is being reported.
            self._warn(path.parent, error)
            return False
        return True

    def _warn(self, folder: Path, error: Exception) -> None:
        self.notify(f"Could not save in {folder}: {cause_of(error)}. Play goes on.")

    def _saves(self) -> list[list[Path]]:
        """Each match's saves in Continue's order, without those that have failed to open."""
        matches = self._files.matches().values()
        return [[path for path in paths if path not in self._refused] for paths in matches]

    def _entry(self, path: Path) -> LibraryEntry | None:
        try:
            return LibraryEntry(
                path, datetime.fromtimestamp(path.stat().st_mtime), read_summary(path)
            )
        except RecordingError as error:
            self._refuse(error)
        except OSError:
            pass  # Another copy of the game has just removed it.
        return None

    def _refuse(self, error: RecordingError) -> None:
        if error.path and error.path not in self._refused and error.fault is not Fault.MISSING:
            self._refused.add(error.path)
            self.notify(f"{error}. It is left as it is.")
