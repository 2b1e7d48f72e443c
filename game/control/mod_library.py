"""The player's mods folder: what is in it, what is turned on, and installing more."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from game.content.mods.layer import short_name
from game.content.mods.packed_path import children, is_file
from game.content.mods.zips import open_mod
from game.content.paths import mods_folder, settings_folder
from game.content.reading.spelling import fold
from game.control.mod_packing import mod_files
from game.recording.disk import retry_while_held, write_atomically
from game.recording.store import Store

REPLACED = ".replaced"
"""The folder, among the mods, that keeps each one that was installed over."""


@dataclass(frozen=True)
class _Choice:
    turned_on: tuple[str, ...] = ()
    """The names of folders and zips in the mods folder, from the lowest to the topmost."""


class Installed(NamedTuple):
    """Where a mod now is, and where the one that had its name was put."""

    path: Path
    replaced: Path | None = None


def is_mod(path: Path) -> bool:
    """Tells whether a path has the form of a mod: a folder, or a file that is named as a zip."""
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 - it never raises.


class ModLibrary:
    """The mods in the user's mods folder. Only the game's window ever asks which are on."""

    def __init__(self) -> None:
        self.folder = mods_folder()
        self.store = Store(settings_folder() / "mods.json", _Choice)

    def installed(self) -> list[Path]:
        """Returns every folder and zip there: those that are on in their order, then the rest."""
        found = {
            path.name: self.folder / path.name
            for path in children(self.folder)
            if not path.name.startswith((".", "__MACOSX")) and is_mod(self.folder / path.name)
        }
        on = [found.pop(name) for name in self.store.value.turned_on if name in found]
        return [*on, *sorted(found.values(), key=lambda path: fold(path.name))]

    def turned_on(self) -> tuple[Path, ...]:
        """Returns the mods that are on, from the lowest to the topmost."""
        return tuple(path for path in self.installed() if path.name in self.store.value.turned_on)

    def turn_on_only(self, mods: Sequence[Path]) -> None:
        """Turns on these mods in this order, and the others off."""
        self.store.update(lambda _: _Choice(tuple(path.name for path in mods)))

    def turn_on(self, mod: Path) -> None:
        """Puts a mod on top of those that are on, unless it is among them."""
        if mod not in (on := self.turned_on()):
            self.turn_on_only([*on, mod])

    def unused_path(self, name: str, suffix: str = "") -> Path:
        """Returns a place for a new mod of about this name. Nothing is made there yet."""
        return _unused(self.folder, name, suffix)

    def install(self, source: Path) -> Installed:
        """Copies a zip or a folder in, and leaves it off. It takes the place of a zip of its name.

        A folder is never replaced, since it may hold the player's own work. Raises `ContentError`
        if `source` is no mod or is past a limit, or `OSError`.
        """
        if Path(os.path.realpath(source.parent)) == Path(os.path.realpath(self.folder)):
            return Installed(self.folder / source.name)
        name = short_name(source).lstrip(".") or "mod"
        if not is_file(source):
            return Installed(self._copy_folder(source, name))
        open_mod(source)
        data, target = source.read_bytes(), self.folder / f"{name}.zip"
        # To Windows and macOS a name in other capitals is the same file, so it is everywhere.
        alike = (mod for mod in self.installed() if mod.name.lower() == target.name.lower())
        target = next(alike, target)
        if target.is_dir():
            target = self.unused_path(name, ".zip")
        kept = None
        if target.exists() and (old := target.read_bytes()) != data:
            write_atomically(kept := _unused(self.folder / REPLACED, name, ".zip"), old)
        write_atomically(target, data)
        return Installed(target, kept)

    def _copy_folder(self, source: Path, name: str) -> Path:
        files, _ = mod_files(source)
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=".", dir=self.folder))
        try:
            for inner, data in files.items():
                write_atomically(draft / inner, data)
            return retry_while_held(lambda: draft.rename(self.unused_path(name)))
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _unused(folder: Path, name: str, suffix: str) -> Path:
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
