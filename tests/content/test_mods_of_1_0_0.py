"""Mods that were written before slimes could be thrown lie over today's config, and play."""

import shutil

import pytest

from game.app.workshop.edits import read_edit
from game.content.checks.files import check_path
from game.content.loading import load_with_warnings
from game.content.problems import ContentError
from game.control.loaded_config import LoadedConfig
from game.sim.behaviors import VOCABULARY
from game.sim.commands import Build, Cast
from game.sim.setup import Setup
from tests.content.test_samples import NEW_1_0_0, VERSION_1
from tests.sim.arena import SECOND, assert_sound
from tests.sim.crowd.scene import UP, Scene

YARD = {
    "levels/yard.yaml": "{name: Yard, tp: 500, map: '........\n\n A######*\n\n A######*'}",
    "waves/yard.yaml": "[[{enemy: drip}]]",
}
OWN_ENTRIES = {
    "impact": {"damage.yaml": "damage: {impact: {name: Thud, effects: [inflict: stunned]}}"},
    "wall": {
        "towers.yaml": "towers: {wall: {name: Wall, levels: [{cost: 5, range: 0}]}}",
        "art/towers/wall/1.svg": (VERSION_1 / "art/enemies/gumdrop.svg").read_text("utf-8"),
    },
    "dam": {"towers.yaml": "towers: {dam: {name: Dam, art: dart, levels: [{cost: 5, range: 0}]}}"},
    "shove": {
        "abilities.yaml": "abilities: {shove: {name: Shove, art: meteor, cooldown: 5, radius: 2,"
        " effects: [knockback: {force: 4}]}}"
    },
    "hardened": {"statuses.yaml": "statuses: {hardened: {name: Hard, seconds: 2, slow: 0.1}}"},
    "anchor": {"enemies.yaml": "enemies: {anchor: {name: Anchor, art: helm, hp: 90, speed: 1}}"},
}


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def plays_with_no_warning(folder, files):
    content, warnings = load_with_warnings(VOCABULARY, written(folder, YARD | files))
    assert warnings == ()
    match = Scene(content, Setup("yard"))
    slime = match.walker(at=3.5 + 1.7j, hp=10)
    match.give(Cast("shove", 3.5 + 2.5j, UP))
    match.run(SECOND)
    assert match.lost(slime) > 0
    assert_sound(match)
    return match


def test_the_whole_folder_that_new_wrote_gets_throwing_and_the_devices(tmp_path):
    match = plays_with_no_warning(shutil.copytree(NEW_1_0_0, tmp_path / "mod"), {})
    assert match.do(Build("piston", (2, 0))).result


@pytest.mark.parametrize("name", ["damage.yaml", "statuses.yaml", "rules.yaml"])
def test_one_old_file_takes_nothing_new_away(tmp_path, name):
    plays_with_no_warning(tmp_path, {name: (NEW_1_0_0 / name).read_text(encoding="utf-8")})


@pytest.mark.parametrize("key", OWN_ENTRIES)
def test_a_mod_keeps_its_own_entry_under_a_name_that_is_now_shipped(tmp_path, key):
    match = plays_with_no_warning(tmp_path, OWN_ENTRIES[key])
    if key in ("wall", "dam"):
        assert match.do(Build(key, (2, 0))).result["cost"] == 5


def test_a_mod_can_turn_throwing_off(tmp_path):
    (tmp_path / "rules.yaml").write_text("throwing: null", encoding="utf-8")
    content, warnings = load_with_warnings(VOCABULARY, tmp_path)
    assert (content.rules.throwing, warnings) == (None, ())


OWN_FOUNDRY = {
    "levels/works.yaml": "{name: Works, waves: foundry, map: 'H##*'}",
    "waves/foundry.yaml": "[[{enemy: drip, gate: H}]]",
}
ONE_TIER = {"rules.yaml": "tiers: [{hp: 1}]"} | {
    f"waves/{file.name}": "[[{enemy: drip}]]" for file in (NEW_1_0_0 / "waves").iterdir()
}


@pytest.mark.parametrize(("files", "why"), [(OWN_FOUNDRY, "no gate `H`"), (ONE_TIER, "no tier")])
def test_a_later_level_that_a_mod_spoils_is_skipped_with_a_warning(tmp_path, files, why):
    content, warnings = load_with_warnings(VOCABULARY, written(tmp_path, files))
    [said] = [each.message for each in warnings if "skips the level `foundry`" in each.message]
    assert why in said and "foundry" not in content.levels and "flood" in content.levels
    assert check_path(tmp_path, VOCABULARY).problems == warnings


@pytest.mark.parametrize(
    ("waves", "level"),
    [("[[{enemy: drip, gate: H}]]", "foundry"), ("[[{enemy: blbo}]]", None)],
)
def test_it_is_an_error_if_that_level_is_asked_for_or_skipping_is_no_cure(tmp_path, waves, level):
    with pytest.raises(ContentError) as refused:
        load_with_warnings(
            VOCABULARY, written(tmp_path, {"waves/foundry.yaml": waves}), level=level
        )
    assert [error.file for error in refused.value.errors] == [str(tmp_path / "waves/foundry.yaml")]


def test_an_edit_that_spoils_the_level_in_play_is_an_error(tmp_path):
    config = LoadedConfig(load_with_warnings(VOCABULARY).content, (written(tmp_path, OWN_FOUNDRY),))
    with pytest.raises(ContentError, match="no gate `H`"):
        read_edit(config, None, None, Setup("foundry"))
