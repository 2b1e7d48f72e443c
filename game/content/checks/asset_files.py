"""Lists the files in a config's `art` or `sounds` folder, within a limit."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.content.reading.nodes import MAX_BYTES
from game.content.reading.report import LoadReport

SET_ASIDE = "start its name with `_` to keep it unused"


def asset_files(folder: Path) -> list[Path]:
    """Returns the files at any depth, without hidden ones or those that are set aside with `_`."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "_")))
        found += (Path(parent, n) for n in sorted(names) if not n.startswith((".", "_", "~", "#")))
    return [path for path in found if path.is_file()]


def within_limit(files: list[Path], megabytes: int, report: LoadReport) -> Iterator[Path]:
    """Yields files until they add up to the limit, and then warns that the rest go unchecked."""
    size = 0
    for path in files:
        size += min(path.stat().st_size, MAX_BYTES)
        if size > megabytes * 1_000_000:
            report.warn_of_file(
                path, f"from this file on, none is checked: the limit is {megabytes} MB"
            )
            return
        yield path
