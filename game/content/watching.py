"""Notices saved config files, for hot reload.

It compares `stat` results a few times a second. For some thirty files that is far cheaper than a
frame, needs no thread, and treats every way of saving, linked file and new folder alike.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.content import paths
from game.content.catalog import FOLDERS
from game.content.drafts import is_config_file
from game.content.spelling import fold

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
        self._reported = self._seen = self._scan()
        self._scanned_at = self._changed_at = clock()

    def poll(self) -> bool:
        """True once for each save, when the files have stopped changing. Never waits."""
        now = self._clock()
        if now - self._scanned_at < SCAN_SECONDS:
            return False
        self._scanned_at = now
        stamps = self._scan()
        if stamps != self._seen:
            self._seen, self._changed_at = stamps, now
            return False
        if stamps == self._reported:
            return False
        if self._is_half_saved() and now - self._changed_at < EMPTY_SECONDS:
            return False
        self._reported = stamps
        return True

    def close(self) -> None:
        """Stops watching: `poll` is never true again."""
        self._watched, self._reported, self._seen = (), {}, {}

    def _is_half_saved(self) -> bool:
        is_emptied = any(
            stamp.size == 0 and stamp != self._reported.get(path)
            for path, stamp in self._seen.items()
        )
        return is_emptied or not self._reported.keys() <= self._seen.keys()

    def _scan(self) -> dict[Path, _Stamp]:
        stamps = {}
        for watched in self._watched:
            for path in _files(watched):
                try:
                    stat = path.stat()
                except OSError:
                    continue
                stamps[path] = _Stamp(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino)
        return stamps


def _files(watched: Path) -> Iterator[Path]:
    try:
        inside = list(watched.iterdir())
    except OSError:  # It is a single file, or is gone for now.
        yield watched
        return
    for path in inside:
        if is_config_file(path):
            yield path
        elif fold(path.name) in FOLDERS and fold(watched.name) != fold(path.name):
            yield from _files(path)
