"""Finds the shipped levels that a mod spoils without knowing of them, as one for 1.0.0 may.

It may have fewer tiers than they use, or its own enemy or wave file under one of their names.
"""

from collections import defaultdict
from pathlib import Path

from game.content.catalog import FOLDERS
from game.content.problems import Problem
from game.content.reading.config_files import ConfigFiles
from game.content.reading.spelling import fold

_LEVELS_OF_1_0_0 = frozenset(
    {"meadow", "forks", "crossroads", "pasture", "bridge", "quarry", "glacier", "caldera", "flood"}
)


def spoiled_levels(config_files: ConfigFiles) -> dict[str, list[Problem]]:
    """Returns the errors of each later level that no mod has written, and of its waves."""
    spoiled = defaultdict(list)
    for error in config_files.report.errors if len(config_files.layers) > 1 else ():
        word, folder = fold(Path(error.file).stem), fold(Path(error.file).parent.name)
        is_later = word not in _LEVELS_OF_1_0_0 and _is_shipped(config_files, "levels", word)
        if is_later and folder in FOLDERS:
            spoiled[word].append(error)
    return spoiled


def drop_level(config_files: ConfigFiles, word: str) -> None:
    """Takes a level out, with its shipped waves unless another level plays them."""
    del config_files.entries["levels"][word]
    played = map(fold, config_files.wave_files_by_level().values())
    if word not in played and _is_shipped(config_files, "waves", word):
        del config_files.entries["waves"][word]


def _is_shipped(config_files: ConfigFiles, kind: str, word: str) -> bool:
    entry = config_files.entries[kind].get(word)
    shipped = config_files.layers[0].path / kind
    return entry is not None and Path(entry.key.source.name).parent == shipped
