"""The Python names that docs/compatibility.md promises, and the examples of docs/scripting.md."""

import re
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from game.bots.bot import Bot
from game.content.problems import ContentError, Problem
from game.recording.file import read_recording
from game.recording.library import Library
from game.recording.progress import Award, Progress
from game.recording.session import Session
from game.sim import commands, events
from game.sim.breeds import Breed, Scale
from game.sim.sums import Sum

TESTS = Path(__file__).parent
DOCS = TESTS.parent / "docs"
PINNED = {
    heading: lines.splitlines()
    for heading, lines in re.findall(
        r"^\[(.+)\]\n((?:.+\n)+)", (TESTS / "public_names.txt").read_text("utf-8"), re.MULTILINE
    )
}


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """One of each object that a script can reach through the public names."""
    home = tmp_path_factory.mktemp("home")
    recording = read_recording(TESTS / "samples" / "1.0.0" / "boss.slime")
    session, library, progress = Session.resume(recording), Library(home), Progress(home)
    match, problem = session.match, Problem("waves.yaml", 1, 1, "error", "it is empty")
    library.save(session)
    return {
        "match": match,
        "world": match.world,
        "setup": match.setup,
        "ledger": match.world.ledger,
        "tower": next(iter(match.world.towers.values())),
        "waves": match.world.waves,
        "sum": Sum(1),
        "content": match.content,
        "content_error": ContentError([problem]),
        "problem": problem,
        "bot": Bot(),
        "session": session,
        "wave_start": session.wave_starts[0],
        "recording": recording,
        "summary": recording.summary,
        "input": recording.inputs[0],
        "keyframe": recording.keyframes[0],
        "place": recording.end,
        "edition": recording.editions[0],
        "progress": progress,
        "best": progress.best("meadow"),
        "award": Award(0, False, False, []),
        "library": library,
        "library_entry": library.latest(),
    }


def assert_takes(function, arguments):
    """Old calls must work: new arguments come last and have defaults, and old ones may gain one."""
    promised = [each.partition("=") for each in arguments.split(", ") if each]
    found = list(signature(function).parameters.values())
    assert [each.name for each in found[: len(promised)]] == [name for name, _, _ in promised]
    for parameter, (_, _, default) in zip(found, promised, strict=False):
        assert parameter.kind is parameter.POSITIONAL_OR_KEYWORD, parameter
        if default:
            assert parameter.default is not parameter.empty, parameter
            assert default in ("...", repr(parameter.default)), parameter
    assert all(each.default is not each.empty for each in found[len(promised) :]), function


@pytest.mark.parametrize("heading", PINNED)
def test_public_names_keep_their_paths_arguments_and_defaults(heading, examples):
    owner = import_module(heading) if "." in heading else examples[heading]
    for line in PINNED[heading]:
        name, arguments, values = re.fullmatch(r"(\w+)(?:\((.*)\)| = (.*))?", line).groups()
        member = getattr(owner, name)
        if arguments is not None:
            assert_takes(member, arguments)
        if values:
            assert set(values.split("|")) <= set(get_args(member)), line


def test_commands_and_events_keep_the_types_of_their_fields():
    for owner, field, kind in (
        (commands.SpawnEnemy, "breed", Breed),
        (commands.Replicate, "scale", Scale),
        (commands.Damage, "damage", tuple[tuple[str, Sum], ...]),
        (events.EnemiesHit, "damage", tuple[tuple[str, Sum], ...]),
        (events.EnemyKilled, "corpse", events.Corpse),
        (events.Corpse, "breed", Breed),
        (commands.Build, "cell", tuple[int, int]),
        (commands.Cast, "at", complex),
    ):
        assert get_type_hints(owner)[field] == kind
    reasons = get_args(get_type_hints(commands.Despawn)["reason"])
    assert {"killed", "leaked", "removed", "expired"} <= set(reasons)
    assert commands.Replicate(1, 0j).scale == Scale()


def test_the_length_of_a_worlds_enemies_is_their_number(examples):
    assert len(examples["world"].enemies) == examples["match"].summary()["alive"] > 0


def test_the_compatibility_page_lists_each_public_module_and_its_names():
    rows = (DOCS / "compatibility.md").read_text("utf-8").splitlines()
    for module in (heading for heading in PINNED if "." in heading):
        [row] = [row for row in rows if row.startswith("|") and f"`{module}`" in row]
        if "every command and event" not in row:
            names = [re.match(r"\w+", line)[0] for line in PINNED[module]]
            assert [name for name in names if f"`{name}`" not in row] == []


def test_the_examples_of_the_scripting_page_run_and_do_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "scripting.md").read_text("utf-8")
    scripted, journaled, bot, recorded = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {}

    exec(scripted, names)
    match = names["match"]
    assert [tower.kind for tower in match.world.towers.values()] == ["dart"]
    assert match.world.waves.cleared == 1 and match.world.ledger.killed > 0
    reason, summary = capsys.readouterr().out.splitlines()
    assert reason == names["refusal"](match.ctx, names["order"]) and summary == str(match.summary())

    exec(journaled, names)
    assert names["kills"] and len(capsys.readouterr().out.splitlines()) == len(names["kills"])

    exec(bot, names)
    match = names["match"]
    assert match.over and len(match.world.towers) > 1
    assert capsys.readouterr().out.startswith(match.outcome)

    exec(recorded, names)
    assert capsys.readouterr().out == "True\n" and names["loaded"].match.world.towers
    assert read_recording(tmp_path / "darts.slime").summary.bot_played
