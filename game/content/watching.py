"""Notices saved config files, pictures and sounds, for hot reload.

`watchfiles` says when something has happened in a folder. Folders are watched, not files, because
editors save by renaming. The files' sizes and times then tell a save from a swap file's noise.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from os.path import isdir, islink, realpath
from pathlib import Path

import watchfiles

from game.content import paths
from game.content.catalog import FOLDERS
from game.content.definitions.sounds import SOUNDS
from game.content.mods.layer import ConfigPaths, as_stack
from game.content.reading.config_files import is_config_file
from game.content.reading.spelling import fold

CHECK_SECONDS = 0.15
"""The time between looks at the events. A save is reported after one look that finds none."""
EMPTY_SECONDS = 0.6
"""The time that a file which has just been emptied or removed gets to come back."""
_ASSET_FOLDERS = (paths.ART, SOUNDS)


def watched_paths(config: ConfigPaths = None, waves: Path | None = None) -> list[Path]:
    """Returns every path that the game reads, given the arguments of `load_content`."""
    return [
        path for path in (paths.CONFIG, paths.ASSETS, *as_stack(config), waves) if path is not None
    ]


class Watcher:
    """Watches config folders and single files, which need not exist yet.

    Make it before loading, so that no save is missed.
    """

    def __init__(
        self, watched: Iterable[Path], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._watched = tuple(watched)
        self._clock = clock
        self.saved: set[Path] = set()
        """The files that were written or removed in the save that `poll` reported last."""
        self._checked_at = self._changed_at = clock()
        self._reported = self._seen = self._watch_afresh()

    def poll(self) -> bool:
        """Returns True once for each save, when the files have stopped changing."""
        now = self._clock()
        if now - self._checked_at < CHECK_SECONDS:
            return False
        self._checked_at = now
        if self._has_events() and (stamps := self._watch_afresh()) != self._seen:
            self._seen, self._changed_at = stamps, now
            return False
        is_waiting = now - self._changed_at < EMPTY_SECONDS and self._is_half_saved()
        if is_waiting or self._seen == self._reported:
            return False
        self.saved = {path for path, _ in self._seen.items() ^ self._reported.items()}
        self._reported = self._seen
        return True

    def _has_events(self) -> bool:
        try:
            return bool(next(self._events))
        except (OSError, RuntimeError, StopIteration):
            return True  # A folder went away, or the system is out of watches: look, and retry.

    def _watch_afresh(self) -> dict[Path, tuple[int, ...]]:
        """Watches the folders that exist now, and returns each file's size, times and inode."""
        found = [path for root in self._watched for path in _config_paths(root)]
        found += [Path(realpath(link)) for link in filter(islink, found)]
        folders = set(map(_nearest_folder, found))
        # These timings make each look return after 1 ms, so that no thread is needed.
        self._events = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            debounce=1,
            step=1,
            rust_timeout=1,
            yield_on_timeout=True,
        )
        self._has_events()  # The first look starts the watch.
        stamps: dict[Path, tuple[int, ...]] = {}
        for path in (path for root in self._watched for path in _config_paths(root)):
            with suppress(OSError):
                if not path.is_dir():
                    stat = path.stat()
                    stamps[path] = (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino)
        return stamps

    def _is_half_saved(self) -> bool:
        changed = self._seen.items() - self._reported.items()
        is_emptied = any(size == 0 for _, (size, *_) in changed)
        return is_emptied or not self._reported.keys() <= self._seen.keys()


def _config_paths(root: Path) -> Iterator[Path]:
    """Yields the path itself and, if it is a folder, the files and folders that are read in it."""
    yield root
    with suppress(OSError):
        for path in root.iterdir():
            if path.name in _ASSET_FOLDERS:
                yield from _asset_paths(path)
            elif is_config_file(path) or fold(path.name) in FOLDERS.keys() - {fold(root.name)}:
                yield from _config_paths(path)


def _asset_paths(root: Path) -> Iterator[Path]:
    """Yields a folder's files and folders at any depth, but no editor's lock, draft or backup."""
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield Path(parent)
        for name in names:
            if not (name.startswith((".", "~", "#")) or name.endswith(("~", ".tmp"))):
                yield Path(parent, name)


def _nearest_folder(path: Path) -> Path:
    near = filter(isdir, (path, path.parent))
    return next(near, None) or next(filter(isdir, path.absolute().parents), path)
