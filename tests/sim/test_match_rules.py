"""A campaign match: what it offers, its rules, its perks, its score and its leaks."""

import pytest

from game.sim.commands import (
    Build,
    BuyPerk,
    CallWave,
    Cast,
    Damage,
    GoEndless,
    GrantResource,
    Sell,
    UndoSale,
)
from game.sim.match import Match
from game.sim.navigation.hazards import Hazard
from game.sim.orders import refusal
from game.sim.queries import offered_abilities, offered_towers, perk_choices
from game.sim.queries.leaks import leak_facts
from game.sim.queries.score import score_parts, victory_of
from game.sim.setup import Setup, SetupError
from tests.sim.arena import SECOND, Arena, damage
from tests.small_campaign import campaign


def begun(**setup):
    return Arena(campaign(), Setup(**{"campaign": True} | setup))


def finished(match):
    match.run_until(lambda: match.over, 30 * SECOND)
    return match


def won(**setup):
    match = begun(**setup)
    match.give(Build("dart", (4, 2)))
    assert finished(match).outcome == "won"
    return match


def test_what_the_campaign_has_not_brought_is_refused_and_outside_it_nothing_is():
    orders = Build("frost", (0, 0)), Cast("tar", 1 + 1j)
    assert all("not offered" in refusal(begun().ctx, order) for order in orders)
    assert not any(refusal(begun(campaign=False).ctx, order) for order in orders)


def test_devices_means_those_brought_so_far_and_a_named_tower_is_lent():
    world = begun(challenge="devices").world
    assert (offered_towers(world), offered_abilities(world)) == (("piston",), ())
    assert offered_towers(begun(challenge="lent").world) == ("frost", "wall")


def test_the_most_towers_leave_walls_out_and_hold_against_undoing_a_sale():
    match = begun(challenge="lent")
    first = match.build("frost", (0, 0))
    assert "no more than 1" in refusal(match.ctx, Build("frost", (1, 0)))
    assert not refusal(match.ctx, Build("wall", (1, 0)))
    match.give(Sell(first.id))
    match.build("frost", (1, 0))
    assert "no more than 1" in refusal(match.ctx, UndoSale(first.id))


def test_a_fixed_purse_pays_nothing_and_its_one_life_cannot_be_added_to():
    match = begun(challenge="purse", upgrades=("might",))
    match.give(Build("dart", (4, 2)))
    match.give(CallWave())
    assert finished(match).outcome == "won"
    assert (match.ledger.tp, match.ledger.lives) == (30, 1)
    assert won().ledger.tp == 100 - 10 + 2 * 10 + 20


def test_a_challenge_changes_slimes_and_rules_once_however_often_the_match_is_restored():
    match = begun(challenge="tough")
    again = Arena(match.content, match.setup)
    drip = again.dummy("drip", 3 + 1.5j)
    assert [again.read(drip, column) for column in ("hp", "speed", "mass")] == [30, 1.5, 2]
    rules = again.content.rules
    assert (rules.refund, rules.throwing.brace, rules.throwing.pit.takes) == (0.1, 9, 4)
    assert again.content.as_written is campaign()


def test_upgrades_bring_abilities_add_effects_and_terms_and_give_spare_lives():
    match = begun(upgrades=("tar", "daze", "might"))
    drip = match.dummy("helm", 7 + 1.5j)
    match.give(Cast("shove", 7 + 1.5j, -1 + 0j))
    assert match.stacks(drip, "dazed") and "tar" in offered_abilities(match.world)
    dart = match.build("dart", (0, 0))
    assert match.world.stats[dart.id].damage[0][1].total == 20
    assert (match.ledger.lives, match.ledger.starting_lives) == (13, 10)


def test_a_perk_changes_how_pits_drain_from_when_it_is_bought():
    match, pit = begun(campaign=False), Hazard("pit", ((2, 0),))
    for order in (GrantResource("SP", 2), BuyPerk("a"), BuyPerk("c")):
        assert match.world.hazards.rules_of(pit).recovery == 20
        match.give(order)
    assert match.world.hazards.rules_of(pit).recovery == 10


@pytest.mark.parametrize(
    "setup",
    [
        {"upgrades": ("none",)},
        {"upgrades": ("tar", "tar")},
        {"challenge": "none"},
        {"daily": "20270101"},
        {"daily": "2027-01-01", "challenge": "purse"},
    ],
)
def test_a_setup_that_the_content_cannot_play_is_refused(setup):
    with pytest.raises(SetupError):
        begun(**setup)


def test_perks_come_as_three_useful_ones_that_differ_by_seed():
    firsts = [perk_choices(begun(seed=seed).world) for seed in range(25)]
    assert all(len(choices) == 3 for choices in firsts)
    assert {key for choices in firsts for key in choices} == {"a", "b", "c", "d", "mend", "rich"}
    assert firsts[3] == perk_choices(begun(seed=3).world)
    on_a_purse = {k for n in range(9) for k in perk_choices(begun(seed=n, challenge="purse").world)}
    assert on_a_purse == {"a", "b", "c", "d"}


def test_only_a_perk_on_offer_can_be_bought_and_it_needs_no_other_first():
    match = next(m for m in (begun(seed=n) for n in range(25)) if "c" in perk_choices(m.world))
    match.give(GrantResource("SP", 2))
    match.give(BuyPerk(next(k for k in campaign().perks if k not in perk_choices(match.world))))
    match.give(BuyPerk("c"))
    assert match.ledger.perks == ["c"] and "c" not in perk_choices(match.world)


def test_the_score_is_kept_by_its_parts():
    match = begun()
    match.give(CallWave())
    match.run_until(lambda: len(match.enemies) == 2)
    match.run(SECOND)
    match.give(Cast("shove", 3.5 + 1.5j, -1j))
    assert finished(match).ledger.kills == {"fall": 2}
    assert score_parts(match.world) == {
        "kills": 20,
        "pushes": 40,
        "combos": 30,
        "waves": 100,
        "flawless": 7,
        "early": 2,
        "lives": 2500,
        "other": 0,
    }
    assert score_parts(finished(begun()).world)["flawless"] == 0


def test_hard_earns_more_stars_than_normal_and_normal_more_than_easy():
    earned = [victory_of(won(difficulty=key).ctx).stars for key in ("easy", "normal", "hard")]
    assert earned == [2, 3, 4]


def test_a_victory_goes_on_with_the_same_towers_and_is_kept_through_a_restore():
    assert refusal(begun().ctx, GoEndless())
    match = won()
    victory, towers = victory_of(match.ctx), set(match.world.towers)
    match.give(GoEndless())
    match.run_until(lambda: match.world.waves.current == 2)
    twin = Match(campaign(), match.setup, match.state())
    assert not twin.over and twin.world.last_wave is None and set(twin.world.towers) == towers
    assert victory_of(twin.ctx) == victory


def test_leaks_tell_the_gate_of_children_too_what_was_resisted_and_what_answers_it():
    match = begun(level="third")
    match.build("extra", (0, 0))
    match.run(SECOND // 2)
    nest = next(e for e in match.enemies.row_of if match.read(e, "kind") == 3)
    match.give(Damage((nest,), damage(physical=1000)))
    facts = {each.enemy: each for each in leak_facts(finished(match).world)}
    assert [facts[kind].gates for kind in ("helm", "nest")] == [{"A": 2}, {"B": 2}]
    assert set(facts["mite"].gates) == {"B"} and facts["nest"].hp_left == 1
    assert facts["helm"].resisted == {"physical": 0.9}
    assert facts["helm"].answers[0] == ("frost", False, "it is weak to cold")
