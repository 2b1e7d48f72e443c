"""Stars and what they buy, challenges, daily matches, and what a player of 1.0.0 keeps."""

import json
import shutil
from dataclasses import replace

import pytest

from game.recording.file import read_recording, write_recording
from game.recording.progress import Best, Progress, levels_that_open
from game.recording.records import DailyBest
from game.recording.session import Session
from game.recording.shipped import comparison
from game.recording.verifying import verify
from game.sim.commands import Build, GoEndless
from game.sim.queries import offered_towers
from game.sim.setup import Setup, daily_setup
from tests.recording.sample import SAMPLES
from tests.recording.yard import idle
from tests.small_campaign import campaign, campaign_with

DAY = "2027-01-01"


@pytest.fixture(autouse=True)
def small_campaign_is_shipped(monkeypatch):
    digests = {"current": comparison.all_digests(campaign()), "1.0.0": {"level/meadow": ""}}
    monkeypatch.setattr(comparison, "shipped_digests", lambda: digests)


def won(setup=None, content=None, **more):
    session = Session.start(content or campaign(), setup or Setup(**{"campaign": True} | more))
    for column in range(3):
        session.give(Build("dart", (column + 3, 2)))
    assert idle(session).match.outcome == "won"
    return session


def with_three_stars():
    progress = Progress()
    progress.record(won())
    return progress


def test_upgrades_are_bought_with_stars_and_moved_for_free():
    progress, content = with_three_stars(), campaign()
    assert progress.why_not_buy(content, "daze") == "needs Tar first"
    assert all(progress.buy(content, key) for key in ("icicles", "tar", "daze"))
    assert progress.why_not_buy(content, "might") == "needs 5 more stars"
    assert not progress.buy(content, "might")
    assert Progress().equip(content, Setup()).upgrades == ("icicles", "tar", "daze")
    progress.refund(content, "tar")
    assert (Progress().upgrades(content), progress.free_stars(content)) == (("icicles",), 2)
    progress.refund(content)
    assert progress.free_stars(content) == 3


def test_playing_under_a_mod_that_lacks_an_upgrade_does_not_lose_it():
    progress = with_three_stars()
    progress.buy(campaign(), "tar")
    mod = replace(campaign(), upgrades={}, mods=dict.fromkeys(campaign().levels, "bare"))
    assert progress.upgrades(mod) == ()
    progress.refund(mod)
    assert Progress().upgrades(campaign()) == ("tar",)


def test_a_match_with_every_tower_or_with_upgrades_beyond_the_stars_earns_nothing():
    progress = Progress()
    for session, why in ((won(campaign=False), "every tower"), (won(upgrades=("tar",)), "stars")):
        assert progress.record(session, campaign()) is None
        assert why in session.standing.why_no_stars
    assert with_three_stars().record(won(upgrades=("tar",)), campaign()).stars == 3


def test_a_challenge_earns_its_one_star_once_and_does_not_win_the_level():
    progress, session = Progress(), won(challenge="purse")
    assert [progress.record(session, campaign()).new_stars for _ in range(2)] == [1, 0]
    assert Progress().challenges_won(campaign(), "meadow") == ["purse"]
    assert not progress.is_won(campaign(), "meadow")


def test_a_daily_match_keeps_a_best_by_date_and_earns_no_stars():
    progress, setup = Progress(), daily_setup(campaign(), DAY)
    assert progress.record(won(setup._replace(seed=0)), campaign()) is None
    assert progress.daily_best(campaign(), DAY) is None
    session = won(setup)
    assert progress.record(session, campaign()).new_score
    best = DailyBest(True, session.match.world.ledger.score, 1)
    assert Progress().daily_best(campaign(), DAY) == best
    assert progress.total_stars(campaign()) == 0


def test_a_recording_carries_the_setup_and_the_arsenal_and_replays_past_the_victory(tmp_path):
    session = won(level="second", upgrades=("tar",))
    score = session.match.world.ledger.score
    session.give(GoEndless())
    idle(session, session.match.ticks + 120)
    write_recording(tmp_path / "on.slime", session.snapshot(keyframe=True))
    recording = read_recording(tmp_path / "on.slime")
    assert recording.setup == session.setup and verify(recording).divergence is None
    resumed, progress = Session.resume(recording), with_three_stars()
    assert offered_towers(resumed.match.world) == offered_towers(session.match.world)
    assert progress.record(resumed, campaign()).unlocked == ["third"]
    assert progress.best("second") == Best(True, 3, score, resumed.match.world.waves.current)
    assert resumed.match.world.waves.current > 1


def test_a_player_of_1_0_0_keeps_wins_easy_stars_and_scores_apart(tmp_path):
    old = {"meadow": {"easy": {"won": True, "stars": 3, "score": 99_999, "endless_wave": 4}}}
    document = {"format": "slimeline-progress", "version": 1, "data": {"levels": old}}
    (tmp_path / "progress.json").write_text(json.dumps(document))
    progress, session = Progress(tmp_path), won(difficulty="easy")
    assert progress.free_stars(campaign()) == 3 and progress.is_unlocked(campaign(), "second")
    assert progress.record(session, campaign()).new_score
    score = session.match.world.ledger.score
    assert Progress(tmp_path).best("meadow") == Best(True, 3, score, 4, old_score=99_999)


def test_the_sample_of_the_second_version_is_read_whole(tmp_path):
    shutil.copy(SAMPLES / "progress-2.json", tmp_path / "progress.json")
    progress = Progress(tmp_path)
    assert progress.best("meadow") == Best(True, 4, 5200, 12, old_score=9100)
    assert progress.challenges_won(campaign(), "meadow") == ["purse"]
    assert progress.upgrades(campaign()) == ("tar",)
    assert progress.daily_best(campaign(), DAY) == DailyBest(False, 800, 7)
    progress.see_cards(["enemies/drip", "towers/dart"])
    assert Progress(tmp_path).cards_seen == ("towers/dart", "enemies/drip")
    assert not progress.take_notices()


def test_an_old_mods_levels_open_as_they_did_and_hold_up_no_new_one():
    content = campaign_with(
        levels="{tie: {name: T, order: 2, waves: meadow, map: MAP},"
        " late: {name: L, order: 20, waves: meadow, map: MAP}}"
    )
    assert content.campaign() == ["meadow", "second", "tie", "third", "late"]
    assert "meadow" in levels_that_open(content, "tie")
    assert "second" in levels_that_open(content, "third")
    assert "tie" in levels_that_open(content, "late")
