"""Reads a file of sound recipes."""

from game.content.definitions.sounds import SOUNDS, Recipe, RecipeFile
from game.content.mods.packed_path import ModPath
from game.content.reading.nodes import Node
from game.content.reading.parsing import parse_file
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.versions import RECIPE_MIGRATIONS, migrated


def read_recipes(path: ModPath) -> dict[str, Recipe]:
    """Returns a file's recipes by cue. Raises `ContentError`, with each problem's place."""
    report = LoadReport()
    recipes = recipes_in(parse_file(path), report)
    report.raise_errors()
    return recipes


def recipes_in(document: Node, report: LoadReport) -> dict[str, Recipe]:
    """Returns a parsed file's recipes by cue, or none after adding an error to `report`."""
    rest = migrated(document, SOUNDS, RECIPE_MIGRATIONS, report)
    file = rest and Reader(report).read(RecipeFile, rest, (SOUNDS,))
    return file.sounds if file else {}
