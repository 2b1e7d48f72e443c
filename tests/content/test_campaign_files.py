"""What the campaign's keys mean, and what is said of a mistake in them."""

import datetime

import pytest

from game.content.campaign import arsenal, daily_match, default_upgrades, novelties, regions
from game.content.loading import content_from_plain, content_to_plain, load_with_warnings
from game.sim.match import load
from tests.content.small import VOCABULARY, sample
from tests.small_campaign import campaign, campaign_with

LEVEL = "levels/meadow.yaml"
DAYS = [datetime.date(2027, 1, 1) + datetime.timedelta(n) for n in range(60)]


def test_a_level_with_no_region_joins_the_one_before_it_or_the_first():
    assert regions(campaign()) == {"north": ["meadow"], "south": ["second", "third"]}


def test_the_arsenal_grows_and_what_nothing_brings_is_always_there():
    assert arsenal(campaign(), "meadow") == (("dart", "piston", "extra"), ("shove",))
    assert arsenal(campaign(), "second").towers == ("dart", "piston", "wall", "extra")
    assert arsenal(campaign(), "meadow", ["tar"]).abilities == ("shove", "tar")


def test_a_level_that_has_no_brings_offers_everything_wherever_it_stands():
    content = campaign_with(levels="old: {name: Old, order: 1, waves: meadow, map: MAP}")
    assert arsenal(content, "old") == (tuple(content.towers), tuple(content.abilities))


@pytest.mark.parametrize("level", ["meadow", "second", "third"])
def test_content_cut_to_one_level_keeps_its_arsenal(level):
    cut = content_from_plain(content_to_plain(campaign(), level), campaign().vocabulary)
    assert arsenal(cut, level) == arsenal(campaign(), level)
    assert content_to_plain(cut) == content_to_plain(campaign(), level)


def test_new_slimes_are_worked_out_from_the_waves_with_their_summons():
    assert novelties(campaign(), "second") == (("wall",), (), ())
    assert novelties(campaign(), "third") == (("frost",), (), ("helm", "nest", "mite"))


def test_the_default_upgrades_go_down_the_file_past_the_useless_and_the_dear():
    bought = [default_upgrades(campaign(), level) for level in campaign().campaign()]
    assert bought == [(), ("tar", "daze"), ("icicles", "tar", "daze")]


def test_a_date_picks_a_level_and_two_rules_that_fit_it_and_each_other():
    days = [daily_match(campaign(), day) for day in DAYS]
    assert days == [daily_match(campaign_with(), str(day)) for day in DAYS]
    assert {day.level for day in days} == set(campaign().levels)
    assert all(len(day.rules) == 2 and set(day.rules) != {"heavy", "light"} for day in days)
    assert {day.level for day in days if "thaw" in day.rules} == {"third"}


def test_the_shipped_upgrades_cost_more_than_normal_can_earn():
    content = load()
    stars = len(content.rules.stars)
    earned = sum(stars + len(level.challenges) for level in content.levels.values())
    assert sum(upgrade.stars for upgrade in content.upgrades.values()) > earned


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("brings: [prsim]", "there is no tower or ability `prsim`; did you mean `prism`?"),
        ("region: north", "there is no region `north`"),
        ("challenges: {few: {name: Few, towers: [device]}}", "did you mean `devices`?"),
        ("challenges: {few: {name: Few, incom: 0}}", "did you mean `income`?"),
        ("rules: {throwing: {grip: 3}}", "`grip`"),
    ],
)
def test_a_mistake_in_a_levels_campaign_keys_is_located(mod, line, said):
    [error] = mod.write(LEVEL, f"{line}\n{sample(LEVEL)}").errors()
    assert said in error.message and error.line == 1


def test_upgrades_that_require_each_other_are_an_error(mod):
    text = "upgrades:\n  a: {name: A, requires: [b]}\n  b: {name: B, requires: [a]}"
    mod.write("schemas/upgrades.json", "{}")
    assert "in a circle" in mod.write("upgrades.yaml", text).errors()[0].message


def test_rules_that_leave_nothing_to_build_get_a_warning(mod):
    mod.write("daily.yaml", "daily:\n  none: {name: None, towers: [prism], without: [prism]}")
    assert "nothing can be built" in mod.warning().message


def test_an_upgrade_for_a_tower_that_a_mod_disarms_is_skipped_with_what_requires_it(mod):
    mod.write("towers.yaml", "towers:\n  post: {name: Post, levels: [{cost: 1, range: 0}]}")
    mod.write(
        "upgrades.yaml",
        "upgrades:\n  a: {name: A, tower: post, effects: [knockback]}\n"
        "  b: {name: B, requires: [a]}\n  c: {name: C}",
    )
    content, warnings = load_with_warnings(VOCABULARY, mod.folder)
    assert list(content.upgrades) == ["c"]
    assert sum("skips the upgrade" in warning.message for warning in warnings) == 2
