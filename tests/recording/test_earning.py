"""Only a match by the shipped numbers counts for the campaign. A mod keeps records of its own."""

import json
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from game.content import paths
from game.recording.file import read_recording, write_recording
from game.recording.progress import Best, Progress
from game.recording.session import Session
from game.recording.shipped import comparison
from game.sim.match import load
from game.sim.setup import Setup
from tests.recording import yard
from tests.recording.yard import ROOT, idle

OLD = ROOT / "tests" / "samples" / "1.0.0"
EASY = "first_countdown: 0\nwaves: [[enemy: mite]]\n"
shipped = cache(load)


def folder_of(parent, files, name="mine"):
    for path, text in files.items():
        (parent / name / path).parent.mkdir(parents=True, exist_ok=True)
        (parent / name / path).write_text(text)
    return parent / name


def won(content, level="meadow"):
    session = idle(Session.start(content, Setup(level, campaign=True)))
    assert session.match.outcome == "won"
    return session


def stored(session, tmp_path):
    write_recording(tmp_path / "save.slime", session.snapshot(keyframe=True))
    return Session.resume(read_recording(tmp_path / "save.slime"))


def with_entry(table, key, **changes):
    entries = getattr(shipped(), table)
    return replace(shipped(), **{table: entries | {key: entries[key].model_copy(update=changes)}})


def with_rules(**changes):
    return replace(shipped(), rules=shipped().rules.model_copy(update=changes))


def with_difficulty(key, **changes):
    known = shipped().rules.difficulties
    return with_rules(difficulties=known | {key: known[key].model_copy(update=changes)})


def with_other_endless():
    endless = shipped().waves["meadow"].endless.model_copy(update={"reward": 9999})
    return with_entry("waves", "meadow", endless=endless)


def test_every_shipped_level_earns_on_every_difficulty():
    parts = comparison.ContentParts(shipped())
    for level in shipped().levels:
        for difficulty in shipped().rules.difficulties:
            for endless in (False, True):
                assert not parts.change(Setup(level, difficulty=difficulty, endless=endless))


@pytest.mark.parametrize(
    ("kind", "changed"),
    [
        ("waves", lambda: with_entry("waves", "meadow", countdown=99)),
        ("level", lambda: with_entry("levels", "meadow", tp=9999)),
        ("enemies", lambda: with_entry("enemies", "drip", hp=1)),
        ("towers", lambda: with_entry("towers", "dart", targeting="last")),
        ("perks", lambda: with_entry("perks", "sharp", cost=0)),
        ("statuses", lambda: with_entry("statuses", "chilled", seconds=99)),
        ("pools", lambda: with_entry("pools", "acid", seconds=99)),
        ("rules", lambda: with_rules(refund=1)),
        ("difficulty", lambda: with_difficulty("normal", hp=0.1)),
    ],
)
def test_a_change_to_any_part_of_the_match_is_named_and_earns_no_stars(kind, changed):
    session = Session.start(changed(), Setup(campaign=True))
    assert not session.earns and f"changed {kind}" in session.standing.why_no_stars


@pytest.mark.parametrize(
    "changed",
    [
        lambda: with_entry("waves", "forks", countdown=99),
        lambda: with_entry("waves", "meadow", name="Mine"),
        lambda: with_entry("levels", "meadow", name="Mine", theme="snow", order=0),
        lambda: with_entry("enemies", "drip", name="Drop", color="#000000", art="blob"),
        lambda: replace(
            shipped(), enemies=shipped().enemies | {"newcomer": shipped().enemies["drip"]}
        ),
        lambda: with_difficulty("hard", hp=0.1),
        with_other_endless,
    ],
)
def test_a_change_that_cannot_affect_the_match_costs_nothing(changed):
    assert Session.start(changed(), Setup(campaign=True)).earns
    session = idle(Session.start(shipped(), Setup(campaign=True)), 5)
    session.reload(changed())
    assert session.earns


def test_endless_waves_are_part_of_an_endless_match():
    assert not Session.start(with_other_endless(), Setup(endless=True)).earns


def test_an_untouched_copy_of_the_config_earns_for_the_campaign(tmp_path):
    copy = shutil.copytree(paths.CONFIG, tmp_path / "copy")
    with (copy / "waves" / "meadow.yaml").open("a") as waves:
        waves.write("# A comment.\n")
    assert Session.start(load(copy), Setup(campaign=True)).earns


def test_a_wave_files_win_goes_under_its_name_and_not_to_the_campaign(tmp_path, home):
    (waves := tmp_path / "easy.yaml").write_text(EASY)
    assert Progress().record(won(content := load(waves=waves))).stars == 3
    progress = Progress()
    assert progress.best("meadow") == Best() and progress.total_stars(shipped()) == 0
    assert not progress.is_unlocked(shipped(), shipped().campaign()[1])
    assert progress.best("meadow", "normal", content).stars == 3
    assert list(json.loads((home / "mod-progress.json").read_text())["data"]["mods"]) == [
        "easy.yaml"
    ]


def test_a_mods_campaign_opens_level_by_level_and_outlasts_an_edit(tmp_path):
    first, second, third = shipped().campaign()[:3]
    mod = folder_of(tmp_path, {f"waves/{key}.yaml": EASY for key in (first, second, third)})
    content = load(mod)
    assert not Progress().is_unlocked(content, second)
    assert Progress().record(won(content, first)).unlocked == [second]
    assert Progress().record(won(content, second)).unlocked == [third]
    (mod / "waves" / f"{first}.yaml").write_text(EASY + "countdown: 3\n")
    assert Progress().total_stars(load(mod)) == 6
    assert Progress().total_stars(load(mod.rename(tmp_path / "another"))) == 0
    assert Progress().total_stars(shipped()) == 0


def test_a_mod_takes_nothing_from_the_levels_that_the_player_has_won(tmp_path, home):
    home.mkdir()
    shutil.copy(OLD / "progress.json", home)
    second = shipped().campaign()[1]
    elsewhere = load(folder_of(tmp_path, {f"waves/{second}.yaml": EASY}))
    here = load(folder_of(tmp_path, {"waves/meadow.yaml": EASY}, "other"))
    assert (Progress().total_stars(elsewhere), Progress().total_stars(here)) == (3, 0)
    assert Progress().is_unlocked(elsewhere, second) and Progress().is_unlocked(here, second)


def test_editing_the_games_own_config_is_a_mod_too(tmp_path):
    config = shutil.copytree(paths.CONFIG, tmp_path / "config")
    (config / "waves" / "meadow.yaml").write_text(EASY)
    with patch.object(paths, "CONFIG", config):
        session = won(load())
    assert session.standing == ("No campaign stars: changed waves.", "config")
    assert Progress().record(session) and Progress().total_stars(shipped()) == 0


def test_a_reload_costs_the_stars_even_if_it_is_undone_and_the_match_is_saved(tmp_path):
    session = idle(Session.start(shipped(), Setup(campaign=True)), 5)
    session.reload(with_entry("enemies", "drip", hp=1))
    idle(session, 10).reload(shipped())
    assert not session.earns and not stored(session, tmp_path).earns


def test_a_mods_save_stays_the_mods_when_it_is_continued_without_it(tmp_path):
    content = load(folder_of(tmp_path, {"waves/meadow.yaml": EASY}))
    session = idle(stored(idle(Session.start(content, Setup(campaign=True)), 5), tmp_path))
    assert Progress().record(session, shipped()).unlocked == []
    assert (Progress().total_stars(shipped()), Progress().total_stars(content)) == (0, 3)


def test_a_match_that_changes_mods_counts_for_neither(tmp_path):
    session = idle(Session.start(shipped(), Setup(campaign=True)), 5)
    session.reload(load(folder_of(tmp_path, {"waves/meadow.yaml": EASY})))
    assert Progress().record(idle(session)) is None


@pytest.fixture
def next_release(monkeypatch):
    """Calling it regenerates the digests, as after a release that changes every match."""

    def release():
        digests = comparison.make_digests(with_rules(refund=0.123))
        monkeypatch.setattr(comparison, "shipped_digests", lambda: digests)

    return release


def test_a_save_of_this_release_earns_after_the_next(tmp_path, next_release):
    session = idle(Session.start(shipped(), Setup(campaign=True)), 5)
    next_release()
    with patch.dict(comparison.shipped_digests(), clear=True, current={}):
        assert stored(session, tmp_path).earns


@pytest.mark.usefixtures("yard_is_shipped")
def test_a_retry_keeps_what_an_earlier_release_found_of_a_reload(tmp_path, next_release):
    session = idle(yard.start(), 100)
    renamed = yard.edited(name="Drop")
    assert session.reload(renamed)
    session = stored(session, tmp_path)
    next_release()
    session.retry(1)
    session = Session.resume(replace(session.snapshot(), practice=False))
    assert session.match.content.enemies["drip"].name == "Drop" and session.earns


def test_an_unmodded_save_of_1_0_0_earns_its_stars_after_any_release(tmp_path, next_release):
    next_release()
    session = stored(Session.resume(read_recording(OLD / "last-wave.slime")), tmp_path)
    assert Progress().record(idle(session, 15_000), shipped()).stars == 3
    assert Progress().best("meadow", "normal").stars == 3


def test_a_modded_save_of_1_0_0_earns_nothing():
    session = Session.resume(read_recording(OLD / "reloaded.slime"))
    assert "changed" in session.standing.why_no_stars and Progress().record(session) is None


def test_the_record_of_1_0_0_is_what_that_release_wrote_for_a_new_mod():
    with patch.object(paths, "CONFIG", OLD / "new"):
        assert comparison.all_digests(load()) == comparison.shipped_digests()["1.0.0"]


def test_mod_progress_of_version_1_still_opens(tmp_path):
    sample = Path(__file__).parent / "samples" / "mod-progress-1.json"
    shutil.copy(sample, tmp_path / "mod-progress.json")
    content = replace(with_rules(refund=1), mods={"meadow": "swarm"})
    assert Progress(tmp_path).best("meadow", "hard", content) == Best(True, 2, 9100, 12)
