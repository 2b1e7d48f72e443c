"""Expands the `~` and `*` that a shell left in the arguments.

click can do so on Windows, but it also reads a folder's brackets as a pattern and `$name` as a
variable, and it misses `--config=~/mod`, which POSIX shells leave alone too.
"""

import glob
import re
import sys
from collections.abc import Iterable
from pathlib import Path

_HOME = re.compile(r"^(--[\w-]+=)?~(?=[/\\]|$)")


def expand_arguments(arguments: Iterable[str]) -> list[str]:
    """Puts the home folder for a leading `~` and, on Windows, the matches for `*` and `?`."""
    words = (word for argument in arguments for word in _unswallowed(argument))
    return [match for word in words for match in _matches(_with_home(word))]


def _unswallowed(argument: str) -> list[str]:
    """Mends a folder with a space and a last backslash, as Tab completes it in PowerShell 5.1.

    That backslash escapes the closing quote, so the quote and the rest of the line join the name.
    """
    folder, quote, rest = argument.partition('"')
    if sys.platform == "win32" and quote and " " in folder and Path(folder).is_dir():
        return [folder, *rest.split()]
    return [argument]


def _with_home(argument: str) -> str:
    return _HOME.sub(lambda found: f"{found[1] or ''}{Path.home()}", argument)


def _matches(argument: str) -> list[str]:
    # Windows allows neither mark in a file's name, so there they can only be wildcards.
    if sys.platform != "win32" or not {"*", "?"} & set(argument):
        return [argument]
    return sorted(glob.glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207
