"""Defines where a group is written, which leads from a spawn to its YAML and back."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class GroupSource:
    """The lines of one group in its wave file. They count from 1.

    All sources compare as equal, because a group that has moved in its file is the same group.
    """

    file: str = field(default="", compare=False)
    line: int = field(default=0, compare=False)
    last_line: int = field(default=0, compare=False)
    wave_lines: tuple[int, int] = field(default=(0, 0), compare=False)
    """The first line of its wave, and the line at which that wave's groups begin."""
    text: Sequence[str] = field(default=(), compare=False, repr=False)
    """Every line of the file, as it was read."""

    def __deepcopy__(self, _: object) -> "GroupSource":
        """Gives itself, since it never changes. pydantic copies the default for every group."""
        return self

    def __bool__(self) -> bool:
        return self.line > 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def covers(self, line: int) -> bool:
        """Whether a line is one of the group's own, or of the head of its wave."""
        return self.line <= line <= self.last_line or line in range(*self.wave_lines)

    def numbered_lines(self) -> list[tuple[int, str]]:
        """The group's own lines, each with its number."""
        return list(enumerate(self.text[self.line - 1 : self.last_line], self.line))


NOWHERE = GroupSource()
"""The source of a group that was not read from a file."""
