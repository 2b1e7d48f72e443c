"""Pits fill and spikes gum up, so that no one hazard is the whole answer."""

import pytest

from game.sim.commands import Damage, WearHazard
from game.sim.events import EnemiesSlammed, EnemyKilled, HazardSpent
from game.sim.queries.hazards import hazard_facts
from game.sim.queries.throws import ability_paths
from tests.sim.arena import SECOND
from tests.sim.crowd.scene import UP, lane_with, scene


def patches(match):
    return hazard_facts(match.world, match.ticks)


def throw_up(match, enemy="clay", x=5.5):
    """Throws a new slime at the lane's upper edge, clears it away, and gives the HP it lost."""
    slime = match.dummy(enemy, complex(x, 2.5))
    match.push(4 * UP, slime)
    match.run(10)
    if slime not in match.living():
        return "fell"
    lost = match.lost(slime)
    match.kill(slime)
    return lost


def test_tiles_that_touch_are_one_patch_and_others_fill_apart():
    match = scene(lane_with("oo.oxx"))
    assert throw_up(match) == "fell"
    assert [(each.kind, each.cells, round(each.share, 1)) for each in patches(match)] == [
        ("pit", ((5, 0), (6, 0)), 0.5),
        ("pit", ((8, 0),), 0),
        ("spikes", ((9, 0), (10, 0)), 0),
    ]


def test_a_full_pit_is_a_wall_until_it_has_drained():
    match = scene(lane_with("o"))
    assert throw_up(match) == "fell"
    [spent] = match.tickets(HazardSpent)
    assert spent.message == HazardSpent((5, 0))
    assert throw_up(match) == pytest.approx(throw_up(match, x=9.5), rel=0.1)
    match.run(spent.tick + 10 * SECOND - match.ticks)
    assert [(each.share, each.spent) for each in patches(match)] == [(0.5, True)]
    slime = match.dummy()
    for tick, ending in ((match.ticks, "slam"), (None, "fall")):
        assert ability_paths(match.world, "shove", match.at(slime), UP, tick)[0].ending == ending
    match.kill(slime)
    assert throw_up(match) != "fell"
    match.run(spent.tick + 20 * SECOND - match.ticks)
    assert [(each.share, each.spent) for each in patches(match)] == [(0, False)]
    assert throw_up(match) == "fell"


def test_a_pit_is_full_after_exactly_as_many_as_it_takes():
    match = scene(lane_with("oooooo"))
    match.push(4 * UP, *match.dummies(5.5, 6.5, 7.5, 8.5, 9.5, 10.5))
    match.run(10)
    assert [each.corpse.combo for each in match.messages(EnemyKilled)] == [1, 2, 3, 4, 5, 6]
    assert patches(match)[0].spent


def test_a_larger_slime_fills_more_and_does_not_split_down_there():
    match = scene(lane_with("o"), throwing={"pit": {"takes": 10, "recovery": 20}})
    assert throw_up(match, "blob") == "fell"
    assert match.tickets(WearHazard)[0].result == {"full": pytest.approx(0.4**2 / 0.25**2 / 10)}
    assert match.living() == []


def test_a_boss_does_not_fit_into_a_pit():
    match = scene(lane_with("ooo"))
    assert throw_up(match, "king", 6.5) > 0
    assert patches(match)[0].share == 0


def test_a_fall_is_credited_and_traced_to_the_device_that_pushed():
    match = scene(lane_with("o"))
    piston = match.device("piston", (5, 4), UP)
    match.dummy()
    match.run(SECOND)
    assert (piston.meters, piston.kills) == ({"fall": 100}, 1)
    assert match.causes(match.tickets(Damage)[0]) == ["Move", "TowerFired", "Shoot"]


def test_spikes_multiply_a_slam_until_they_are_gummed_up_and_then_recover():
    match = scene(lane_with("x"))
    wall = throw_up(match, x=9.5)
    assert [throw_up(match), throw_up(match)] == pytest.approx([3 * wall, wall])
    match.run(20 * SECOND)
    assert throw_up(match) == pytest.approx(3 * wall)
    against = [each.against for each in match.messages(EnemiesSlammed)]
    assert against == [("wall",), ("spikes",), ("wall",), ("spikes",)]


def test_wear_is_dropped_where_there_is_no_hazard_or_a_spent_one():
    match = scene(lane_with("x"))
    match.give(WearHazard((5, 0), 100))
    assert match.refuses(WearHazard((5, 0), 1)) == "it is already out of use"
    assert match.refuses(WearHazard((6, 0), 1)) == "there is no hazard there"
