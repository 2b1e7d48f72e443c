import json
import os

import pygame
import pytest

from game.cli.report_tables import print_campaign
from tests.bots.playing import shipped
from tests.cli.running import run

WAVES = """
first_countdown: 2
countdown: 1
waves:
  - {name: "[bold]Easy", groups: [{enemy: drip, count: 2, speed: 3}]}
  - {name: Wall, groups: [{enemy: zip, count: 25, interval: 0.1, tier: 5, speed: 3}]}
"""


@pytest.fixture
def waves(tmp_path):
    path = tmp_path / "waves.yaml"
    path.write_text(WAVES)
    return str(path)


def test_a_level_gets_win_rate_leaks_and_tp_by_wave_and_its_spikes(capsys, waves, tmp_path):
    plot = tmp_path / "new" / "plot.png"
    options = ("--waves", waves, "--seeds", "2", "--plot", str(plot), "--json")
    status, out, err = run(capsys, "report", "meadow", *options)
    report = json.loads(out)
    assert status == 0
    assert "Playing 6 matches" in err
    assert list(report["bots"]) == ["idle", "novice", "expert"]
    idle = report["bots"]["idle"]
    assert (idle["win_rate"], idle["leaks"][0], len(idle["tp"])) == (0, 2, 2)
    assert {spike["wave"] for spike in report["spikes"]} == {2}
    picture = pygame.image.load(plot)
    assert picture.get_size() == (1600, 900)
    assert pygame.mask.from_threshold(picture, "#ff6b7a", (2, 2, 2)).count() > 1000


def test_the_text_names_the_spike_and_keeps_a_users_words_as_they_are(capsys, waves):
    status, out, _ = run(capsys, "report", "--waves", waves, "--seeds", "1", "--bot", "IDLE")
    assert status == 0
    assert "[bold]Easy" in out
    assert "0 of 1 (0%)" in out
    assert "Spike: wave 2 has" in out


def test_the_campaign_gets_a_table_with_each_target_met_or_missed(capsys, tmp_path):
    (tmp_path / "waves").mkdir()
    (tmp_path / "waves/forks.yaml").write_text("- [{enemy: zip}]")
    plot = tmp_path / "campaign.png"
    options = ("--seeds", "1", "--bot", "idle", "--config", str(tmp_path), "--plot", str(plot))
    status, out, _ = run(capsys, "report", *options)
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["idle", *(str(int(key == "forks")) for key in shipped().campaign())] in rows
    assert "flood" not in out.split()
    assert any(row[:3] == ["idle", "loses", "every"] and row[-1] == "MISSED" for row in rows)
    assert pygame.image.load(plot).get_size() == (1600, 900)


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A config whose campaign is two levels of one short wave, played without a pool."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    for folder in ("levels", "waves"):
        (tmp_path / folder).mkdir()
    (tmp_path / "waves/short.yaml").write_text("- [{enemy: drip, count: 3, interval: 0.2}]")
    ground = "|\n  ............\n  A##########*\n  ............"
    for order, key in enumerate(shipped().campaign(), 1):
        place = order if order <= 2 else "null"
        level = f"name: Lane\norder: {place}\nwaves: short\ntp: 150\nmap: {ground}\n"
        (tmp_path / f"levels/{key}.yaml").write_text(level)
    return "--config", str(tmp_path)


def test_controls_add_their_wins_and_targets_on_the_seeds_asked_for(capsys, tiny):
    options = (*tiny, "--controls", "--bot", "idle", "--seeds", "2", "--first-seed", "7")
    status, out, _ = run(capsys, "report", *options, "--json")
    report, (one, other) = json.loads(out), shipped().campaign()[:2]
    assert (status, report["first_seed"]) == (0, 7)
    assert list(report["levels"][one]) == ["idle", "novice", "expert"]
    assert report["controls"]["circle"] == {one: 2, other: 2}
    assert report["controls"]["order"] == {other: 2}
    assert [(target["measured"], target["met"]) for target in report["targets"][-4:]] == [
        *[("4 of 4", False)] * 3,
        (f"2 of 2, with that of {one}", False),
    ]
    print_campaign(report)
    text = capsys.readouterr().out
    assert "seeds 7 to 8" in text
    assert "Every order of purchases played seed 7" in text
    assert ["control:", "order", "-", "2"] in [line.split() for line in text.splitlines()]


def test_one_level_gets_every_control_but_the_order(capsys, tiny):
    status, out, _ = run(capsys, "report", "meadow", *tiny, "--controls", "--seeds", "1")
    assert (status, out.count("wins at most a third")) == (0, 3)
    assert "order of purchases" not in out


def test_no_bot_is_left_with_nothing_but_walls(capsys, tiny):
    report = json.loads(run(capsys, "report", *tiny, "--seeds", "1", "--json").out)
    assert {"only:piston", "only:wall"} & set(report["levels"]["meadow"]) == {"only:piston"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("meadwo",), "meadow"),
        (("--bot", "genius"), "choose from idle"),
        (("--difficulty", "brutal"), "choose from easy"),
        (("--seeds", "0"), "--seeds"),
        (("--plot", "waves.yaml"), "ends in .png"),
    ],
)
def test_bad_usage_is_refused_before_any_match(capsys, arguments, words):
    status, _, err = run(capsys, "report", *arguments)
    assert status == 2
    assert words in err
    assert "Playing" not in err
