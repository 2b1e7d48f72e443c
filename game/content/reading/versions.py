"""The `version` key of any file. It is read first, since it says how to read the rest."""

from dataclasses import replace

from game.content.reading.nodes import MapNode, Node
from game.content.reading.report import LoadReport
from game.content.reading.scalars import UnclearError, read_number
from game.content.reading.shapes import Number
from game.content.reading.spelling import fold

CONFIG_VERSION = 1
RECIPES_VERSION = 1
_FROM_ONE = Number(whole=True, least=1)


def without_version(document: Node, newest: int, report: LoadReport) -> Node | None:
    """The rest of a document, or None if it is of a version after `newest`."""
    if not isinstance(document, MapNode):
        return document
    given = [pair for pair in document.pairs if fold(pair.key.text) == "version"]
    for key, value in given:
        if key is not given[0].key:
            report.twice("`version`", given[0].key, key)
        try:
            version = read_number(getattr(value, "text", ""), _FROM_ONE)
        except UnclearError as error:
            report.error(value, f"`version` {error}")
            continue
        if version > newest:
            report.error(
                value,
                f"this file is version {version}, from a newer Slimeline; "
                f"this one reads version {newest}, so update the game",
            )
            return None
    return replace(document, pairs=[pair for pair in document.pairs if pair not in given])
