import json

import pygame
import pytest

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
    assert ["idle", "0", "1", "0", "0", "0", "0", "0", "0"] in rows
    assert "flood" not in out
    assert any(row[:3] == ["idle", "loses", "every"] and row[-1] == "MISSED" for row in rows)
    assert pygame.image.load(plot).get_size() == (1600, 900)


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
