"""Describes what is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning"]
EXCERPT_WIDTH = 100


def printable(text: str) -> str:
    r"""Returns the text with every invisible or terminal-steering character spelled out.

    >>> printable("red\x1b[31m")
    'red\\x1b[31m'
    """
    if text.isprintable():
        return text
    return "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in text)


def quote(text: str) -> str:
    """Returns a user's text as a message shows it: in backticks, and cut short."""
    return f"`{printable(text if len(text) <= 40 else text[:40] + '...')}`"


@dataclass(frozen=True)
class Problem:
    """An error or a warning at a place in a file.

    Lines and columns count from 1. A problem with a whole file is at 1:1.
    """

    file: str
    line: int
    column: int
    severity: Severity
    message: str
    source_line: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return printable(f"{self.file}:{self.line}:{self.column}: {label}{self.message}")

    def excerpt(self) -> tuple[str, str]:
        """Returns the source line, cut to a readable width, and its part before the fault."""
        start = max(0, self.column - EXCERPT_WIDTH + 20)
        line = self.source_line[start : start + EXCERPT_WIDTH]
        return printable(line), printable(line[: self.column - 1 - start])

    def to_plain(self) -> dict[str, str | int]:
        return {
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "severity": self.severity,
            "message": self.message,
        }


class ContentError(Exception):
    """Raised for content that cannot be played. `problems` holds every error and warning."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")


class UnknownLevelError(ContentError):
    """Raised when no file defines the level that was asked for."""
