"""Names the files that release 1.0.0 passed over: `mod.yaml` and the campaign's tables.

A mod of that time may hold anything there, so an error in one only warns if the mod can do without.
"""

from dataclasses import replace
from pathlib import PurePath

from game.content.catalog import CAMPAIGN_TABLES
from game.content.mods.packed_path import ModPath, is_file
from game.content.paths import MANIFEST
from game.content.problems import Problem
from game.content.reading.spelling import fold


def may_be_unrelated(file: ModPath) -> bool:
    """Tells whether a file at the top of a mod may have its name by chance.

    A table cannot if its schema lies beside it, since `new` has then written both.
    """
    kind = fold(file.stem)
    has_schema = kind in CAMPAIGN_TABLES and is_file(file.parent / "schemas" / f"{kind}.json")
    return kind in (*CAMPAIGN_TABLES, MANIFEST) and not has_schema


def excused(error: Problem) -> Problem:
    """Returns an error of such a file as the warning that stands for it."""
    is_table = fold(PurePath(error.file).stem) != MANIFEST
    message = "this file is not read: " * is_table + error.message
    return replace(error, severity="warning", message=message)
