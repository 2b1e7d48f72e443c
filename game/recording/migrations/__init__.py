"""Converts what earlier releases stored into today's formats, as plain data, as it is read.

Each format has one chain of steps. The first step turns version 1 into version 2, the second
turns 2 into 3, and so on, so adding a step is what raises a format's version. A new field with a
default needs no step. A step describes old files, so it imports nothing from today's game.
"""

from collections.abc import Callable, Sequence
from typing import Any

Migration = Callable[[Any], Any]
"""A function that turns plain data of one version into the next. It may change its argument."""


def current_version(chain: Sequence[object]) -> int:
    """The version that a chain of steps leads to."""
    return len(chain) + 1


def migrate(data: Any, version: int, chain: Sequence[Migration]) -> Any:
    """Brings data of `version` up to date. Raises `ValueError` if it is not of that version.

    >>> migrate({"loud": 5}, 1, [lambda old: {"volume": old["loud"] / 10}])
    {'volume': 0.5}
    """
    try:
        for step in chain[version - 1 :]:
            data = step(data)
    except (LookupError, TypeError, AttributeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ValueError(f"it does not fit version {version} of its format: {cause}") from error
    return data
