"""`report --against` and `--layout`."""

import json
from pathlib import Path

import pygame
import pytest

from game.content import paths
from game.recording.file import write_recording
from game.sim.commands import Build
from tests.cli.running import run
from tests.recording.yard import CONFIG, start

ONE = "- [{enemy: drip, speed: 2}]\n"
CROWD = "- [{enemy: drip, count: 9, interval: 0, speed: 4, hp: 50}]\n"
LAYOUT = ("report", "--layout", "match.slime")


@pytest.fixture(autouse=True)
def files(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "CONFIG", CONFIG)
    monkeypatch.chdir(tmp_path)
    Path("old/waves").mkdir(parents=True)
    Path("old/waves/meadow.yaml").write_text(ONE + ONE)
    Path("new.yaml").write_text(ONE + CROWD + ONE)
    session = start()
    for cell in ((3, 0), (5, 0)):
        session.give(Build("dart", cell))
    write_recording(Path("match.slime"), session.snapshot())


@pytest.mark.parametrize("old", ["old", "old/waves/meadow.yaml"])
def test_both_versions_are_played_against_a_recordings_towers(capsys, old):
    report = json.loads(run(capsys, *LAYOUT, "--waves", "new.yaml", "--against", old, "--json").out)
    assert report["layout"]["towers"] == 2
    assert [wave["leaks"] for wave in report["waves"]] == [0, 9, 0]
    assert [wave["leaks"] for wave in report["against"]["waves"]] == [0, 0]
    assert report["changes"] == ["same", "harder", "added"]


def test_the_text_shows_a_change_and_a_layout_works_alone(capsys):
    both = run(capsys, *LAYOUT, "--config", "old", "--against", "new.yaml", "--plot", "p.png").out
    assert all(words in both for words in ("nobody shoves", "9 -> 0", "easier", "removed"))
    assert pygame.image.load("p.png").get_size() == (1600, 900)
    alone = run(capsys, *LAYOUT, "--waves", "new.yaml").out
    assert "100%" in alone and "->" not in alone


def test_without_a_layout_the_bots_play_both(capsys):
    options = ("--waves", "new.yaml", "--against", "old", "--seeds", 1, "--bot", "idle")
    status, out, _ = run(capsys, "report", "meadow", *options)
    assert status == 0
    assert "idle: wins 1 of 1, lives lost 2.0 -> 11.0" in out and "1.0 -> 9.0" in out


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("--layout match.slime --seeds 2", 2, "takes no --seeds"),
        ("maze --layout match.slime", 2, "stand on meadow"),
        ("--layout new.yaml", 1, "new.yaml"),
        ("meadow --against gone.yaml", 1, "gone.yaml"),
        ("meadow --against gone", 1, "gone"),
    ],
)
def test_a_mistake_is_named_before_anything_is_played(capsys, line, status, words):
    ran = run(capsys, "report", *line.split())
    assert ran.status == status and words in ran.out + ran.err and "Playing" not in ran.err
