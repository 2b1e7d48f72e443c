"""The files that release 1.0.0 stored open whole, and play on under today's rules."""

import json
import shutil
from dataclasses import asdict
from functools import cache

import pytest

from game.app.settings import Settings
from game.recording.container import read_blocks
from game.recording.environment import current_environment
from game.recording.file import read_recording, read_summary, write_recording
from game.recording.library import Library
from game.recording.migrations.recordings import VERSION
from game.recording.migrations.settings import SETTINGS_MIGRATIONS
from game.recording.progress import Progress
from game.recording.session import Session
from game.recording.store import Store
from game.sim.queries import enemy_facts
from game.sim.systems import movement
from tests.recording.yard import ROOT, idle

SAMPLES = ROOT / "tests" / "samples" / "1.0.0"
FOUND = json.loads((SAMPLES / "saves.json").read_text("utf-8"))
SUMMARY = FOUND["boss"]["summary"].keys()


@cache
def sample(name):
    return read_recording(SAMPLES / f"{name}.slime")


@pytest.fixture(params=["today's rules", "changed rules"])
def any_rules(request, monkeypatch):
    if request.param == "changed rules":
        monkeypatch.setattr(movement, "TOP_SPEED", 0.5)


def facts(match):
    """What `saves.json` lists of a match."""
    world = match.world
    enemies = [enemy_facts(world, entity) for entity in sorted(world.enemies.row_of)]
    return {
        "summary": {key: value for key, value in match.summary().items() if key in SUMMARY},
        "tp": world.ledger.tp,
        "sp": world.ledger.sp,
        "perks": world.ledger.perks,
        "towers": [[t.kind, t.rank, *t.cell, t.kills] for t in world.towers.values()],
        "enemies": [
            [e.breed.enemy, *(round(x, 3) for x in (e.hp, e.position.real, e.position.imag))]
            for e in enemies
        ],
        "pools": [pool.kind for pool in world.pools.values()],
        "shots": len(world.projectiles),
        "animations": len(world.animations),
    }


def assert_accounted_for(match):
    counts = match.summary()
    assert counts["spawned"] == sum(counts[key] for key in ("killed", "leaked", "removed", "alive"))


@pytest.mark.parametrize("name", FOUND)
@pytest.mark.usefixtures("any_rules")
def test_a_save_opens_in_the_state_that_was_saved(name):
    assert facts(Session.resume(sample(name)).match) == FOUND[name]
    summary = read_summary(SAMPLES / f"{name}.slime")
    assert (summary.ticks, summary.score) == (
        sample(name).end.tick,
        FOUND[name]["summary"]["score"],
    )


@pytest.mark.parametrize("name", ["boss", "maze", "reloaded", "stopped"])
def test_a_save_plays_on_with_every_enemy_accounted_for(name):
    session, saved = Session.resume(sample(name)), FOUND[name]["summary"]
    for tick in range(saved["ticks"], saved["ticks"] + 301, 30):
        assert_accounted_for(idle(session, tick).match)
    assert session.match.world.ledger.killed > saved["killed"]


def test_a_save_in_the_last_wave_is_played_to_victory():
    match = idle(Session.resume(sample("last-wave")), 15_000).match
    assert match.outcome == "won"
    assert_accounted_for(match)


def test_a_boss_keeps_the_counters_of_its_renamed_behaviour():
    [behaviors] = Session.resume(sample("boss")).match.state()["enemies"]["behaviors"].values()
    assert dict(behaviors)["BossPhase"]["entered"] == 1


def test_an_old_saves_content_counts_as_unchanged_when_it_is_reloaded():
    session = Session.resume(sample("reloaded"))
    assert not session.reload(session.match.content)


@pytest.mark.parametrize(
    ("name", "start"), [("boss", 0), ("reloaded", 0), ("stopped", 1400), ("won", 12_300)]
)
@pytest.mark.usefixtures("any_rules")
def test_a_replay_is_watched_to_its_recorded_end_and_any_notice_names_the_release(name, start):
    session = Session.watch(sample(name))
    session.seek(start)
    while session.following:
        session.tick()
    assert facts(session.match) == FOUND[name]
    notices = session.take_notices()
    assert len(notices) <= 1 and all("the release (1.0.0 then" in each for each in notices)


@pytest.mark.parametrize("name", ["maze", "won"])
@pytest.mark.usefixtures("any_rules")
def test_a_replay_can_be_sought_to_every_wave(name):
    session = Session.watch(sample(name))
    for wave, tick in reversed(session.wave_starts):
        session.seek(tick + 2)
        assert (session.match.world.waves.current, session.match.ticks) == (wave, tick + 2)
        assert_accounted_for(session.match)


@pytest.mark.usefixtures("any_rules")
def test_a_save_that_is_played_on_and_saved_again_keeps_its_old_stretch(tmp_path):
    old, path = sample("reloaded"), tmp_path / "again.slime"
    session = idle(Session.resume(old), old.end.tick + 60)
    write_recording(path, session.snapshot(keyframe=True))
    assert read_blocks(path)[0].version == VERSION
    again = read_recording(path)
    assert [each.environment.release for each in again.stretches] == [
        "1.0.0",
        current_environment().release,
    ]
    for before, after in zip(old.keyframes, again.keyframes, strict=False):
        assert (after.state.packed, after.state.version) == (before.state.packed, 1)

    loaded = Session.resume(again)
    assert loaded.match.hash() == session.match.hash()
    loaded.seek(old.end.tick + 30)
    assert not idle(loaded, session.match.ticks).take_notices()

    loaded.seek(700)
    assert (loaded.match.ticks, loaded.match.world.waves.current) == (700, 2)
    loaded.retry(1)
    ending = idle(loaded, 200).match.hash()
    write_recording(path, loaded.snapshot())
    assert Session.resume(read_recording(path)).match.hash() == ending


def test_an_old_keyframe_is_still_migrated_after_it_is_saved_again(tmp_path):
    write_recording(tmp_path / "again.slime", Session.resume(sample("boss")).snapshot())
    match = Session.resume(read_recording(tmp_path / "again.slime")).match
    assert match.hash() == Session.resume(sample("boss")).match.hash()


def test_continue_finds_an_old_save_and_says_nothing(tmp_path):
    (tmp_path / "saves").mkdir()
    shutil.copy(SAMPLES / "maze.slime", tmp_path / "saves" / "000001-abcd.slime")
    library = Library(tmp_path)
    assert library.latest().summary.level == "pasture"
    session = library.resume()
    assert facts(session.match) == FOUND["maze"]
    assert not library.take_notices() and not session.take_notices()


def test_progress_is_read_whole(tmp_path):
    stored = json.loads(
        shutil.copy(SAMPLES / "progress.json", tmp_path / "progress.json").read_bytes()
    )
    progress = Progress(tmp_path)
    for difficulty, best in stored["data"]["levels"]["meadow"].items():
        best["old_score"] = best.pop("score")
        assert asdict(progress.best("meadow", difficulty)).items() >= best.items()
    assert not progress.take_notices()


def test_settings_are_read_whole(tmp_path):
    path = shutil.copy(SAMPLES / "settings.json", tmp_path / "settings.json")
    store = Store(path, Settings, SETTINGS_MIGRATIONS)
    assert asdict(store.value).items() >= json.loads(path.read_bytes())["data"].items()
    assert not store.take_notices()
