"""Reading and writing files so that a crash or a full disk damages nothing."""

import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.recording.errors import Fault, RecordingError, cause_of

_UNFINISHED = ".unfinished"
_ABANDONED_AFTER = 3600
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"))
_WAITS_WHILE_HELD = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)
_Result = TypeVar("_Result")


def retry_while_held(action: Callable[[], _Result]) -> _Result:
    """Opens, moves or deletes a file, and tries again briefly while Windows refuses to.

    Windows refuses while another program has the file open, as a virus scanner, a search index or
    a sync client does for a moment after each write.
    """
    for seconds in _WAITS_WHILE_HELD if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def read_start(path: Path, most: int) -> tuple[bytes, int]:
    """A file's first `most` bytes, and its whole size. Raises `RecordingError`."""
    try:
        status = path.stat()
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise RecordingError(Fault.UNREADABLE, "it is not an ordinary file", path)
        with retry_while_held(lambda: path.open("rb")) as file:
            size = os.fstat(file.fileno()).st_size
            return file.read(min(most, size)), size
    except (FileNotFoundError, NotADirectoryError):
        raise RecordingError(Fault.MISSING, path=path) from None
    except OSError as error:
        raise RecordingError(Fault.UNREADABLE, cause_of(error), path) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it holds all of `data` or what it held before. Raises `OSError`."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Opens a draft that takes the file's place once it is whole. An `OSError` names the file.

    A pipe or a device, such as `/dev/stdout`, has nothing to lose and is written directly.
    """
    with _naming(path):
        if path.parent in _DEVICE_FOLDERS or (path.exists() and not path.is_file()):
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))  # A link to the file stays a link.
        draft = target.parent / f".{secrets.token_hex(6)}{_UNFINISHED}"
        with creating(draft) as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield file
        with _removed_on_failure(draft):
            retry_while_held(lambda: draft.replace(target))
    _sync_folder(target.parent)


@contextmanager
def creating(path: Path) -> Iterator[BinaryIO]:
    """Opens a file that does not exist yet, and removes it unless it is written whole."""
    with _naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
        with _removed_on_failure(path), file:
            yield file
            file.flush()
            os.fsync(file.fileno())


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


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Puts `path` in any `OSError`, since that of a failed write names no file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.chmod(stat.S_IREAD | stat.S_IWRITE)  # Windows deletes no read-only file.
        with suppress(OSError):
            retry_while_held(path.unlink)
        raise


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
