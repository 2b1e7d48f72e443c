"""Keeps each cue's samples on disk. A cache that cannot be read or written is ignored."""

import hashlib
import io
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import numpy as np

from game.content.definitions.sounds import Recipe
from game.content.paths import cache_folder
from game.recording.disk import write_atomically
from game.view.sound.synth import Samples, synthesise

# Raise this when the synthesiser's output or the archive's layout changes.
VERSION = 2

# What zipfile and numpy raise between them for damaged bytes.
_DAMAGE = (OSError, BadZipFile, EOFError, KeyError, RuntimeError, ValueError)


def samples_of(recipe: Recipe, source: str) -> Samples:
    """Gives a recipe's samples, which are synthesised only if the cache lacks them.

    The archive is named for the cue's `source`, so that each edit replaces the last one's.
    """
    path = cache_folder() / "sounds" / f"{_digest(source)}.zip"
    entry = _digest((VERSION, recipe))
    with suppress(*_DAMAGE), ZipFile(path) as archive:
        return np.frombuffer(archive.read(entry), np.int16).reshape(-1, 2)
    samples = synthesise(recipe)
    with ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(entry, samples.tobytes())
    with suppress(OSError):
        write_atomically(path, data.getvalue())
    return samples


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
