"""The example mod is the one that its page builds, and it packs and plays."""

import json
import re
from pathlib import Path

from tests.cli.running import run
from tests.content.test_docs import PAGES, blocks

EXAMPLE = Path(__file__).parents[2] / "examples" / "sweet-shop"


def test_the_page_builds_the_example():
    named = (text.split("\n", 1) for _, text in blocks(PAGES["mods.md"], "yaml|xml"))
    on_the_page = {re.search(r"\S+\.\w+", first)[0]: rest for first, rest in named}
    files = (path for path in EXAMPLE.rglob("*") if path.is_file())
    assert on_the_page == {p.relative_to(EXAMPLE).as_posix(): p.read_text("utf-8") for p in files}


def test_the_example_packs_with_no_warning_and_its_zip_plays(capsys, tmp_path):
    packed = json.loads(run(capsys, "pack", EXAMPLE, tmp_path / "s.zip", "--json").out)
    assert (packed["problems"], packed["left_out"]) == ([], [])
    options = "--config", tmp_path / "s.zip", "--bot", "only:sprinkler", "--stop-at", 1200
    assert json.loads(run(capsys, "simulate", "sweet_lane", *options, "--json").out)["killed"] > 0
