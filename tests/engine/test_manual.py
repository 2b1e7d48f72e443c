"""The example in docs/engine.md runs, and prints what the page says."""

import ast
import re

import game.engine


def test_the_example_runs_on_public_names_alone(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")
    [(example, printed)] = re.findall(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL)
    for node in ast.walk(ast.parse(example)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("game"):
            assert node.module == "game.engine"
            assert {alias.name for alias in node.names} <= set(game.engine.__all__)
    exec(example, {"__name__": "bakery"})
    assert capsys.readouterr().out == printed
