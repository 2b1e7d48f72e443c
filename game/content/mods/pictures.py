"""Gathers the mods' own pictures for a recording to carry, and names a tinted picture."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from game.content.checks.asset_files import asset_files
from game.content.mods.packed_path import ModPath, name_within, read_at_most
from game.content.mods.zips import MOST_NAME_LETTERS
from game.content.paths import ART
from game.content.reading.nodes import MAX_BYTES
from game.content.reading.report import LoadReport

Pictures = Mapping[str, bytes]
"""SVG files by their path under `art/`, such as `enemies/toffee.svg`."""
MOST_CARRIED_MEGABYTES = 2
MOST_CARRIED = 500
_TINT = re.compile("#[0-9a-f]{6}")


def own_pictures(mods: Sequence[ModPath], report: LoadReport) -> Pictures:
    """Returns as many of the mods' pictures as a recording carries, and warns of the rest."""
    files = {
        name_within(path, mod / ART): path
        for mod in mods
        for path in asset_files(mod / ART)
        if path.suffix == ".svg"
    }
    pictures: dict[str, bytes] = {}
    # A friend misses a slime or a tower more than a piece of scenery.
    for name in sorted(files, key=lambda name: not name.startswith(("enemies/", "towers/"))):
        with suppress(OSError):
            if len(data := read_at_most(files[name], MAX_BYTES)) <= MAX_BYTES:
                pictures[name] = data
        if not fits_a_recording(pictures):
            del pictures[name]
            report.warn_of_file(
                files[name],
                "recordings do not carry this picture or those after it: the limit is "
                f"{MOST_CARRIED} pictures and {MOST_CARRIED_MEGABYTES} MB",
            )
            break
    return pictures


def fits_a_recording(pictures: Pictures) -> bool:
    """Tells whether one recording may carry all of these pictures."""
    if any(len(name) > MOST_NAME_LETTERS for name in pictures):
        return False
    size = sum(map(len, pictures.values()))
    return len(pictures) <= MOST_CARRIED and size <= MOST_CARRIED_MEGABYTES * 1_000_000


def tinted(name: str, tint: str) -> str:
    """Returns the name of a picture in another colour. Whatever draws it passes the name on.

    >>> tinted("drip", "#C8843C"), tinted("drip#c8843c", "#000000")
    ('drip#c8843c', 'drip#000000')
    """
    return untinted(name)[0] + tint.lower()


def untinted(name: str) -> tuple[str, str | None]:
    """Splits a picture's name into that of its file and its tint, if it has one.

    >>> untinted("towers/dart#c8843c/1_head")
    ('towers/dart/1_head', '#c8843c')
    """
    found = _TINT.search(name)
    return (name.replace(found[0], "", 1), found[0]) if found else (name, None)
