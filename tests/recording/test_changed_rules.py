"""Recordings made under other rules, and the kept sample of each version of each format."""

import shutil

import pytest

from game.recording.file import read_recording, read_summary
from game.recording.migrations.recordings import VERSION
from game.recording.progress import Best, Progress
from game.recording.session import Session
from game.recording.verifying import verify
from game.sim.managers.score import ScoreManager
from game.sim.systems import movement, referee
from tests.recording.sample import SAMPLES
from tests.recording.yard import finished, idle, play, start


@pytest.fixture
def slower_slimes(monkeypatch):
    return lambda: monkeypatch.setattr(movement, "TOP_SPEED", 0.5)


def test_a_save_opens_exactly_under_changed_rules_and_says_nothing(slower_slimes):
    session = play(start(), 200)
    recording = session.snapshot(keyframe=True)
    slower_slimes()
    loaded = Session.resume(recording)
    assert loaded.match.hash() == session.match.hash()
    assert not loaded.take_notices()
    assert play(loaded).match.over


def test_a_recording_stopped_between_keyframes_opens_at_its_end_under_changed_rules(slower_slimes):
    session = play(start(), 200)
    recording = session.snapshot()
    slower_slimes()
    loaded = Session.resume(recording)
    assert loaded.match.hash() == session.match.hash()
    assert "differs from the recording" in loaded.take_notices()[0]
    ending = play(loaded, 260).match.hash()
    loaded.seek(201)
    assert play(loaded, 260).match.hash() == ending


def test_a_replay_that_diverges_says_so_once_and_picks_up_at_each_keyframe(slower_slimes):
    recording, ending = finished()
    faithful = Session.watch(recording)
    slower_slimes()
    session, notices = Session.watch(recording), []
    for keyframe in recording.wave_keyframes():
        tick = keyframe.place.tick + 1
        faithful.seek(tick)
        assert idle(session, tick).match.hash() == faithful.match.hash()
        notices += session.take_notices()
    while session.following:
        session.tick()
    assert session.match.hash() == ending
    [notice] = notices + session.take_notices()
    assert "picks up at the next keyframe" in notice


def test_a_replay_skips_to_the_next_keyframe_where_the_rules_now_raise(monkeypatch):
    recording, ending = finished()
    session = Session.watch(recording)
    monkeypatch.setattr(referee, "SpawnPlan", None)
    while session.following:
        session.tick()
    assert session.match.hash() == ending
    assert "TypeError" in session.take_notices()[0]


def test_a_diverged_replay_that_is_taken_over_can_be_rewound_to_its_new_course(slower_slimes):
    recording, _ = finished()
    slower_slimes()
    session = Session.watch(recording)
    session.seek(100)
    session.take_over()
    ending = play(session, 115).match.hash()
    session.seek(105)
    assert play(session, 115).match.hash() == ending


def test_a_failed_verify_names_the_first_tick_and_the_part(monkeypatch):
    recording, _ = finished()
    flush = ScoreManager.flush
    first = []

    def generous(manager, ctx):
        flush(manager, ctx)
        if ctx.tick > 130:
            first.append(ctx.tick)
            ctx.world.ledger.score += 1

    monkeypatch.setattr(ScoreManager, "flush", generous)
    divergence = verify(recording).divergence
    assert (divergence.tick, divergence.parts) == (first[0], ("ledger",))


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_versions_sample_opens_where_it_was_saved_and_plays_to_an_end(version):
    path = SAMPLES / f"version-{version}.slime"
    session, summary = Session.resume(read_recording(path)), read_summary(path)
    world = session.match.world
    assert (session.match.ticks, world.ledger.score) == (summary.ticks, summary.score)
    assert world.towers and world.projectiles and world.pools and world.enemies.behaviors
    assert session.match.content.enemies["drip"].hp == 26
    assert idle(session).match.over


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_versions_sample_can_be_watched_to_where_it_was_saved(version):
    recording = read_recording(SAMPLES / f"version-{version}.slime")
    session = Session.watch(recording)
    while session.following:
        session.tick()
    assert session.match.hash() == Session.resume(recording).match.hash()


def test_the_sample_of_the_progress_file_is_read(tmp_path):
    shutil.copy(SAMPLES / "progress-1.json", tmp_path / "progress.json")
    progress = Progress(tmp_path)
    assert progress.best("meadow", "hard") == Best(True, 2, old_score=9100)
    assert progress.best("meadow") == Best(True, 3, 0, 31, old_score=9100)
    assert not progress.take_notices()
