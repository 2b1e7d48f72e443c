"""The kept config of each version loads, means what it says, and plays, in every release."""

import json
from collections import Counter
from pathlib import Path

import pytest
import yaml

from game.content import paths
from game.content.catalog import CAMPAIGN_TABLES, FOLDERS, TABLES
from game.content.loading import content_to_plain, load_content, load_with_warnings
from game.sim.behaviors import VOCABULARY
from tests.cli.running import run

VERSION_1 = Path(__file__).parent / "samples" / "version-1"
NEW_1_0_0 = Path(__file__).parents[1] / "samples" / "1.0.0" / "new"


def written(path):
    document = yaml.safe_load(path.read_text(encoding="utf-8"))
    return {key: value for key, value in document.items() if key not in ("version", "templates")}


def assert_holds(understood, said, trail):
    """All that was said is there; defaults may have been added."""
    if isinstance(said, dict):
        for key, value in said.items():
            assert_holds(understood[key], value, f"{trail}.{key}")
    elif isinstance(said, list):
        for number, pair in enumerate(zip(understood, said, strict=True)):
            assert_holds(*pair, f"{trail}.{number}")
    else:
        assert understood == said, trail


def test_it_has_no_error_and_is_only_warned_of_the_sound_that_never_played(capsys):
    status, out, _ = run(capsys, "check", VERSION_1)
    assert status == 0 and out.endswith("OK, 1 warning.\n")
    assert "kitchen.yaml:3:3: warning: nothing plays the sound `shot_spoon`" in out


def test_every_value_is_read_as_written():
    understood = content_to_plain(load_content(VOCABULARY, VERSION_1))
    assert_holds(understood["rules"], written(VERSION_1 / "rules.yaml"), "rules")
    for table in TABLES.keys() - CAMPAIGN_TABLES:
        assert_holds(understood, written(VERSION_1 / f"{table}.yaml"), table)
    for folder in FOLDERS:
        [file] = (VERSION_1 / folder).iterdir()
        assert_holds(understood[folder][file.stem], written(file), folder)


def test_the_folder_that_new_wrote_in_1_0_0_means_what_it_meant(monkeypatch):
    assert load_with_warnings(VOCABULARY, NEW_1_0_0).warnings == ()
    monkeypatch.setattr(paths, "CONFIG", NEW_1_0_0)
    meant = json.loads((VERSION_1.parent / "new-1.0.0.json").read_text(encoding="utf-8"))
    del meant["version"]
    assert_holds(content_to_plain(load_content(VOCABULARY)), meant, "content")


def test_what_it_leaves_out_keeps_its_meaning():
    content = load_content(VOCABULARY, VERSION_1)
    gumdrop, skewer = content.enemies["gumdrop"], content.towers["spoon"].rank("skewer")
    assert (gumdrop.speed, gumdrop.radius, gumdrop.mass, gumdrop.lives) == (1.2, 0.25, 1, 1)
    assert (skewer.range, skewer.rate, skewer.damage) == (3, 2, {"thump": 10})
    trifle = content.waves_of("pantry").waves[2].groups[0]
    assert (trifle.count, trifle.interval, trifle.delay, trifle.tier) == (1, 1, 0, 1)


@pytest.mark.parametrize("bot", ["idle", "expert"])
def test_it_plays_to_its_end_with_nothing_shipped(capsys, monkeypatch, tmp_path, bot):
    monkeypatch.setattr(paths, "CONFIG", VERSION_1)
    trace = tmp_path / "trace.jsonl"
    ran = run(capsys, "simulate", "pantry", "--bot", bot, "--lives", 99, "--trace", trace, "--json")
    result = json.loads(ran.out)
    assert (result["outcome"], result["waves_cleared"], result["alive"]) == ("won", 3, 0)
    lines = map(json.loads, trace.read_text().splitlines())
    spawns = (
        line for line in lines if (line["type"], line["outcome"]) == ("SpawnEnemy", "applied")
    )
    kinds = Counter(spawn["payload"]["breed"]["enemy"] for spawn in spawns)
    sent = Counter(gumdrop=10, floss=4, jelly=2, trifle=1, pip=3)
    # The trifle calls for help when it is hurt, and leaves pips when it dies.
    assert kinds == (sent + Counter(gumdrop=2, pip=4) if bot == "expert" else sent)
