"""`--campaign`, `--challenge` and `--daily`."""

import json

import pytest

from game.cli import match_options
from game.content.loading import LoadResult
from game.recording.file import read_recording
from game.sim.setup import Setup, daily_setup
from tests.cli.running import run
from tests.small_campaign import campaign

USUAL = Setup("second", campaign=True, upgrades=("tar", "daze"))


@pytest.fixture(autouse=True)
def on_the_small_campaign(monkeypatch):
    monkeypatch.setattr(match_options, "load_with_warnings", lambda *_: LoadResult(campaign(), ()))


@pytest.mark.parametrize(
    ("arguments", "setup"),
    [
        (["second"], lambda: Setup("second")),
        (["second", "--campaign"], lambda: USUAL),
        (["--challenge", "Devices"], lambda: Setup(campaign=True, challenge="devices")),
        (["--daily", "2027-01-01"], lambda: daily_setup(campaign(), "2027-01-01")),
    ],
)
def test_the_options_make_the_setup_and_the_bot_gives_no_order_that_is_refused(
    capsys, tmp_path, arguments, setup
):
    record, trace = tmp_path / "match.slime", tmp_path / "trace.jsonl"
    assert run(capsys, "simulate", *arguments, "--record", record, "--trace", trace).status == 0
    assert read_recording(record).setup == setup()
    assert "not offered" not in trace.read_text()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--challenge", "none"], "choose from devices, lent"),
        (["--daily", "2027-02-30"], "YYYY-MM-DD"),
        (["third", "--daily", "2027-01-01"], "takes no LEVEL"),
    ],
)
def test_a_wrong_option_is_bad_usage(capsys, arguments, said):
    ran = run(capsys, "simulate", *arguments)
    assert ran.status == 2 and said in ran.err


def test_a_report_plays_its_trials_under_the_challenge(capsys):
    arguments = "report", "meadow", "--seeds", 1, "--bot", "idle", "--json"
    plain, purse = run(capsys, *arguments), run(capsys, *arguments, "--challenge", "purse")
    assert [json.loads(ran.out)["bots"]["idle"]["wins"] for ran in (plain, purse)] == [1, 0]
