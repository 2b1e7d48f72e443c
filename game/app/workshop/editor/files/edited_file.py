"""One file under edit: where it is read from and saved to, and what the disk last held."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.content.mods.packed_path import ModPath, is_file, read_at_most
from game.content.paths import data_folder
from game.content.reading.nodes import MAX_BYTES
from game.recording.disk import retry_while_held, write_atomically

_LOOKS_TO_SETTLE, _LOOKS_IF_EMPTY = 2, 8
"""A text editor may empty or remove a file before it writes it, so a change must last."""
_UNSAVED_FORMAT = b"slimeline-unsaved 1 "
"""Opens a file of unsaved work. The saved text's length follows, then that text, then the work."""


@dataclass
class EditedFile:
    """A level's file or its wave file. Only `target`, which is in the user's mod, is written."""

    key: str
    source: ModPath | None
    """The file that holds it until it is first saved. That may be shipped, or in a zip."""
    target: Path

    def __post_init__(self) -> None:
        self.saved = self._seen = self.on_disk()
        """The version on disk from which the editor's own changes start."""
        self._looks = 0

    @property
    def path(self) -> ModPath:
        """The file that the game reads."""
        return self.source if self.source and not is_file(self.target) else self.target

    def on_disk(self) -> bytes:
        with suppress(OSError):
            return read_at_most(self.path, MAX_BYTES)
        return b""

    def outside_change(self) -> bytes | None:
        """Takes a look at the disk, and gives what someone else has saved, once it has settled."""
        data = self.on_disk()
        self._looks, self._seen = self._looks + 1 if data == self._seen else 1, data
        is_settled = self._looks >= (_LOOKS_TO_SETTLE if data else _LOOKS_IF_EMPTY)
        return data if is_settled and data != self.saved else None

    def write(self, data: bytes) -> None:
        """Saves it, whole or not at all. Raises `OSError`."""
        write_atomically(self.target, data)
        self.saved = data

    def set_aside(self, data: bytes) -> Path:
        """Keeps the side of a conflict that was not chosen, beside the file. Raises `OSError`."""
        names = (f"{self.target.name}.conflict{f'-{n}' * (n > 1)}" for n in count(1))
        path = next(p for p in map(self.target.with_name, names) if not os.path.lexists(p))
        write_atomically(path, data)
        return path

    def keep_unsaved(self, data: bytes) -> None:
        """Keeps unsaved work, with the version that it started from, in case the game ends."""
        if data == self.saved:
            self.forget_unsaved()
        else:
            heading = b"%b%d\n" % (_UNSAVED_FORMAT, len(self.saved))
            write_atomically(self._unsaved, heading + self.saved + data)

    def forget_unsaved(self) -> None:
        with suppress(OSError):
            retry_while_held(self._unsaved.unlink)

    def take_up_unsaved(self) -> bytes:
        """Gives the work that was left unsaved, or else the file as it is."""
        with suppress(OSError, ValueError):
            heading, _, both = read_at_most(self._unsaved, 3 * MAX_BYTES).partition(b"\n")
            length = int(heading.removeprefix(_UNSAVED_FORMAT))
            self.saved, unsaved = both[:length], both[length:]
            return unsaved
        return self.saved

    @property
    def _unsaved(self) -> Path:
        digest = hashlib.sha256(os.fsencode(os.path.realpath(self.target))).hexdigest()[:12]
        return data_folder() / "unsaved" / f"{self.target.stem}-{digest}"
