"""Notices saved config files, for hot reload.

It compares `stat` results a few times a second, which treats every way of saving, linked file and
new folder alike. Each frame looks at a few of the files, so it needs no thread.
"""

import math
import os
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.content import paths
from game.content.catalog import FOLDERS
from game.content.reading.config_files import is_config_file
from game.content.reading.spelling import fold

SCAN_SECONDS = 0.15
EMPTY_SECONDS = 0.6
"""How long a file that has just been emptied or removed gets to come back."""


class _Stamp(NamedTuple):
    size: int
    modified: int
    changed: int
    inode: int


def watched_paths(config: Path | None = None, waves: Path | None = None) -> list[Path]:
    """All that `load_content` reads, given the same arguments."""
    return [path for path in (paths.CONFIG, config, waves) if path is not None]


class Watcher:
    """Watches config folders and single files. Make it before loading, so no save is missed."""

    def __init__(
        self, watched: Iterable[Path], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._watched = tuple(watched)
        self._clock = clock
        self._reported = self._seen = dict(_scan(self._watched))
        self._scanned_at = self._changed_at = clock()
        self._unscanned = _scan(self._watched)
        self._scanned: dict[Path, _Stamp] = {}

    def poll(self) -> bool:
        """True once for each save, when the files have stopped changing. Never waits."""
        now = self._clock()
        share = (now - self._scanned_at) / SCAN_SECONDS
        if share < 1:
            due = math.floor(share * len(self._seen)) - len(self._scanned)
            self._scanned.update(islice(self._unscanned, max(due, 0)))
            return False
        stamps = self._scanned | dict(self._unscanned)
        self._scanned_at, self._scanned, self._unscanned = now, {}, _scan(self._watched)
        if stamps != self._seen:
            self._seen, self._changed_at = stamps, now
            return False
        if stamps == self._reported:
            return False
        if self._is_half_saved() and now - self._changed_at < EMPTY_SECONDS:
            return False
        self._reported = stamps
        return True

    def _is_half_saved(self) -> bool:
        is_emptied = any(
            stamp.size == 0 and stamp != self._reported.get(path)
            for path, stamp in self._seen.items()
        )
        return is_emptied or not self._reported.keys() <= self._seen.keys()


def _scan(watched: Iterable[Path]) -> Iterator[tuple[Path, _Stamp]]:
    for root in watched:
        for path in _files(root):
            try:
                stat = path.stat()
            except OSError:
                continue
            yield path, _Stamp(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino)


def _files(watched: Path) -> Iterator[Path]:
    try:
        with os.scandir(watched) as entries:
            names = tuple(entry.name for entry in entries)
    except OSError:  # It is a single file, or is gone for now.
        yield watched
        return
    files, folders = _files_and_folders(watched, names)
    yield from files
    for folder in folders:
        yield from _files(folder)


@lru_cache(maxsize=32)
def _files_and_folders(watched: Path, names: tuple[str, ...]) -> tuple[list[Path], list[Path]]:
    """Those of a folder's names that hold config. Judging them costs more than the `stat`s."""
    inside = [watched / name for name in names]
    folders = set(FOLDERS) - {fold(watched.name)}
    return (
        [path for path in inside if is_config_file(path)],
        [path for path in inside if fold(path.name) in folders],
    )
