"""Keeps samples on disk, within a limit. A cache that cannot be read or written is ignored."""

import hashlib
import io
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from game.content.definitions.sounds import Recipe
from game.recording.disk import list_files, write_atomically
from game.view.sound.synth import Samples, synthesise

# Raise this when the synthesiser's output or the archive's layout changes.
VERSION = 3
MOST_BYTES = 100_000_000

# What zipfile and numpy raise between them for damaged bytes.
_DAMAGE = (OSError, BadZipFile, EOFError, KeyError, RuntimeError, ValueError)


def samples_of(recipe: Recipe, folder: Path) -> Samples:
    """Gives a recipe's samples, which are synthesised only if the cache in `folder` lacks them."""
    name = hashlib.sha256(repr((VERSION, recipe)).encode()).hexdigest()[:16]
    path = folder / f"{name}.zip"
    with suppress(*_DAMAGE), ZipFile(path) as archive:
        samples = np.frombuffer(archive.read(name), np.int16).reshape(-1, 2)
        with suppress(OSError):
            path.touch()
        return samples
    samples = synthesise(recipe)
    with ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, samples.tobytes())
    with suppress(OSError):
        _trim(folder, MOST_BYTES - data.tell())
        write_atomically(path, data.getvalue())
    return samples


def _trim(folder: Path, room: int) -> None:
    """Deletes the least recently used archives until the rest fit in `room` bytes."""
    archives = {path: path.stat() for path in list_files(folder, "*.zip")}
    for path in sorted(archives, key=lambda path: -archives[path].st_mtime_ns):
        room -= archives[path].st_size
        if room < 0:
            path.unlink(missing_ok=True)
