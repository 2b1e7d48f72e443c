"""Reading and writing files so that a crash or a full disk damages nothing."""

import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from game.recording.errors import Fault, RecordingError, cause_of

_UNFINISHED = ".unfinished"
_ABANDONED_AFTER = 3600


def read_start(path: Path, most: int) -> tuple[bytes, int]:
    """A file's first `most` bytes, and its whole size. Raises `RecordingError`."""
    try:
        status = path.stat()
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise RecordingError(Fault.UNREADABLE, "it is not an ordinary file", path)
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            return file.read(min(most, size)), size
    except (FileNotFoundError, NotADirectoryError):
        raise RecordingError(Fault.MISSING, path=path) from None
    except OSError as error:
        raise RecordingError(Fault.UNREADABLE, cause_of(error), path) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it holds all of `data` or what it held before. Raises `OSError`."""
    target = Path(os.path.realpath(path))  # A link to the file stays a link.
    draft = target.parent / f".{secrets.token_hex(6)}{_UNFINISHED}"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error
    _sync_folder(target.parent)


def list_files(folder: Path, pattern: str) -> list[Path]:
    """The files in a folder that match a glob pattern, or none if the folder cannot be read."""
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []


def sweep_drafts(folder: Path) -> None:
    """Removes the half-written files that killed processes left long ago."""
    for draft in list_files(folder, f".*{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
