"""The screen says coins, XP and perk points, and keeps "level" for a map."""

import ast
import re
from pathlib import Path

import pytest

import game.app
from game.app.screens.bestiary_text import chapters
from game.app.wording import for_the_player
from tests.app.launching import shipped
from tests.app.match.table import Table

RULES_WORDS = re.compile(
    r"\b([TWS]P|(?i:(tower|skill) points?|level[ -]up|top level|gained a level))\b"
)
APP = Path(game.app.__file__).parent


def texts_of(file):
    """The texts in a source file, other than docstrings and what it has reworded."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    unseen = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "for_the_player":
            unseen.update(ast.walk(node))
    return [str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in unseen]


def test_no_screen_is_written_in_the_words_of_the_rules():
    files = [*APP.glob("match/**/*.py"), *APP.glob("screens/**/*.py"), *APP.glob("../view/**/*.py")]
    said = [(file.name, text) for file in files for text in texts_of(file)]
    assert len(said) > 1000 and [each for each in said if RULES_WORDS.search(each[1])] == []


def test_nor_is_the_bestiary_or_any_shipped_blurb():
    tables = [table for table in vars(shipped()).values() if isinstance(table, dict)]
    blurbs = [getattr(entry, "blurb", "") for table in tables for entry in table.values()]
    said = [
        *blurbs,
        *(repr(page) for pages in chapters(shipped()).values() for page in pages),
    ]
    assert len(said) > 100 and [text for text in said if RULES_WORDS.search(text)] == []


@pytest.mark.parametrize(
    ("rules", "screen"),
    [
        ("needs 1 more TP", "needs 1 more coin"),
        ("needs 1,001 more TP", "needs 1,001 more coins"),
        ("needs 2 more SP", "needs 2 more perk points"),
        ("12% more WP, and 40 HP", "12% more XP, and 40 HP"),
        ("the WISP", "the WISP"),
    ],
)
def test_a_sentence_of_the_rules_is_reworded(rules, screen):
    assert for_the_player(rules) == screen


def test_a_refusal_and_the_bar_are_in_the_players_words():
    t = Table()
    t.click("perks")
    t.click("perk:root")
    assert t.sees("Needs 1 more perk point")
    assert [text for text in t.texts() if RULES_WORDS.search(text) or "Level" in text] == []
