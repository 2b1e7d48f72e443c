"""Reads a file of sound recipes."""

from pathlib import Path

from game.content.definitions.sounds import SOUNDS, Recipe, RecipeFile
from game.content.problems import ContentError
from game.content.reading.nodes import Node
from game.content.reading.parsing import parse_file
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.versions import RECIPE_MIGRATIONS, migrated


def read_recipes(path: Path) -> dict[str, Recipe]:
    """A file's recipes by cue. Raises `ContentError`, with the place of each problem."""
    report = LoadReport()
    recipes = recipes_in(parse_file(path), report)
    if report.failed:
        raise ContentError(report.problems)
    return recipes


def recipes_in(document: Node, report: LoadReport) -> dict[str, Recipe]:
    """A parsed file's recipes, of use only if `report` gains no error."""
    rest = migrated(document, SOUNDS, RECIPE_MIGRATIONS, report)
    file = rest and Reader(report).read(RecipeFile, rest, (SOUNDS,))
    return file.sounds if file else {}
