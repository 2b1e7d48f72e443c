"""The config in force, and the user's files that it came from."""

from dataclasses import dataclass
from pathlib import Path

from game.content.catalog import Content
from game.content.mods.layer import ConfigPaths, as_stack
from game.content.problems import Problem


@dataclass
class LoadedConfig:
    """The content that new matches start under. A hot reload replaces it, so read it afresh.

    After a change to `given` or `mods`, the running game loads and watches the new stack.
    """

    content: Content
    given: ConfigPaths = None
    """The folders and zips of `--config`."""
    waves: Path | None = None
    """The user's wave file, which stands in for the waves of `level`."""
    level: str | None = None
    warnings: tuple[Problem, ...] = ()
    """The warnings that the files gave when the game was started."""
    mods: tuple[Path, ...] = ()
    """The mods that are turned on in the Mods screen and can be played. They lie under `given`."""

    @property
    def stack(self) -> tuple[Path, ...]:
        """Every mod over the shipped config, from the lowest to the topmost."""
        return as_stack([*self.mods, *as_stack(self.given)])

    @property
    def folder(self) -> Path | None:
        """The topmost mod of `--config`, unless it is a zip, which cannot be edited."""
        return next((top for top in as_stack(self.given)[-1:] if not top.is_file()), None)
