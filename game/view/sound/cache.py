"""Keeps each recipe file's cues on disk. A cache that cannot be read or written is ignored."""

import hashlib
import io
import json
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from game.content.paths import cache_folder
from game.recording.disk import write_atomically
from game.view.sound.cues import Cue

# Raise this when the synthesiser's output or the archive's layout changes.
VERSION = 1
_INDEX = "index.json"
# What zipfile, json and numpy raise between them for damaged bytes.
_DAMAGE = (OSError, BadZipFile, EOFError, KeyError, RuntimeError, TypeError, ValueError)


class CachedCues:
    """The archive for one recipe file. It holds only while the file's text stays the same."""

    def __init__(self, recipe_file: Path, text: str) -> None:
        self._stamp = f"{VERSION}:{hashlib.sha256(text.encode()).hexdigest()}"
        # Named for the path, not the text, so that each edit replaces the last one's archive.
        name = hashlib.sha256(bytes(recipe_file.absolute())).hexdigest()[:16]
        self._path = cache_folder() / "sounds" / f"{name}.zip"

    def read(self) -> dict[str, Cue] | None:
        with suppress(*_DAMAGE), ZipFile(self._path) as archive:
            index = json.loads(archive.read(_INDEX))
            if index["stamp"] == self._stamp:
                return {
                    name: Cue(np.frombuffer(archive.read(str(n)), np.int16).reshape(-1, 2), **rules)
                    for n, (name, rules) in enumerate(index["cues"].items())
                }
        return None

    def write(self, cues: dict[str, Cue]) -> None:
        """Stores the cues all at once, so that a second game never reads half an archive."""
        rules = {
            name: {"gap": c.gap, "vary": c.vary, "pitches": c.pitches, "important": c.important}
            for name, c in cues.items()
        }
        with ZipFile(data := io.BytesIO(), "w") as archive:
            archive.writestr(_INDEX, json.dumps({"stamp": self._stamp, "cues": rules}))
            for n, cue in enumerate(cues.values()):
                archive.writestr(str(n), cue.samples.tobytes())
        with suppress(OSError):
            write_atomically(self._path, data.getvalue())
