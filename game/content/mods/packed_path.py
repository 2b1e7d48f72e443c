"""Lets the files of a zip or a recording be read like those of a folder."""

import errno
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Literal, TypeAlias

_Tree: TypeAlias = "dict[str, _Tree | bytes]"


@dataclass(frozen=True, order=True)
class PackedPath:
    """A path among files that are held in memory. It has the part of `Path` that readers use.

    It never touches the disk, so no name can lead outside the files that it was given.
    """

    label: str
    """What messages call the top folder, such as the path of the zip."""
    parts: tuple[str, ...] = ()
    _tree: _Tree = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def holding(cls, label: str, files: Mapping[str, bytes]) -> "PackedPath":
        """Returns the top folder of these files, whose names have `/` between their parts."""
        tree: _Tree = {}
        for name, data in files.items():
            *folders, last = name.split("/")
            branch = tree
            for folder in folders:
                if not isinstance(inner := branch.get(folder), dict):
                    inner = branch[folder] = {}
                branch = inner
            branch.setdefault(last, data)
        return cls(label, (), tree)

    def __str__(self) -> str:
        return os.sep.join((self.label, *self.parts))  # noqa: PTH118 - the label stays as typed.

    def __truediv__(self, name: str) -> "PackedPath":
        return replace(self, parts=(*self.parts, *name.split("/")))

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else Path(self.label).name

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    @property
    def parent(self) -> "PackedPath":
        return replace(self, parts=self.parts[:-1])

    def exists(self) -> bool:
        return self._found() is not None

    def is_dir(self) -> bool:
        return isinstance(self._found(), dict)

    def is_file(self) -> bool:
        return isinstance(self._found(), bytes)

    def is_symlink(self) -> bool:
        return False

    def iterdir(self) -> Iterator["PackedPath"]:
        if not isinstance(found := self._found(), dict):
            raise self._missing()
        return (self / name for name in found)

    def open(self, mode: Literal["rb"]) -> BinaryIO:
        if not isinstance(found := self._found(), bytes):
            raise self._missing()
        return io.BytesIO(found)

    def _found(self) -> "_Tree | bytes | None":
        found: _Tree | bytes | None = self._tree
        for part in self.parts:
            found = found.get(part) if isinstance(found, dict) else None
        return found

    def _missing(self) -> OSError:
        return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(self))


ModPath: TypeAlias = Path | PackedPath
"""A file or a folder of a mod, which is on the disk or in a zip."""


def children(folder: ModPath) -> list[ModPath]:
    """Returns what is straight in a folder, by name, or nothing if it cannot be read."""
    with suppress(OSError):
        return [folder / name for name in sorted(path.name for path in folder.iterdir())]
    return []


def is_file(path: ModPath) -> bool:
    """Tells whether there is such a file. `Path.is_file` raises if the name is too long."""
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def name_within(path: ModPath, folder: ModPath) -> str:
    """Returns a path from a folder that holds it, with `/` between its parts."""
    return "/".join(path.parts[len(folder.parts) :])


def read_at_most(path: ModPath, most: int) -> bytes:
    """Returns a file's bytes, cut one past `most` so that a longer one shows. Raises `OSError`."""
    with path.open("rb") as file:
        return file.read(most + 1)


def size_of(path: ModPath) -> int:
    """Returns the number of bytes in a file. Raises `OSError`."""
    return path.stat().st_size if isinstance(path, Path) else path.open("rb").seek(0, os.SEEK_END)
