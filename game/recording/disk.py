"""Reading and writing files so that a crash, a full disk or a second copy damages nothing."""

import os
import secrets
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.recording.errors import Fault, RecordingError, cause_of

_UNFINISHED = ".unfinished"
_ABANDONED_AFTER = 3600
_LOCK_PATIENCE = 2.0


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
    """Afterwards `path` holds all of `data` or what it held before. Raises `OSError`."""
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


def sweep_drafts(folder: Path) -> None:
    """Removes the half-written files that killed processes left long ago."""
    for draft in folder.glob(f".*{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other processes out. The system frees the lock of one that dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + _LOCK_PATIENCE
    with path.open("ab") as file:
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError("another copy of the game is holding the file")
            time.sleep(0.005)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
