"""A small value, such as the settings, kept in a versioned JSON file.

A file that cannot be used is never touched. Its backup is read instead, and the next write goes
to a numbered file beside it: `settings.json`, then `settings.2.json`. The highest number counts.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from game.recording.blocks import MEGABYTE, from_json
from game.recording.disk import list_files, read_start, write_atomically
from game.recording.errors import Fault, RecordingError, cause_of, check_limit, reading
from game.recording.migrations import Migration, current_version, migrate
from game.recording.notices import Notifier

T = TypeVar("T")
MOST_BYTES = MEGABYTE
_LOCK_SECONDS = 2.0
_LOCK_HELD = "another copy of the game is holding the file"


class Store(Notifier, Generic[T]):
    """Keeps a value of `kind`, a dataclass or pydantic model whose fields all have defaults.

    `migrations` is the chain that brings older files up to date, and so sets the version.
    """

    def __init__(self, path: Path, kind: type[T], migrations: Sequence[Migration] = ()) -> None:
        super().__init__()
        self._path, self._migrations = path, migrations
        self._version = current_version(migrations)
        self._format = f"slimeline-{path.stem}"
        self._adapter = TypeAdapter(kind)
        self._default = kind
        self._unwritten: list[Callable[[T], T]] = []
        self._reported: set[Path] = set()
        self.value, _ = self._load()

    def update(self, change: Callable[[T], T]) -> bool:
        """Applies `change` to what is on disk now, so that another copy's changes stay.

        If that cannot be written, it holds for this run, and is tried again with the next change
        and by `flush`.
        """
        self._unwritten.append(change)
        self.value = change(self.value)
        return self.flush()

    def flush(self) -> bool:
        """Writes the changes that are not on disk yet, and says whether they all are now."""
        if not self._unwritten:
            return True
        try:
            # Release 1.0.0 locks the same file in the same way, so it is kept out too.
            with FileLock(self._path.with_name(f".{self._path.stem}.lock"), _LOCK_SECONDS):
                value, path = self._load()
                for each in self._unwritten:
                    value = each(value)
                self._write(path, value)
        except OSError as error:
            cause = _LOCK_HELD if isinstance(error, Timeout) else cause_of(error)
            self.notify(f"Could not write {self._path.name}: {cause}. Play goes on.")
            return False
        self.value, self._unwritten = value, []
        return True

    def _load(self) -> tuple[T, Path]:
        """Returns the stored value, and the file to write the next one to."""
        number = self._highest_number()
        path = self._numbered(number)
        try:
            return self._read(path), path
        except RecordingError as error:
            if error.fault is Fault.MISSING:
                return self._default(), path
            if path not in self._reported:
                self._reported.add(path)
                self.notify(f"{error.about(path)}. It is left as it is.")
        value = self._default()
        with suppress(RecordingError):
            value = self._read(_backup(path))
        return value, self._numbered(number + 1)

    def _read(self, path: Path) -> T:
        raw, size = read_start(path, MOST_BYTES)
        check_limit(size, MOST_BYTES, "the limit is 1 MB")
        try:
            document = from_json(raw)
        except RecordingError:
            self._explain_bad_json(raw)
            raise
        if not isinstance(document, dict) or document.get("format") != self._format:
            raise RecordingError(Fault.FOREIGN, f"it does not hold Slimeline's {self._path.stem}")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise RecordingError(Fault.DAMAGED, "it has no version")
        if version > self._version:
            detail = f"its format is version {version}, and this game reads up to {self._version}"
            raise RecordingError(Fault.NEWER, detail)
        with reading(path, ValueError):
            data = migrate(document.get("data"), version, self._migrations)
            return self._adapter.validate_python(data)

    def _explain_bad_json(self, raw: bytes) -> None:
        raw = raw.replace(b"\r", b"")  # An editor on Windows may have saved it.
        opening = self._text(None).partition(b",")[0]
        if raw.startswith(opening[: len(raw)]) and not raw.endswith(b"\n}\n"):
            raise RecordingError(Fault.CUT)
        if self._format.encode() not in raw:
            raise RecordingError(Fault.FOREIGN, "it is not JSON")

    def _write(self, path: Path, value: T) -> None:
        if path.exists() and self._may_replace(_backup(path)):
            write_atomically(_backup(path), path.read_bytes())
        write_atomically(path, self._text(self._adapter.dump_python(value, mode="json")))

    def _text(self, data: object) -> bytes:
        document = {"format": self._format, "version": self._version, "data": data}
        return f"{json.dumps(document, indent=2)}\n".encode()

    def _may_replace(self, path: Path) -> bool:
        try:
            self._read(path)
        except RecordingError as error:
            return error.fault is Fault.MISSING
        return True

    def _highest_number(self) -> int:
        pattern = re.compile(rf"{re.escape(self._path.stem)}\.([1-9][0-9]*)\.json")
        found = [pattern.fullmatch(each.name) for each in list_files(self._path.parent, "*.json")]
        return max((int(each[1]) for each in found if each), default=1)

    def _numbered(self, number: int) -> Path:
        return self._path if number == 1 else self._path.with_suffix(f".{number}.json")


def _backup(path: Path) -> Path:
    return path.with_suffix(".previous.json")
