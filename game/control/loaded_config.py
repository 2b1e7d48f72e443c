"""The config in force, and the user's files that it came from."""

from dataclasses import dataclass
from pathlib import Path

from game.content.catalog import Content
from game.content.problems import Problem


@dataclass
class LoadedConfig:
    """The content that new matches start under. A hot reload replaces it, so read it afresh."""

    content: Content
    folder: Path | None = None
    """The user's folder that is laid over the shipped config."""
    waves: Path | None = None
    """The user's wave file, which stands in for the waves of `level`."""
    level: str | None = None
    warnings: tuple[Problem, ...] = ()
    """The warnings that the files gave when the game was started."""
