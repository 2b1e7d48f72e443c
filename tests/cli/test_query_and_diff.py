"""`query` and `diff` in a terminal."""

import json

import pytest

from game.recording.file import write_recording
from game.recording.session import Session
from game.sim.commands import Build
from game.sim.setup import Setup
from tests.cli.running import run
from tests.recording import yard

OLD = yard.ROOT / "tests" / "recording" / "samples" / "version-1.slime"


def record(path, content, order=None):
    session = Session.start(content, Setup())
    session.give(order or Build("dart", (3, 3)))
    write_recording(path, yard.idle(session, 120).snapshot())
    return path


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    return record(folder / "a", yard.content()), record(folder / "b", yard.edited(hp=1))


def test_query_counts_and_groups(capsys, files):
    ran = run(
        capsys, "query", files[0], "--type=spawnenemy", "--wave=1", "--by=source.line", "--json"
    )
    result = json.loads(ran.out)
    assert (ran.status, result["count"], result["groups"]) == (0, 6, {"4": 6})
    text = run(capsys, "query", files[0], "--line", 4, "--limit", 2).out
    assert "meadow.yaml:4\n     4 |   - groups: [{enemy: drip" in text and "4 more rows" in text


@pytest.mark.parametrize(
    ("option", "advice"),
    [("--type=Damge", "`Damage`"), ("--by=reasn", "`reason`"), ("--where=reason", "needs a value")],
)
def test_a_mistyped_filter_is_bad_usage_with_advice(capsys, files, option, advice):
    ran = run(capsys, "query", files[0], option)
    assert ran.status == 2 and advice in ran.err


def test_diff_gives_the_two_rows_and_the_waves(capsys, files):
    result = json.loads(run(capsys, "diff", *files, "--json").out)
    assert not result["same"] and [row["tick"] for row in result["first"]] == [result["tick"]] * 2
    [wave, *_] = result["waves"]
    assert wave["wave"] == 1 and wave["b"]["kills"] > wave["a"]["kills"]
    assert list(wave["a"]["damage"]) == ["dart at 3,3"]
    assert "In B, with its causes" in run(capsys, "diff", *files).out
    same = json.loads(run(capsys, "diff", files[0], files[0], "--json").out)
    assert (same["ok"], same["same"], same["tick"], same["first"]) == (True, True, None, None)


def test_both_read_a_recording_of_the_first_release(capsys):
    spawns = json.loads(run(capsys, "query", OLD, "--type=SpawnEnemy", "--json").out)
    assert spawns["count"] and "source" not in spawns["rows"][0]
    assert json.loads(run(capsys, "diff", OLD, OLD, "--json").out)["same"]


def test_a_recordings_text_cannot_steer_the_terminal(capsys, tmp_path, files):
    loud = record(tmp_path / "loud", yard.content(), Build("\x1b[2J[red]", (3, 3)))
    for arguments in (
        ("query", loud, "--by=payload.tower"),
        ("query", loud),
        ("diff", loud, files[0]),
    ):
        out = run(capsys, *arguments).out
        assert "\\x1b[2J[red]" in out and "\x1b" not in out


def test_a_file_that_is_no_recording_is_named(capsys, tmp_path, files):
    (junk := tmp_path / "junk").write_text("waves: []")
    for arguments in (("query", junk), ("diff", files[0], junk)):
        ran = run(capsys, *arguments)
        assert ran.status == 1 and str(junk) in ran.err
