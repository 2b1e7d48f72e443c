"""Every YAML example in the docs loads, and the guide works as written."""

import re
import shlex
from pathlib import Path
from textwrap import dedent

import pytest

from game.content.checks.files import check_path
from game.sim.behaviors import VOCABULARY
from tests.cli.running import run

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}


def blocks(text, language):
    found = re.findall(rf"(?ms)^ *```({language})\n(.*?)^ *```", text)
    return [(kind, dedent(body)) for kind, body in found]


def write_example(folder, text):
    """A first line such as `# waves/lane.yaml` says where the example goes."""
    named = re.match(r"# (\S+\.yaml)\n", text)
    path = folder / (named[1] if named else "example.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "```yaml" in text])
def test_every_yaml_example_loads_without_a_warning(page, tmp_path):
    examples = [text for _, text in blocks(PAGES[page], "yaml")]
    for text in examples:
        write_example(tmp_path, text)
    for text in examples:
        problems = check_path(write_example(tmp_path, text), VOCABULARY).problems
        assert list(map(str, problems)) == [], text


def test_your_first_wave_in_two_minutes(tmp_path, monkeypatch, capsys):
    guide = PAGES["waves.md"].split("## Your first wave in two minutes")[1].split("\n## ")[0]
    monkeypatch.chdir(tmp_path)
    printed = {}
    for language, text in blocks(guide, "sh|yaml"):
        if language == "yaml":
            write_example(tmp_path / "my-mod", text)
            continue
        _, command, *arguments = shlex.split(text)
        unattended = {"play": ["--frames", 3], "simulate": ["--json"]}.get(command, [])
        status, printed[command], errors = run(capsys, command, *arguments, *unattended)
        assert status == 0, errors
    assert list(printed) == ["new", "check", "play", "simulate"]
    assert printed["check"] == "OK, 1 wave, 9 spawns.\n"
    assert '"outcome": "won"' in printed["simulate"]
