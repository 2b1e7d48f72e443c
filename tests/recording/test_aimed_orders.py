"""Orders with a direction are saved, replayed and copied, however a script writes them."""

import math

import pytest

from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.recording.tower_copying import copy_towers_and_perks
from game.recording.verifying import verify
from game.sim.commands import Build, Cast, SetLock, Turn
from game.sim.setup import Setup
from tests.recording.yard import idle
from tests.sim.crowd.scene import crowd_content, scene

WAVES = "{first_countdown: 0, waves: [[{enemy: drip, count: 6, formation: wedge}]]}"


@pytest.mark.parametrize("way", [-1, 0.5, 1j, math.nan, complex(1, math.inf), 1.7e308 * (1 + 1j)])
def test_any_direction_leaves_a_save_that_opens_and_a_replay_that_agrees(way, tmp_path):
    session = Session.start(crowd_content(waves=WAVES), Setup())
    session.give(Build("piston", (1, 0)))
    idle(session, 20)
    for order in (Turn(1, way), Build("dam", (4, 2), way), Cast("shove", 1 + 2j, way)):
        session.give(order)
    session.give(Cast("smite", way))
    idle(session, 25)
    write_recording(tmp_path / "save.slime", session.snapshot(keyframe=True))
    recording = read_recording(tmp_path / "save.slime")
    assert Session.resume(recording).match.hash() == session.match.hash()
    verdict = verify(recording)
    assert (verdict.divergence, verdict.match.hash()) == (None, session.match.hash())


def test_towers_are_copied_with_their_facing_and_their_lock():
    old, new = scene(), scene()
    new.device("piston", (5, 0), 1j)
    old.device("piston", (5, 0), 1 + 2j), old.device("dam", (8, 2), -1j)
    old.give(SetLock(old.build("dart", (9, 0)).id, True))
    copy_towers_and_perks(old.world, new)
    assert [(t.kind, t.aim, t.locked) for t in new.world.towers.values()] == [
        (t.kind, pytest.approx(t.aim), t.locked) for t in old.world.towers.values()
    ]
