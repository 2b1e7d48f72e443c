import json
from collections import Counter

import pytest

from game.content import paths
from game.recording.file import read_recording, write_recording
from game.sim.systems import referee
from tests.cli.running import run
from tests.recording.yard import CONFIG, start

TRACE_KEYS = {"id", "tick", "phase", "event_wave", "kind", "type", "origin", "handler"}
TRACE_KEYS |= {"cause", "outcome", "reason", "payload", "result"}


@pytest.fixture(autouse=True)
def small_config(monkeypatch):
    monkeypatch.setattr(paths, "CONFIG", CONFIG)


@pytest.fixture
def simulate(capsys):
    def result(*arguments):
        status, out, _ = run(capsys, "simulate", "--json", *arguments)
        assert status == 0
        return json.loads(out)

    return result


def test_the_defaults_are_meadow_seed_1_and_the_expert(simulate, home):
    result = simulate()
    assert result["outcome"] == "won"
    assert result == simulate("Meadow", "--seed", 1, "--bot", "expert", "--difficulty", "Normal")
    assert not home.exists()


def test_each_option_changes_the_match(simulate):
    options = [["maze"], ["--seed", 2], ["--difficulty", "hard"], ["--wave", 2], ["--lives", 5]]
    options += [["--bot", "idle"], ["--bot", "only:frost"], []]
    hashes = {simulate("--stop-at", 40, *each)["hash"] for each in options}
    assert len(hashes) == len(options)


def test_an_endless_match_goes_past_the_last_wave_and_a_defeat_exits_with_0(simulate):
    result = simulate("--endless", "--bot", "idle", "--lives", 40)
    assert result["outcome"] == "lost" and result["waves_cleared"] > 3


def test_the_readable_result_has_the_outcome_and_the_rate(capsys):
    status, out, err = run(capsys, "simulate", "--stop-at", 90)
    assert (status, err) == (0, "")
    assert "Yard (normal, seed 1): stopped at 0:03, tick 90" in out and "ticks a second" in out


@pytest.mark.parametrize("tick", [0, 31, 100])
def test_stopping_recording_and_loading_changes_nothing(simulate, tmp_path, tick):
    file = tmp_path / "new folder" / "match.slime"
    stopped = simulate("--stop-at", tick, "--record", file)
    assert (stopped["outcome"], stopped["ticks"]) == ("stopped", tick)
    assert stopped == simulate("--stop-at", tick) == simulate("--load", file, "--stop-at", tick)
    assert simulate("--load", file, "--stop-at", 120)["ticks"] == 120
    assert simulate("--load", file, "--record", file) == simulate() == simulate("--load", file)


def test_stopping_before_a_loaded_matchs_end_rewinds_it(simulate, tmp_path):
    simulate("--record", file := tmp_path / "match.slime")
    assert simulate("--load", file, "--stop-at", 77) == simulate("--stop-at", 77)


def test_a_recording_opens_after_its_yaml_is_gone(simulate, tmp_path, monkeypatch):
    waves, file = tmp_path / "mine.yaml", tmp_path / "match.slime"
    waves.write_text("first_countdown: 1\nwaves: [groups: [{enemy: wisp, count: 2}]]")
    whole = simulate("--waves", waves)
    simulate("--waves", waves, "--stop-at", 20, "--record", file)
    assert simulate("meadow", "--waves", waves, "--seed", 1, "--load", file) == whole
    waves.unlink()
    monkeypatch.setattr(paths, "CONFIG", tmp_path / "gone")
    assert simulate("--load", file) == whole and whole["spawned"] == 2


def test_other_waves_given_with_a_load_apply_from_there_on(capsys, simulate, tmp_path):
    waves, file = tmp_path / "mine.yaml", tmp_path / "match.slime"
    waves.write_text("waves: [groups: [{enemy: wisp, count: 2}]]")
    simulate("--stop-at", 5, "--bot", "idle", "--record", file)
    _, out, err = run(capsys, "simulate", "--load", file, "--waves", waves, "--json")
    assert json.loads(out)["spawned"] == 2 and "differs from its own" in err


@pytest.mark.parametrize("stop", [[], ["--stop-at", 10], ["--stop-at", 0]])
def test_a_trace_holds_every_ticket_once_with_causes_first(simulate, tmp_path, stop):
    trace, file = tmp_path / "trace.jsonl", tmp_path / "match.slime"
    arguments = ["--bot", "idle" if stop else "expert", *stop]
    result = simulate(*arguments, "--trace", trace, "--record", file)
    assert result == simulate(*arguments)
    lines, seen = [json.loads(line) for line in trace.read_text().splitlines()], set()
    for line in lines:
        assert line.keys() >= TRACE_KEYS and line["id"] not in seen
        assert line["cause"] is None or line["cause"] in seen
        assert line["outcome"] not in ("submitted", "queued") and line["tick"] >= 0
        seen.add(line["id"])
    recording = read_recording(file)
    state = (recording.ending or recording.keyframes[-1]).state.plain()
    assert seen == set(range(1, state["engine"]["last_id"] + 1))
    assert Counter(line["type"] for line in lines)["EnemyKilled"] == result["killed"]
    assert (lines[-1]["outcome"] == "held") == bool(stop)


def test_a_trace_keeps_its_documented_words_and_payloads(simulate, tmp_path):
    result = simulate("--trace", trace := tmp_path / "trace.jsonl")
    lines = [json.loads(line) for line in trace.read_text().splitlines()]
    assert {line["phase"] for line in lines} == {"pre", "main", "post"}
    assert {line["kind"] for line in lines} == {"command", "event"}
    assert {"applied", "delivered"} <= {line["outcome"] for line in lines}
    assert all(line["reason"] for line in lines if line["outcome"] == "dropped")
    dead = {line["payload"]["entity"] for line in lines if line["type"] == "EnemyKilled"}
    grants = [line["payload"] for line in lines if line["type"] == "GrantResource"]
    assert len(dead) == result["killed"]
    assert {grant["resource"] for grant in grants} == {"TP", "WP", "SP"}
    assert sum(grant["amount"] for grant in grants if grant["resource"] == "WP") == result["wp"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["medow"], "did you mean `meadow`"),
        (["own.yaml"], "write `--waves own.yaml`"),
        (["--trace", "-"], "name a file"),
        (["--bot", "clever"], "choose from idle"),
        (["--bot", "only:laser"], "only:dart"),
        (["--difficulty", "\x1b[2J"], "choose from normal, hard"),
        (["--wave", 4], "waves 1 to 3"),
        (["--wave", 0], "--wave"),
        (["--lives", 0], "--lives"),
        (["--stop-at", -1], "--stop-at"),
        (["--trace", "same", "--record", "same"], "a file of its own"),
    ],
)
def test_bad_usage_exits_with_2(capsys, arguments, words):
    status, out, err = run(capsys, "simulate", "--json", *arguments)
    assert (status, json.loads(out)["ok"]) == (2, False)
    assert words in err and "\x1b" not in err


def test_an_option_that_contradicts_a_loaded_match_is_bad_usage(capsys, simulate, tmp_path):
    simulate("--stop-at", 1, "--record", file := tmp_path / "match.slime")
    status, _, err = run(capsys, "simulate", "--load", file, "--seed", 0)
    assert status == 2 and "seed is 1" in err


def test_a_sandbox_needs_a_place_to_stop(capsys, tmp_path):
    write_recording(file := tmp_path / "sandbox.slime", start(sandbox=True).snapshot())
    status, _, err = run(capsys, "simulate", "--load", file)
    assert status == 2 and "--stop-at" in err


@pytest.mark.parametrize("option", ["--load", "--record", "--waves"])
def test_a_bad_file_exits_with_1_and_is_left_alone(capsys, tmp_path, option):
    (file := tmp_path / "notes.txt").write_text("Dear diary")
    status, out, err = run(capsys, "simulate", option, file, "--json")
    assert (status, json.loads(out)["ok"]) == (1, False)
    assert str(file) in err and file.read_text() == "Dear diary"


def test_a_trace_is_never_written_over_a_recording(capsys, simulate, tmp_path):
    simulate("--stop-at", 1, "--record", file := tmp_path / "match.slime")
    assert run(capsys, "simulate", "--trace", file).status == 2
    assert read_recording(file).end.tick == 1


@pytest.mark.parametrize(
    "command", [["simulate", "--stop-at", 0, "--trace"], ["play", "--frames", 1, "--screenshot"]]
)
def test_an_output_is_never_written_over_a_yaml_file(capsys, tmp_path, command):
    (file := tmp_path / "own.YML").write_text("- [enemy: drip]")
    assert run(capsys, *command, file).status == 2
    assert file.read_text() == "- [enemy: drip]"


def test_an_escape_in_a_path_is_spelled_out(capsys, tmp_path):
    (file := tmp_path / "not a folder").touch()
    ran = run(capsys, "simulate", "--trace", file / "a\x1b]0;title\x07")
    assert "a\\x1b]0;title\\x07" in ran.err


@pytest.mark.parametrize("option", ["--trace", "--record"])
def test_an_output_that_cannot_be_written_exits_with_1(capsys, tmp_path, option):
    status, _, err = run(capsys, "simulate", "--stop-at", 1, option, tmp_path)
    assert status == 1 and str(tmp_path) in err


def test_a_crash_names_a_recording_that_reproduces_it(capsys, home, monkeypatch):
    monkeypatch.setattr(referee, "ClearWave", None)
    status, _, err = run(capsys, "simulate")
    [file] = (home / "crashes").iterdir()
    assert status == 1 and str(file) in err and "Traceback" not in err
    status, _, err = run(capsys, "replay", file, "--verify")
    assert status == 1 and "crash is reproduced" in err and "clear_waves" in err
