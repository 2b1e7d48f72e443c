"""Reads a file's `version`, and brings an older file up to date through its chain of migrations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from game.content.reading.nodes import MapNode, Node, as_plain, from_plain
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold

Migration = Callable[[Any, str], Any]
"""Takes one file's plain data and its kind, such as `enemies`, and returns the next version's."""
CONFIG_MIGRATIONS: tuple[Migration, ...] = ()
"""The first step leads from version 1 to 2. A new key with a default needs no step."""
RECIPE_MIGRATIONS: tuple[Migration, ...] = ()
CONFIG_VERSION = len(CONFIG_MIGRATIONS) + 1
_Version = Annotated[int, Field(ge=1)]


def migrated(
    document: Node, kind: str, migrations: Sequence[Migration], report: LoadReport
) -> Node | None:
    """Returns the document in today's format and without its `version`, or None if it is newer.

    Plain data has no places, so the problems of a file that was migrated point at its start.
    """
    version, newest = 1, len(migrations) + 1
    if isinstance(document, MapNode):
        given = [pair for pair in document.pairs if fold(pair.key.text) == "version"]
        for key, value in given:
            if key is not given[0].key:
                report.twice("`version`", given[0].key, key)
            version = Reader(report).read(_Version, value, ("version",)) or newest
            if version > newest:
                report.error(
                    value,
                    f"this file is version {version}, from a newer Slimeline; "
                    f"this one reads version {newest}, so update the game",
                )
                return None
        document = replace(document, pairs=[pair for pair in document.pairs if pair not in given])
    for migration in migrations[version - 1 :]:
        document = from_plain(migration(as_plain(document), kind), document)
    return document
