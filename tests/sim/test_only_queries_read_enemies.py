"""Code outside `sim` sees the enemies through `game.sim.queries`, and never their columns."""

import ast
from pathlib import Path

import pytest

import game

GAME = Path(game.__file__).parent
STORAGE = ("game.sim.state.enemies", "game.sim.state.enemy_query")


def is_the_table(node):
    is_enemies = isinstance(node, ast.Attribute) and node.attr == "enemies"
    return is_enemies and ast.unparse(node.value).endswith("world")


def only_counts(parent, node):
    """Whether the table is only measured, or tested for being empty."""
    match parent:
        case ast.Call(func=ast.Name(id="len" | "bool")) | ast.UnaryOp(op=ast.Not()):
            return True
    return getattr(parent, "test", None) is node


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [node.module, *(f"{node.module}.{each.name}" for each in node.names)]
    return [each.name for each in node.names] if isinstance(node, ast.Import) else []


def raw_reads(source):
    """The lines that import the enemies' storage, or do more with the table than count it."""
    return [
        node.lineno
        for parent in ast.walk(ast.parse(source))
        for node in ast.iter_child_nodes(parent)
        if (is_the_table(node) and not only_counts(parent, node))
        or any(name in STORAGE for name in imported(node))
    ]


@pytest.mark.parametrize(
    "source",
    [
        "match.world.enemies.hp[0]",
        "enemies = self._world.enemies",
        "draw(world.enemies)",
        "from game.sim.state.enemies import Enemies",
        "from game.sim.state import enemies",
    ],
)
def test_a_raw_read_is_noticed(source):
    assert raw_reads(source) == [1]


def test_no_module_outside_sim_touches_an_enemy_column():
    outside = [path for path in GAME.rglob("*.py") if GAME / "sim" not in path.parents]
    assert outside
    reads = {path: raw_reads(path.read_text(encoding="utf-8")) for path in outside}
    assert {path: lines for path, lines in reads.items() if lines} == {}
