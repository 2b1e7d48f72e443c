"""What scripts may rely on in every later release. Add to these lists, and never take away."""

import json
import re
from pathlib import Path

import click
import pytest

import game
from game.cli import COMMANDS, slimeline
from game.content import paths
from tests.cli.running import run
from tests.recording.yard import CONFIG

PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")

# `=` marks an option that takes a value.
MATCH = "--waves= --config= --seed= --difficulty= --wave= --lives= --endless --bot= --load="
MATCH += " --campaign --challenge= --daily="
OPTIONS = {
    "": "--version",
    "play": f"{MATCH} --speed= --inspect --sandbox --size= --frames= --screenshot=",
    "simulate": f"{MATCH} --stop-at= --trace= --record= --json",
    "check": "--level= --config= --json",
    "report": "--seeds= --first-seed= --controls --bot= --waves= --config= --difficulty= "
    "--campaign --challenge= --daily= --against= --layout= --plot= --json",
    "new": "--json",
    "edit": "--config= --size= --frames= --screenshot=",
    "pack": "--config= --json",
    "replay": "--verify --json",
    "query": "--type= --outcome= --wave= --entity= --line= --where= --by= --limit= --skip= --json",
    "diff": "--waves= --config= --json",
    "bench": "--enemies= --towers= --scene= --frames= --minutes= --size= --json",
    "capture": "--json",
}

# `a.b` is the key `b` inside `a`, and `*` stands for each item of a list or a map.
RESULT = "outcome ticks waves_cleared lives score wp spawned killed leaked removed alive hash"
RESULT += " kills.slam kills.pressure kills.fall"
RECORD = "wins win_rate lives_lost last_waves winning_minutes"
PLAYED = "name hp leaks lives reach cut_short left_out"
GROUP = "enemy mix count interval delay burst repeat pause follows tier gate hp speed reward"


def each(place, keys):
    return " ".join(f"{place}.*.{key}" for key in keys.split())


KEYS = {
    "simulate --stop-at 1": (0, RESULT),
    "simulate --waves bad.yaml": (1, each("problems", "file line column severity message")),
    "simulate --load gone.slime": (1, "error"),
    "simulate --lives 0": (2, "error"),
    "check bad.yaml": (1, each("problems", "file line column severity message")),
    "check spike.yaml": (
        0,
        f"problems {each('waves', 'name reward countdown start sequence')} "
        + each("waves.*.groups", f"{GROUP} when signal"),
    ),
    "report meadow --waves spike.yaml --seeds 1 --bot idle": (
        0,
        f"difficulty seeds level name {each('waves', 'name hp')} {each('spikes', 'wave why')} "
        + each("bots", f"{RECORD} leaks tp"),
    ),
    "report meadow --waves spike.yaml --against spike.yaml --seeds 1 --bot idle": (
        0,
        f"against.path {each('against.waves', 'name hp')} {each('against.bots', 'wins leaks')}",
    ),
    "report --layout match.slime --waves spike.yaml --against spike.yaml": (
        0,
        "level layout.path layout.towers layout.perks against.path changes "
        f"{each('waves', PLAYED)} {each('against.waves', PLAYED)}",
    ),
    "report --seeds 1 --bot idle": (
        0,
        f"difficulty seeds winning_builds {each('levels.*', RECORD)} "
        + each("targets", "name met measured"),
    ),
    "new mod": (0, "folder files"),
    "replay match.slime --verify": (0, RESULT),
    "query match.slime --by type": (0, f"count groups notes {each('rows', 'id type wave')}"),
    "diff match.slime": (0, "same tick first causes differences state_tick parts waves notes"),
}


def options_of(name):
    command = slimeline.get_command(click.Context(slimeline), name) if name else slimeline
    options = (param for param in command.params if isinstance(param, click.Option))
    return {word + "=" * (not option.is_flag) for option in options for word in option.opts}


def holds(value, trail):
    if not trail:
        return True
    if trail[0] != "*":
        return trail[0] in value and holds(value[trail[0]], trail[1:])
    items = value.values() if isinstance(value, dict) else value
    return bool(items) and all(holds(item, trail[1:]) for item in items)


@pytest.mark.parametrize("name", OPTIONS)
def test_a_command_keeps_its_options_and_its_help(capsys, name):
    assert set(OPTIONS[name].split()) == options_of(name)
    for flag in ("-h", "--help"):
        assert run(capsys, *name.split(), flag).out.startswith("Usage:")


def test_every_command_is_listed_here_and_in_the_docs_with_its_options():
    assert list(OPTIONS) == ["", *COMMANDS]
    assert re.findall(r"(?m)^\| `(\w+)", PAGE.split("\n## ")[0]) == list(COMMANDS)
    offered = {option.rstrip("=") for options in OPTIONS.values() for option in options.split()}
    assert set(re.findall(r"--[a-z][a-z-]+", PAGE)) == offered | {"--help"}


@pytest.mark.parametrize("line", KEYS)
def test_json_keeps_its_keys_and_its_exit_status(capsys, monkeypatch, tmp_path, line):
    monkeypatch.setattr(paths, "CONFIG", CONFIG)
    monkeypatch.chdir(tmp_path)
    Path("bad.yaml").write_text("- [enemy: drpi]")
    Path("spike.yaml").write_text("- [enemy: drip]\n- [{enemy: drip, count: 9, interval: 0}]")
    run(capsys, "simulate", "--stop-at", 1, "--record", "match.slime")
    status, keys = KEYS[line]
    ran = run(capsys, *line.split(), "--json")
    answer = json.loads(ran.out)
    assert (ran.status, answer["ok"]) == (status, status == 0)
    assert [key for key in keys.split() if not holds(answer, key.split("."))] == []


def test_the_version_is_printed_alone(capsys):
    assert run(capsys, "--version") == (0, f"slimeline {game.__version__}\n", "")


def test_an_interrupt_exits_with_130_and_no_traceback(capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.check.check_path", interrupt)
    status, out, err = run(capsys, "check")
    assert (status, out, err.strip()) == (130, "", "")
