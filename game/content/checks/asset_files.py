"""Lists the files in a config's `art` or `sounds` folder, within a limit."""

from collections.abc import Iterator

from game.content.mods.packed_path import (
    ModPath,
    children,
    is_file,
    size_of,
)
from game.content.reading.nodes import MAX_BYTES
from game.content.reading.report import LoadReport

SET_ASIDE = "start its name with `_` to keep it unused"


def asset_files(folder: ModPath) -> list[ModPath]:
    """Returns the files at any depth, without hidden ones or those that are set aside with `_`."""
    found: list[ModPath] = []
    ahead = [folder]
    while ahead:
        inside = [path for path in children(ahead.pop()) if not path.name.startswith((".", "_"))]
        found += (path for path in inside if is_file(path) and path.name[0] not in "~#")
        ahead += (path for path in reversed(inside) if not (is_file(path) or path.is_symlink()))
    return found


def within_limit(files: list[ModPath], megabytes: int, report: LoadReport) -> Iterator[ModPath]:
    """Yields files until they add up to the limit, and then warns that the rest go unchecked."""
    size = 0
    for path in files:
        size += min(size_of(path), MAX_BYTES)
        if size > megabytes * 1_000_000:
            report.warn_of_file(
                path, f"from this file on, none is checked: the limit is {megabytes} MB"
            )
            return
        yield path
