"""A loaded match goes on exactly like the one that was saved."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.recording.file import read_recording, write_recording
from game.recording.library import Library
from game.recording.session import Session
from game.recording.verifying import verify
from game.sim.breeds import Breed
from game.sim.commands import Build, CallWave, Damage, SpawnEnemy
from tests.recording.yard import ROOT, finished, idle, play, start

_LOADER = """
import sys
from pathlib import Path
from game.recording.file import read_recording
from game.recording.session import Session
from tests.recording.yard import play
for line in sys.stdin:
    print(play(Session.resume(read_recording(Path(line.strip())))).match.hash(), flush=True)
"""


@contextmanager
def other_process():
    """Gives a function from a save to the hash that it ends with over there."""
    with subprocess.Popen(
        [sys.executable, "-c", _LOADER],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "77"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def finish(path):
            print(path, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield finish


def reopened(session, tmp_path, keyframe=True):
    write_recording(tmp_path / "save.slime", session.snapshot(keyframe))
    return Session.resume(read_recording(tmp_path / "save.slime"))


def test_a_match_loaded_in_another_process_ends_like_the_one_that_went_on(tmp_path):
    with other_process() as finish:

        @settings(max_examples=20)
        @given(
            seed=st.integers(0, 10**6),
            level=st.sampled_from(["meadow", "maze"]),
            difficulty=st.sampled_from(["normal", "hard"]),
            tick=st.integers(0, 60).map(lambda n: n * 37 % 401),
            keyframe=st.booleans(),
        )
        def check(seed, level, difficulty, tick, keyframe):
            session = play(start(seed=seed, level=level, difficulty=difficulty), tick)
            write_recording(tmp_path / "save.slime", session.snapshot(keyframe))
            assert finish(tmp_path / "save.slime") == play(session).match.hash()

        check()


@pytest.mark.parametrize("offset", [-1, 0, 1, 2])
def test_saving_around_a_waves_first_tick_skips_nothing(tmp_path, offset):
    whole = idle(start())
    session = idle(start(), whole.wave_starts[1].tick + offset)
    loaded = idle(reopened(session, tmp_path))
    assert loaded.match.hash() == idle(session).match.hash()
    assert loaded.wave_starts == whole.wave_starts
    assert loaded.match.world.ledger.spawned == whole.match.world.ledger.spawned == 21


def test_a_save_keeps_all_that_is_in_flight(tmp_path):
    def busy(match):
        world = match.world
        counters = world.enemies.generation[world.enemies.alive].any()
        statuses = world.enemies.stacks.any()
        return all((world.projectiles, world.pools, match.ctx.timers.held, counters, statuses))

    session = start()
    for cell, tower in enumerate(["cannon", "frost", "cannon", "dart"], 2):
        session.give(Build(tower, (cell, 0)))
    while not busy(session.match):
        assert not session.match.over
        session.tick()
    loaded = reopened(session, tmp_path)
    assert busy(loaded.match)
    assert loaded.match.state() == session.match.state()
    assert idle(loaded).match.hash() == idle(session).match.hash()


def test_a_save_keeps_a_cascade_that_is_being_carried(tmp_path):
    session = start()
    for place in range(24):
        session.give(SpawnEnemy(Breed("popper"), complex(1 + place / 4, 1.5)))
    session.give(Damage((min(session.match.world.enemies.row_of),), (), lethal=True))
    loaded = reopened(session, tmp_path)
    assert loaded.match.engine.waiting()
    assert idle(loaded, 20).match.hash() == idle(session, 20).match.hash()
    assert loaded.match.world.ledger.killed == 24


def test_writing_a_recording_does_not_change_the_match(tmp_path):
    _, undisturbed = finished()
    session = play(start(), 200)
    loaded = reopened(session, tmp_path, keyframe=False)
    assert play(session).match.hash() == play(loaded).match.hash() == undisturbed


def test_autosaving_does_not_change_the_match():
    session, library = start(), Library()
    library.autosave(session)
    assert play(session).match.hash() == finished()[1]
    library.wait()


def test_a_loaded_match_keeps_its_whole_past(tmp_path):
    session = play(start(), 150)
    loaded = play(reopened(session, tmp_path))
    verdict = verify(loaded.snapshot())
    assert verdict.divergence is None
    assert verdict.match.hash() == loaded.match.hash()
    assert (loaded.commands_per_tick == play(session).commands_per_tick).all()


def test_saving_inside_a_tick_finishes_it_and_keeps_the_inputs_given_there(tmp_path):
    session = idle(start(), 10)
    session.step()
    session.give(Build("dart", (2, 0)))
    session.give(CallWave())
    loaded = reopened(session, tmp_path)
    assert loaded.match.ticks == 11
    assert len(loaded.match.world.towers) == 1
    assert idle(loaded).match.hash() == idle(session).match.hash()


def test_a_match_saved_while_rewound_opens_there_with_its_future(tmp_path):
    session = play(start(), 250)
    at_the_end = session.match.hash()
    session.seek(100)
    loaded = reopened(session, tmp_path)
    assert (loaded.match.hash(), loaded.length) == (session.match.hash(), 250)
    assert idle(loaded, 250).match.hash() == at_the_end
