"""Overlays, ranks, and the plain form that recordings hold."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import field_validator

from game.content.loading import content_from_plain, content_to_plain, load_content
from game.content.problems import ContentError, UnknownLevelError
from tests.content.small import VOCABULARY, WAVES, Beam, Knockback, Puddle, sample

PLAIN_VERSION_1 = Path(__file__).with_name("small-config.json")


def test_an_overlay_replaces_entries_whole_and_keeps_the_rest(mod):
    mod.write("enemies.yaml", "enemies: {new: {name: N, art: zip, hp: 1}, Zip: {name: Z, hp: 99}}")
    assert "loses `speed: 2.5`" in mod.warning().message
    enemies = load_content(VOCABULARY, mod.folder).enemies
    assert list(enemies) == ["drip", "zip", "blob", "new"]
    assert (enemies["zip"].hp, enemies["zip"].speed) == (99, 1.2)


def test_rules_are_overlaid_key_by_key(mod):
    rules = mod.write("rules.yaml", "refund: 0.5").load().rules
    assert (rules.refund, rules.patience, len(rules.tiers)) == (0.5, 120, 2)


def test_campaign_levels_come_first_in_their_order(mod):
    mod.write("levels/a.yaml", "name: A\nwaves: Meadow.yaml\nmap: |\n  A#*")
    content = mod.load()
    assert list(content.levels) == ["meadow", "forks", "a"]
    assert content.waves_of("a") is content.waves_of("meadow")


def test_editors_lock_files_are_passed_over(mod):
    expected = mod.load()
    assert mod.write("waves/.#meadow.yaml", "[").write("._rules.yaml", b"\0").load() == expected


@pytest.mark.parametrize("level", [None, "Forks", "twin"])
def test_a_wave_file_replaces_the_waves_of_one_level_only(mod, tmp_path, level):
    mod.write("levels/twin.yaml", "name: T\nwaves: meadow\nmap: |\n  A#*")
    (tmp_path / "mine.yaml").write_text("name: Mine\nwaves: [[{enemy: zip}]]")
    content = load_content(VOCABULARY, mod.folder, tmp_path / "mine.yaml", level)
    replaced = [key for key in content.levels if content.waves_of(key).name == "Mine"]
    assert replaced == [(level or "meadow").lower()]
    assert content_from_plain(content_to_plain(content), VOCABULARY) == content


def test_an_unknown_level_gets_the_nearest_name(mod):
    with pytest.raises(UnknownLevelError, match="did you mean `meadow`"):
        load_content(VOCABULARY, level="medow")


@pytest.mark.parametrize("argument", ["config", "waves"])
def test_a_missing_path_is_a_located_error(mod, argument):
    with pytest.raises(ContentError, match=r"(?i)gone:1:1: .*(no such file|cannot be read)"):
        load_content(VOCABULARY, **{argument: mod.folder / "gone"})


def test_a_rank_inherits_from_the_level_before_except_name_blurb_and_cost(mod):
    prism = mod.load().towers["prism"]
    second, lance, torch = map(prism.rank, ("2", "lance", "torch"))
    assert (second.blurb, second.damage, second.weapon) == ("", {"fire": 5}, Beam(width=0.3))
    assert (lance.range, lance.rate, lance.effects) == (3.5, 2, (Knockback(force=4),))
    assert (torch.rate, torch.effects) == (1, (Puddle(pool="embers"),))


def test_a_specialisation_inherits_only_from_levels_written_above_it(mod):
    levels = "levels: [{cost: 1, range: 2, rate: 3}]"
    choices = "specialisations: {far: {cost: 2, range: 4}}"
    for keys, rate in ((f"{levels}, {choices}", 3), (f"{choices}, {levels}", 1)):
        mod.write("towers.yaml", f"towers: {{own: {{name: O, art: dart, {keys}}}}}")
        assert load_content(VOCABULARY, mod.folder).towers["own"].rank("far").rate == rate
    assert "has no `rate`; move them below `levels`" in mod.warning().message


def test_a_settings_class_may_have_validators_of_its_own(mod):
    class GentleKnockback(Knockback):
        @field_validator("force")
        @classmethod
        def is_gentle(cls, force):
            raise ValueError(f"{force:g} is too rough")

    effects = {**VOCABULARY.effects, "knockback": GentleKnockback}
    with pytest.raises(ContentError, match=r"towers\.yaml:12:32: 4 is too rough"):
        load_content(replace(VOCABULARY, effects=effects))


def test_the_plain_form_is_exact(mod):
    mod.edit(WAVES, "0.5", "0.30000000000000004").edit("towers.yaml", "rate: 2", "weapon: null")
    content = load_content(VOCABULARY, mod.folder)
    again = content_from_plain(json.loads(json.dumps(content_to_plain(content))), VOCABULARY)
    # The names of the user's files are no part of the plain form.
    assert repr(again) == repr(replace(content, mods={}))


def test_the_plain_form_of_one_level_holds_no_other(mod):
    content = content_from_plain(content_to_plain(mod.load(), "forks"), VOCABULARY)
    assert list(content.levels) == list(content.waves) == ["forks"]


def test_the_plain_form_of_version_1_still_opens(mod):
    assert content_from_plain(json.loads(PLAIN_VERSION_1.read_text()), VOCABULARY) == mod.load()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"hp": 20.0', '"hp": NaN', "in enemies.drip.hp: "),
        ('"hp": 20.0', '"hp": true', "must be a number"),
        ('"enemy": "zip"', '"enemy": "gone"', "no enemy `gone`"),
        ("A###", "A#.#", "no route"),
        ('"version": 1', '"version": 2', "newer"),
        ('"perks"', '"perk"', "not content"),
    ],
)
def test_the_plain_form_is_checked_like_a_file(old, new, says):
    data = json.loads(PLAIN_VERSION_1.read_text().replace(old, new))
    with pytest.raises(ContentError, match=says):
        content_from_plain(data, VOCABULARY)


def test_a_message_cannot_steer_the_terminal(mod):
    error = mod.write(WAVES, sample(WAVES) + '"\\e[2J\\n": 1').error()
    assert str(error).isprintable()
