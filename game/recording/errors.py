"""Why a stored file cannot be used."""

from enum import StrEnum
from pathlib import Path

from pydantic import ValidationError

from game.content.problems import printable

_LONGEST_CAUSE = 200


class Fault(StrEnum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    FOREIGN = "foreign"
    CUT = "cut"
    DAMAGED = "damaged"
    OVERSIZED = "oversized"
    NEWER = "newer"


_WORDS = {
    Fault.MISSING: "does not exist",
    Fault.UNREADABLE: "cannot be read",
    Fault.FOREIGN: "is a foreign file",
    Fault.CUT: "is cut short",
    Fault.DAMAGED: "is damaged",
    Fault.OVERSIZED: "is too large",
    Fault.NEWER: "is from a newer Slimeline",
}


class RecordingError(Exception):
    """Its text is for the player: the file, the fault and the detail."""

    def __init__(self, fault: Fault, detail: str = "", path: Path | None = None) -> None:
        super().__init__(fault, detail, path)
        self.fault, self.detail, self.path = fault, detail, path

    def __str__(self) -> str:
        words = f"{self.path or 'The recording'} {_WORDS[self.fault]}"
        return printable(f"{words}: {self.detail}" if self.detail else words)

    def about(self, path: Path | None) -> "RecordingError":
        return RecordingError(self.fault, self.detail, self.path or path)


def cause_of(error: BaseException) -> str:
    """One short, printable line on what went wrong."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        words = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
    elif isinstance(error, OSError) and error.strerror:
        words = error.strerror
    else:
        words = str(error).partition("\n")[0]
    return printable(words[:_LONGEST_CAUSE])


def headline(error: BaseException) -> str:
    """
    >>> headline(ZeroDivisionError("division by zero"))
    'ZeroDivisionError: division by zero'
    """
    return f"{type(error).__name__}: {cause_of(error)}"
