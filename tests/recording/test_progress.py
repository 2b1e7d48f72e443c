import errno
import os

import pytest

from game.control.save_service import SaveService
from game.recording.progress import Award, Best, Progress
from game.recording.session import Session
from game.sim.commands import Build, CallWave, GrantResource
from tests.recording.yard import content, idle, start

pytestmark = pytest.mark.usefixtures("yard_is_shipped")


def won(towers=12, **setup):
    session = start(**setup)
    session.give(GrantResource("TP", 1000))
    for column in range(towers):
        session.give(Build("dart", (column, 0)))
    assert idle(session).match.outcome == "won"
    return session


def test_a_victory_earns_stars_and_opens_the_next_level():
    progress, session = Progress(), won()
    assert progress.is_unlocked(content(), "meadow")
    assert not progress.is_unlocked(content(), "maze")
    assert progress.record(session) == Award(3, True, False, ["maze"], new_stars=3)
    assert progress.record(session) == Award(3, False, False, [])
    later = Progress()
    assert later.best("meadow", "normal") == Best(True, 3, session.match.world.ledger.score)
    assert later.best("meadow", "hard") == Best()
    assert later.is_unlocked(content(), "maze") and later.total_stars(content()) == 3


def test_a_worse_result_replaces_nothing():
    progress = Progress()
    progress.record(won())
    best = progress.best("meadow")
    assert progress.record(won(towers=0)) == Award(1, False, False, [])
    assert Progress().best("meadow") == best


def test_an_unfinished_match_earns_nothing():
    progress = Progress()
    assert progress.record(idle(start(), 100)) == Award(0, False, False, [])
    assert progress.best("meadow") == Best()


def test_an_endless_match_keeps_the_latest_wave_reached():
    progress, session = Progress(), idle(start(endless=True))
    assert progress.record(session).new_wave
    assert progress.best("meadow") == Best(endless_wave=session.match.world.waves.current)
    assert session.match.world.waves.current > 3


@pytest.mark.parametrize("setup", [{"wave": 3}, {"lives": 999}])
def test_a_match_that_was_made_easier_earns_nothing(setup):
    assert Progress().record(won(**setup)) is None


def test_a_sandbox_earns_nothing():
    session = start(sandbox=True, endless=True)
    session.give(CallWave(wave=50))
    assert Progress().record(idle(session, 5)) is None


def test_practice_earns_nothing_after_a_save_either():
    session = won()
    session.seek(100)
    session.take_over()
    loaded = idle(Session.resume(session.snapshot()))
    assert loaded.match.outcome == "won" and Progress().record(loaded) is None


def test_two_running_copies_keep_each_others_victories():
    one, other = Progress(), Progress()
    one.record(won())
    other.record(won(level="maze"))
    assert Progress().best("meadow").won and Progress().best("maze").won


@pytest.mark.parametrize("then", ["quits", "wins again"])
def test_a_win_that_could_not_be_written_is_written_once_the_disk_is_well(monkeypatch, then):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    saves = SaveService()
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        saves.finish(won(), content())
    assert saves.progress.best("meadow").won and not Progress().best("meadow").won
    if then == "quits":
        saves.flush()
    else:
        saves.finish(won(), content())
    assert Progress().best("meadow").stars == 3
