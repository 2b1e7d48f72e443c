"""The error that says why a stored file cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from pydantic import ValidationError

from game.content.problems import printable

_LONGEST_CAUSE = 200


class Fault(StrEnum):
    """The kinds of thing that can be wrong with a stored file, each as a message says it."""

    MISSING = "does not exist"
    UNREADABLE = "cannot be read"
    FOREIGN = "is a foreign file"
    CUT = "is cut short"
    DAMAGED = "is damaged"
    OVERSIZED = "is too large"
    NEWER = "is from a newer Slimeline"


class RecordingError(Exception):
    """A stored file cannot be used. Its text, for the player, names the file and the fault."""

    def __init__(self, fault: Fault, detail: str = "", path: Path | None = None) -> None:
        super().__init__(fault, detail, path)
        self.fault, self.detail, self.path = fault, detail, path

    def __str__(self) -> str:
        words = f"{self.path or 'The recording'} {self.fault}"
        return printable(f"{words}: {self.detail}" if self.detail else words)

    def about(self, path: Path | None) -> "RecordingError":
        """The same error, naming `path` unless it names a file already."""
        return RecordingError(self.fault, self.detail, self.path or path)


@contextmanager
def reading(path: Path | None, *signs_of_damage: type[Exception]) -> Iterator[None]:
    """Names `path` in any `RecordingError`, and reports the given exceptions as damage to it."""
    try:
        yield
    except RecordingError as error:
        raise error.about(path) from None
    except signs_of_damage as error:
        raise RecordingError(Fault.DAMAGED, cause_of(error), path) from None


def check_limit(amount: int, most: int, detail: str) -> None:
    """Raises a `RecordingError` that calls a file too large, if `amount` is above `most`."""
    if amount > most:
        raise RecordingError(Fault.OVERSIZED, detail)


def cause_of(error: BaseException) -> str:
    """One short, printable line that says what went wrong."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        words = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
    elif isinstance(error, OSError) and error.strerror:
        words = error.strerror
    else:
        words = str(error).partition("\n")[0]
    return printable(words[:_LONGEST_CAUSE])


def headline(error: BaseException) -> str:
    """An exception's type and cause, on one line.

    >>> headline(ZeroDivisionError("division by zero"))
    'ZeroDivisionError: division by zero'
    """
    return f"{type(error).__name__}: {cause_of(error)}"
