"""The player's saves, replays and crash recordings.

Every save is a new file, `saves/NUMBER-MATCH.slime`, so none is ever overwritten and two running
copies need no lock. An older one is removed only after it has been read and found sound.
"""

import re
import secrets
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.content.paths import data_folder
from game.recording.container import read_blocks
from game.recording.disk import list_files, sweep_drafts
from game.recording.errors import Fault, RecordingError, cause_of
from game.recording.file import SUFFIX, read_recording, read_summary, write_recording
from game.recording.notices import Notifier
from game.recording.recording import Recording, Summary
from game.recording.session import Session

SAVES_KEPT = 2
"""The number of saves that are kept of each match: the latest, and the one before it."""
MATCHES_KEPT = 3
"""The number of unfinished matches that keep their saves. Older ones move to the replays."""
_SAVE_NAME = re.compile(rf"([0-9]+)-([0-9a-f]+){re.escape(SUFFIX)}")


class LibraryEntry(NamedTuple):
    """A save or a replay, as a list of them shows it."""

    path: Path
    written: datetime
    summary: Summary


class _Save(NamedTuple):
    number: int
    match: str
    path: Path


class Library(Notifier):
    """The folder of saves and replays. A bad disk or file gives a notice, never an exception."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self.folder = folder or data_folder()
        self._writer = ThreadPoolExecutor(1, "saver")
        self._autosaving: Future[bool] | None = None
        self._refused: set[Path] = set()

    def autosave(self, session: Session) -> None:
        """From now on, saves the session at each wave's start, in the background."""

        def save_soon() -> None:
            if not (session.watching or session.crashed):
                # On a slow disk, a save that has not begun gives way to this later one.
                if self._autosaving:
                    self._autosaving.cancel()
                self._autosaving = self._writer.submit(self._save, session.recorded(), session.key)

        session.on_wave_start.append(save_soon)

    def save(self, session: Session) -> bool:
        """Saves now, for Continue, and says whether it did. A finished match is retired instead."""
        if session.watching or session.crashed:
            return False
        recording = session.snapshot(keyframe=not session.match.over)
        write = self._retire if session.match.over else self._save
        return self._writer.submit(write, recording, session.key).result()

    def retire(self, session: Session) -> bool:
        """Keeps a finished or abandoned match as a replay, in place of its saves."""
        if session.watching or session.crashed:
            return False
        return self._writer.submit(self._retire, session.snapshot(), session.key).result()

    def wait(self) -> None:
        """Returns once the autosaves under way are on disk."""
        self._writer.submit(lambda: None).result()

    def latest(self) -> LibraryEntry | None:
        """The save that Continue would try first."""
        self.wait()
        return next(filter(None, (self._entry(save.path) for save in self._saves())), None)

    def resume(self) -> Session | None:
        """Opens the newest save that can be opened, if there is one."""
        self.wait()
        for save in self._saves():
            try:
                session = Session.resume(read_recording(save.path))
            except RecordingError as error:
                self._refuse(error.about(save.path))
            else:
                session.key = save.match
                return session
        return None

    def replays(self) -> list[LibraryEntry]:
        """Lists the finished matches and the latest save of each unfinished one, newest first."""
        self.wait()
        newest = {save.match: save.path for save in reversed(self._saves())}
        paths = [*self._files("replays"), *newest.values()]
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

    def _save(self, recording: Recording, match: str) -> bool:
        names = (_SAVE_NAME.fullmatch(path.name) for path in self._files("saves"))
        number = max((int(name[1]) for name in names if name), default=0) + 1
        if not self._write(self.folder / "saves" / f"{number:06}-{match}{SUFFIX}", recording):
            return False
        self._prune()
        return True

    def _retire(self, recording: Recording, match: str) -> bool:
        # Named for what it holds, so that a match retired twice leaves one replay, and a retry
        # leaves the defeat before it alone.
        last_input = recording.inputs[-1].tick if recording.inputs else 0
        name = f"{match}-{len(recording.inputs)}-{last_input}{SUFFIX}"
        path = self.folder / "replays" / name
        if path in self._files("replays") and not self._is_sound(path):
            path = path.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
        if not self._write(path, recording):
            return False
        for save in self._saves():
            if save.match == match and self._is_sound(save.path):
                with suppress(OSError):
                    save.path.unlink()
        return True

    def _write(self, path: Path, recording: Recording) -> bool:
        try:
            write_recording(path, recording)
        except Exception as error:  # On the saver's thread, any failure would go unseen.
            self.notify(f"Could not save in {path.parent}: {cause_of(error)}. Play goes on.")
            return False
        return True

    def _prune(self) -> None:
        by_match: dict[str, list[Path]] = {}
        for save in self._saves():
            by_match.setdefault(save.match, []).append(save.path)
        for age, paths in enumerate(by_match.values()):
            keep = SAVES_KEPT if age < MATCHES_KEPT else 0
            sound = list(filter(self._is_sound, paths)) if len(paths) > keep else []
            with suppress(OSError):
                if sound and not keep:
                    latest = sound.pop(0)
                    (self.folder / "replays").mkdir(exist_ok=True)
                    latest.rename(self.folder / "replays" / latest.name)
                for path in sound[keep:]:
                    path.unlink()
        sweep_drafts(self.folder / "saves")

    def _is_sound(self, path: Path) -> bool:
        try:
            read_blocks(path)
        except RecordingError:
            return False
        return True

    def _saves(self) -> list[_Save]:
        """Lists the saves, newest first, without those that have failed to open."""
        named = ((path, _SAVE_NAME.fullmatch(path.name)) for path in self._files("saves"))
        saves = (_Save(int(name[1]), name[2], path) for path, name in named if name)
        return sorted((save for save in saves if save.path not in self._refused), reverse=True)

    def _files(self, kind: str) -> list[Path]:
        return list_files(self.folder / kind, f"*{SUFFIX}")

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
