"""A replay that is exact says nothing. One that is not says how its environment differs."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from game.recording import environment, playhead, recording
from game.recording.environment import current_environment
from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.recording.verifying import verify
from game.sim.commands import ApplyStatus, Move, Steer
from game.sim.systems import movement
from tests.recording.yard import ROOT, content, idle, play, start

HERE = current_environment()


def played(session_of, until, **changes):
    """A recording that was played until a tick in an environment with these changes."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (environment, playhead, recording):
            patch.setattr(module, "current_environment", lambda: HERE._replace(**changes))
        return play(session_of(), until).snapshot(keyframe=True)


def notices_on_watching(recorded):
    return idle(Session.watch(recorded), recorded.end.tick).take_notices()


def test_an_exact_replay_from_elsewhere_says_nothing():
    assert notices_on_watching(played(start, 80, release="0.9", platform="plan9 mips")) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"release": "0.9"}, f"recorded: the release (0.9 then, {HERE.release} now)."),
        ({"platform": "plan9\x1b mips"}, "recorded: the platform (plan9\\x1b mips then"),
        ({"pymunk": "6.0"}, "recorded: pymunk (6.0 then"),
        ({"cpu_features": f"{HERE.cpu_features} WARP"}, "recorded: the CPU's features (WARP)."),
        ({}, "are the same as when recorded."),
    ],
)
def test_a_replay_that_diverges_says_what_differs(monkeypatch, changes, words):
    recorded = played(start, 80, **changes)
    monkeypatch.setattr(movement, "TOP_SPEED", 0.5)
    [notice] = notices_on_watching(recorded)
    assert words in notice
    assert verify(recorded).divergence.environment.differences().keys() == changes.keys()


def test_a_divergence_names_the_environment_of_its_own_stretch(tmp_path, monkeypatch):
    first = played(start, 80, release="0.9")
    second = played(lambda: Session.resume(first), 120, platform="plan9 mips")
    write_recording(tmp_path / "both.slime", second)
    both = read_recording(tmp_path / "both.slime")
    monkeypatch.setattr(movement, "TOP_SPEED", 0.5)
    for tick, named, unnamed in ((79, "release", "platform"), (119, "platform", "release")):
        session = Session.watch(both)
        session.seek(tick)
        [notice] = session.take_notices()
        assert named in notice and unnamed not in notice


def test_cutting_off_a_stretch_forgets_its_environment():
    first = played(start, 80, release="0.9")
    session = Session.resume(played(lambda: Session.resume(first), 120, release="0.10"))
    session.seek(60)
    session.take_over()
    stretches = play(session, 70).snapshot().stretches
    assert [each.environment.release for each in stretches] == ["0.9", HERE.release]


@pytest.mark.parametrize(
    "command",
    [
        lambda ids: Move(ids, (0.5j,)),
        lambda ids: Steer(ids, None, 1),
        lambda ids: ApplyStatus(ids, next(iter(content().statuses))),
    ],
    ids=["push", "steering", "status"],
)
def test_an_effect_that_shows_only_later_is_found_at_its_tick(command):
    session = Session.watch(idle(start(), 90).snapshot())
    match = idle(session, 70).match
    # Queued past the inputs, it stands for a rule that the recording did not have.
    match.ctx.queue(command((min(match.world.enemies.row_of),)))
    [notice] = idle(session, 80).take_notices()
    assert "at tick 70, in: enemies" in notice


def test_the_features_that_numpy_is_told_not_to_use_are_not_recorded():
    if not (found := np.show_config("dicts")["SIMD Extensions"].get("found")):
        pytest.skip("numpy has no optional kernels for this CPU")
    script = (
        "from game.recording.environment import current_environment as here; "
        "import json; print(json.dumps(here().cpu_features.split()))"
    )
    variables = os.environ | {"NPY_DISABLE_CPU_FEATURES": found[-1]}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=variables)
    assert set(HERE.cpu_features.split()) - set(json.loads(printed)) == {found[-1]}
