"""Mods lie over each other, and an entry may extend or remove the one underneath."""

import pytest

from game.content.loading import content_from_plain, content_to_plain, load_content
from game.content.loading import load_with_warnings as load
from game.content.problems import ContentError
from tests.content.small import VOCABULARY, Mod

PICTURE = '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.fixture
def upper(mod, tmp_path):
    (tmp_path / "upper").mkdir()
    return Mod(tmp_path / "upper")


@pytest.fixture
def shipped(mod):
    return load_content(VOCABULARY)


def enemies(*lines):
    return "enemies.yaml", "\n  ".join(["enemies:", *lines])


def test_a_later_mod_lies_over_an_earlier_and_drops_nothing_of_it(mod, upper):
    mod.write(*enemies("drip: {extends: drip, hp: 70, speed: 2}", "own: {extends: drip}"))
    upper.write(*enemies("drip: {extends: drip, hp: 80}"))
    both = load_content(VOCABULARY, [mod.folder, upper.folder])
    assert (both.enemies["drip"].hp, both.enemies["drip"].speed) == (80, 2)
    assert both.enemies["own"].hp == 70
    assert both.mods["meadow"] == "mod + upper"
    assert load_content(VOCABULARY, [upper.folder, mod.folder]).enemies["drip"].hp == 70


@pytest.mark.parametrize("written", ["extends: blob, hp: 7", "Health: 7, Extends: Blob"])
def test_an_entry_that_extends_itself_changes_only_the_keys_given(mod, shipped, written):
    content = mod.write(*enemies(f"blob: {{{written}}}")).load()
    assert content.enemies["blob"] == shipped.enemies["blob"].model_copy(update={"hp": 7})
    assert list(content.enemies) == list(shipped.enemies)


def test_a_chain_may_be_written_in_any_order_and_borrows_the_first_picture(mod, shipped):
    links = [f"e{n}: {{extends: e{n + 1}}}" for n in range(1100)]
    content = mod.write(*enemies(*links, "e1100: {extends: blob, hp: 3}")).load()
    assert content.enemies["e0"] == content.enemies["e1100"]
    assert (content.enemies["e0"].hp, content.enemies["e0"].art) == (3, "blob")
    assert content.enemies["e0"].behaviors == shipped.enemies["blob"].behaviors


def test_a_picture_of_its_own_wins_over_an_inherited_one(mod):
    mod.write(*enemies("a: {extends: drip, tint: '#f00'}", "b: {extends: a}"))
    content = mod.write("art/enemies/b.svg", PICTURE).load()
    assert (content.enemies["a"].art, content.enemies["a"].color) == ("drip#ff0000", "#ff0000")
    assert (content.enemies["b"].art, content.enemies["b"].tint) == (None, None)
    assert content_from_plain(content_to_plain(content), VOCABULARY) == content


def test_a_level_that_extends_another_plays_its_waves_but_does_not_take_its_place(mod, shipped):
    content = mod.write("levels/rich.yaml", "extends: meadow\ntp: 999").load()
    rich = content.levels["rich"]
    assert (rich.tp, rich.map, rich.order) == (999, shipped.levels["meadow"].map, None)
    assert content.waves_key("rich") == "meadow"
    assert mod.write("waves/rich.yaml", "[[enemy: drip]]").load().waves_key("rich") == "rich"


def test_numbers_change_single_items_of_an_inherited_list(mod, shipped):
    before = shipped.waves["meadow"].waves
    text = f"extends: meadow\nwaves:\n  1: {{reward: 77}}\n  {len(before) + 1}: [enemy: blob]"
    first, *middle, last = mod.write("waves/meadow.yaml", text).load().waves["meadow"].waves
    assert (first.reward, first.groups, middle) == (77, before[0].groups, list(before[1:]))
    assert last.groups[0].enemy == "blob"
    error = mod.write("waves/meadow.yaml", "extends: meadow\nwaves:\n  40: {reward: 1}").error()
    assert (error.line, f"1 to {len(before)}" in error.message) == (3, True)


def test_a_rule_may_extend_the_one_underneath(mod, shipped):
    text = "difficulties: {extends: difficulties, cruel: {name: Cruel}}"
    difficulties = mod.write("rules.yaml", text).load().rules.difficulties
    assert list(difficulties) == [*shipped.rules.difficulties, "cruel"]


@pytest.mark.parametrize(
    ("lines", "line", "says"),
    [
        (["a: {extends: blbo}"], 2, "did you mean `blob`?"),
        (["a: {extends: a}"], 2, "no enemy `a` lies under"),
        (["a: {extends: [drip, blob]}"], 2, "takes one key"),
        (["c: {extends: a}", "a: {extends: b}", "b: {extends: a}"], 3, "(`a` → `b` → `a`)"),
        (["a: {extends: b}", "b: {extends: drip, hp: -1}", "c: {extends: a}"], 3, "`hp`"),
        (["blob: {remove: true, hp: 3}"], 2, "delete `hp`"),
        (["blob: {remove: false}"], 2, "can only be `true`"),
    ],
)
def test_one_mistake_gives_one_error_at_its_line(mod, lines, line, says):
    error = mod.write(*enemies(*lines)).error()
    assert (error.file, error.line) == (str(mod.folder / "enemies.yaml"), line)
    assert says in error.message


def test_an_inherited_value_that_does_not_fit_is_shown_where_it_was_written(mod):
    mod.write("waves/base.yaml", "waves:\n  - groups:\n      - {enemy: drip, gate: H}")
    error = mod.write("waves/meadow.yaml", "extends: base").error()
    assert (error.file, error.line) == (str(mod.folder / "waves" / "base.yaml"), 3)
    assert "`meadow` has no gate `H`" in error.message


def test_a_short_file_cannot_inherit_without_end(mod):
    long = f"long: {{extends: drip, unknown: [{'1,' * 60_000}]}}"
    errors = mod.write(*enemies(long, *(f"e{n}: {{extends: long}}" for n in range(500)))).errors()
    assert any("500,000 inherited values" in error.message for error in errors)


def test_a_partial_entry_is_told_of_extends(mod):
    assert "`extends: blob`" in mod.write(*enemies("blob: {name: B, hp: 5}")).warning().message


def test_a_removed_level_takes_its_waves_with_it(mod):
    content = mod.write("levels/forks.yaml", "remove: true").load()
    assert list(content.levels) == list(content.waves) == ["meadow"]
    assert "the last level" in mod.write("levels/meadow.yaml", "remove: yes").error().message


def test_what_was_there_before_a_removal_is_reported_at_the_removal(mod):
    error = mod.write(*enemies("blob: {remove: true}")).error()
    assert (error.file, error.line) == (str(mod.folder / "enemies.yaml"), 2)
    assert "`blob` is still used by the wave file `" in error.message


def test_a_later_use_of_a_removed_entry_is_told_where_it_went(mod, upper, tmp_path):
    mod.write(*enemies("own: {extends: drip}"))
    upper.write(*enemies("own: {remove: true}", "heir: {extends: own}"))
    assert "heir" in load_content(VOCABULARY, [mod.folder, upper.folder]).enemies
    (tmp_path / "w.yaml").write_text("[[enemy: own]]")
    with pytest.raises(ContentError, match=r"w.yaml:1:10: `own` was removed at .*enemies.yaml:2"):
        load_content(VOCABULARY, [mod.folder, upper.folder], tmp_path / "w.yaml")


def test_campaign_content_without_a_subject_is_skipped_with_one_warning(mod, upper, shipped):
    kept = next(iter(shipped.towers))
    boost = "modifiers: [{stat: range, more: 10%, tower: own}]"
    mod.write("towers.yaml", f"towers: {{own: {{extends: {kept}}}}}")
    mod.write("perks.yaml", f"perks: {{p: {{name: P, {boost}}}, q: {{name: Q, requires: [p]}}}}")
    mod.write("upgrades.yaml", "upgrades: {u: {name: U, brings: [own]}}")
    challenges = f"{{solo: {{name: S, towers: [own]}}, duo: {{name: D, towers: [own, {kept}]}}}}"
    mod.write("levels/meadow.yaml", f"extends: meadow\nbrings: [own]\nchallenges: {challenges}")
    upper.write("towers.yaml", "towers: {own: {remove: true}}")
    content, [warning] = load(VOCABULARY, [mod.folder, upper.folder])
    assert warning.file == str(upper.folder / "towers.yaml")
    assert "the perk `p`, the upgrade `u` and the challenge `solo` of `meadow`" in warning.message
    assert ("p" in content.perks, content.perks["q"].requires, content.upgrades) == (False, (), {})
    meadow = content.levels["meadow"]
    assert (meadow.brings, {k: c.towers for k, c in meadow.challenges.items()}) == (
        (),
        {"duo": (kept,)},
    )


def test_removing_what_is_not_there_only_warns(mod):
    assert "did you mean `blob`" in mod.write(*enemies("blbo: {remove: true}")).warning().message


def test_a_mod_needs_others_under_it_by_either_of_their_names(mod, upper):
    mod.write("mod.yaml", "name: Sweet Shop\nversion: 2.10").write(*enemies("a: {extends: drip}"))
    upper.write("mod.yaml", "needs:\n  - sweet shop\n  - mod").write(*enemies("b: {extends: a}"))
    assert load(VOCABULARY, [mod.folder, upper.folder]).warnings == ()
    assert [(error.line, "needs" in error.message) for error in upper.errors()] == [
        (2, True),
        (3, True),
    ]


def test_a_mod_of_a_newer_format_gets_a_warning(mod):
    assert "newer Slimeline" in mod.write("mod.yaml", "format: 2").warning().message


@pytest.mark.parametrize("text", ["license: MIT", "name: [", "- a list", "needs: pygame"])
def test_a_mod_yaml_that_was_never_read_before_still_only_warns(mod, text):
    assert mod.write("mod.yaml", text).warning().file == str(mod.folder / "mod.yaml")
