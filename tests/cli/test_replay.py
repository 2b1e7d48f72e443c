import json

import pytest

import game
from game.recording.file import write_recording
from game.sim.systems import movement
from tests.cli.running import run
from tests.recording.sample import SAMPLES
from tests.recording.yard import finished


@pytest.fixture
def file(tmp_path):
    write_recording(tmp_path / "match.slime", finished()[0])
    return tmp_path / "match.slime"


def test_a_sound_recording_verifies(capsys, file):
    status, out, _ = run(capsys, "replay", file, "--verify", "--json")
    result = json.loads(out)
    assert (status, result["ok"], result["hash"]) == (0, True, finished()[1])
    assert "Verified" in run(capsys, "replay", file, "--verify").out


def test_a_failed_verify_exits_with_1_and_names_the_tick_and_the_part(capsys, file, monkeypatch):
    monkeypatch.setattr(movement, "TOP_SPEED", 0.5)
    status, out, err = run(capsys, "replay", file, "--verify", "--json")
    result = json.loads(out)
    assert (status, result["ok"], result["parts"]) == (1, False, ["enemies"])
    assert f"at tick {result['tick']}, in: enemies" in err and 30 < result["tick"] < 40
    assert result["differences"] == {} and "are the same as when recorded" in err


def test_a_failed_verify_says_that_the_release_differs(capsys, monkeypatch):
    monkeypatch.setattr(movement, "TOP_SPEED", 0.5)
    status, out, err = run(capsys, "replay", SAMPLES / "version-1.slime", "--verify", "--json")
    release = {"recorded": "1.0.0", "current": game.__version__}
    assert (status, json.loads(out)["differences"]) == (1, {"release": release})
    assert "the release (1.0.0 then" in err


@pytest.mark.parametrize("flags", [[], ["--verify"]])
def test_a_cut_file_exits_with_1_and_is_called_cut(capsys, file, flags):
    file.write_bytes(file.read_bytes()[:-1])
    status, _, err = run(capsys, "replay", file, *flags)
    assert status == 1 and f"{file} is cut short" in err


def test_without_verify_the_window_gets_the_match_to_watch(capsys, file, monkeypatch):
    shown = []
    monkeypatch.setattr("game.cli.replay.run_with_shipped_config", shown.append)
    assert run(capsys, "replay", file).status == 0
    assert shown[0].watching and shown[0].match.ticks == 0
