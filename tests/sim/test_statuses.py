"""Stacking rules, combinations and pools."""

import pytest

from game.content.problems import ContentError
from game.sim.commands import ApplyStatus, Damage, Despawn, SpawnPool
from game.sim.managers.spawn import MOST_POOLS
from tests.sim.arena import SECOND, arena, content_with


@pytest.fixture
def match():
    return arena()


def dose(match, entity, status, times=1):
    for _ in range(times):
        match.give(ApplyStatus((entity,), status))


def seconds_left(match, entity, status):
    start = match.ticks
    match.run_until(lambda: not match.stacks(entity, status))
    return round((match.ticks - start) / SECOND, 1)


@pytest.mark.parametrize(
    ("status", "doses", "stacks", "seconds"),
    [
        pytest.param("burning", 3, 1, 2, id="refresh restarts the time"),
        pytest.param("poisoned", 1, 2, 2, id="stack adds a stack and restarts the time"),
        pytest.param("poisoned", 9, 3, 2, id="stack stops at its most"),
        pytest.param("blazing", 1, 1, 1.5, id="extend adds its time"),
        pytest.param("blazing", 9, 1, 3, id="extend stops at its most"),
        pytest.param("frozen", 3, 1, 0.5, id="ignore does nothing"),
    ],
)
def test_more_doses_half_a_second_after_the_first(match, status, doses, stacks, seconds):
    tank = match.dummy("tank")
    dose(match, tank, status)
    match.run(SECOND // 2)
    dose(match, tank, status, doses)
    assert match.stacks(tank, status) == stacks
    assert seconds_left(match, tank, status) == seconds


def test_a_status_hurts_by_the_stack_in_one_command_for_all(match):
    one, three = match.dummies(4, 6)
    dose(match, one, "poisoned")
    dose(match, three, "poisoned", 3)
    match.run(3 * SECOND)
    assert match.hps([one, three]) == [100 - 2 * 2, 100 - 3 * 2 * 2]
    assert [each.targets for each in match.messages(Damage)] == [(one, three)] * 4


@pytest.mark.parametrize("tick", range(15))
def test_a_status_deals_the_same_whichever_tick_it_is_cast_in(match, tick):
    drip = match.dummy()
    match.run(tick)
    dose(match, drip, "burning")
    match.run(2 * SECOND + 2)
    assert match.hp(drip) == 92


def test_slows_add_within_a_status_and_multiply_across_statuses(match):
    drip = match.walker(speed=4, at=1.5 + 2.5j)
    dose(match, drip, "chilled", 2)
    dose(match, drip, "tarred")
    match.run(2 * SECOND)
    assert abs(match.read(drip, "velocity")) == pytest.approx(4 * 0.5 * 0.5, abs=0.01)


def test_cold_chills_then_freezes_and_the_thawed_are_immune_for_a_time(match):
    drip = match.dummy()
    for _ in range(3):
        match.hit(drip, cold=1)
    assert (match.stacks(drip, "chilled"), match.stacks(drip, "frozen")) == (0, 1)
    match.run(3 * SECOND - 2)
    assert "immune" in match.refuses(ApplyStatus((drip,), "frozen"))
    match.run(2)
    dose(match, drip, "frozen")
    assert match.stacks(drip, "frozen") == 1


def test_a_status_can_end_another(match):
    drip = match.walker()
    dose(match, drip, "chilled")
    dose(match, drip, "hasted")
    assert (match.stacks(drip, "chilled"), match.read(drip, "pace")) == (0, 2)


def test_an_immune_kind_is_skipped(match):
    rock, drip = match.dummy("rock"), match.dummy(at=8 + 2j)
    match.hit(rock, drip, fire=1)
    assert [match.stacks(each, "burning") for each in (rock, drip)] == [0, 1]


def test_corrosion_comes_off_every_resistance_until_it_ends(match):
    helm = match.dummy("helm")
    dose(match, helm, "corroded", 2)
    match.hit(helm, plain=10, magic=10)
    assert match.hp(helm) == 100 - 7 - 17
    match.run(5 * SECOND)
    match.hit(helm, plain=10)
    assert match.hp(helm) == 76 - 5


def test_a_new_enemy_inherits_nothing_from_the_last_in_its_row(match):
    first = match.dummy()
    dose(match, first, "frozen")
    dose(match, first, "corroded")
    match.kill(first)
    second = match.walker()
    match.hit(second, physical=10)
    assert (match.hp(second), match.read(second, "pace")) == (90, 1)


def test_fire_on_tar_blazes_and_uses_the_tar_up(match):
    tarred, clean = match.dummies(4, 6)
    dose(match, tarred, "tarred")
    match.hit(tarred, clean, fire=10)
    assert match.stacks(tarred, "tarred") == 0
    match.run(3 * SECOND)
    assert match.hps([tarred, clean]) == [100 - 10 - 8 - 20, 100 - 10 - 8]


def test_a_physical_hit_shatters_the_frozen_once(match):
    drip = match.dummy()
    dose(match, drip, "frozen")
    match.hit(drip, physical=10, plain=1)
    assert match.hp(drip) == 100 - 30 - 1
    match.hit(drip, physical=10)
    assert match.hp(drip) == 59


def test_shock_conducts_through_the_corroded_in_proportion_to_what_each_took():
    rank = "{cost: 0, range: 2, damage: {shock: 40}, weapon: {chain: {keeps: 0.5}}}"
    match = arena(towers=f"{{coil: {{name: Coil, levels: [{rank}]}}}}")
    first, second = match.dummies(5.5, 6.9)
    match.give(ApplyStatus((first, second), "corroded"))
    match.build("coil")
    match.run(5)
    assert match.hps([first, second]) == pytest.approx([100 - 60 * 1.1, 100 - 30 * 1.1])
    assert match.stacks(first, "corroded") == 1


def test_a_pool_has_an_id_acts_on_the_walkers_in_it_and_expires(match):
    inside, edge, outside = match.dummies(5.5, 6.7, 4.2)
    wisp = match.dummy("wisp")
    pool = match.do(SpawnPool("brine", 5.5 + 2.5j, power=2)).result["entity"]
    assert list(match.world.pools) == [pool] == [wisp + 1]
    match.run(3 * SECOND)
    assert match.hps([inside, edge, outside, wisp]) == [60, 60, 100, 100]
    assert (len(match.tickets(Damage)), match.world.pools) == (4, {})


def test_a_pool_runs_its_effects_and_can_be_despawned(match):
    drip = match.dummy()
    pool = match.do(SpawnPool("tar", match.at(drip))).result["entity"]
    match.run(2)
    match.do(Despawn((pool,)))
    assert (match.stacks(drip, "tarred"), match.world.pools) == (1, {})


def test_pools_that_leave_pools_stop_at_a_cap():
    effects = "[leave_pool: mould, leave_pool: mould, leave_pool: mould]"
    match = arena(pools=f"{{mould: {{name: M, radius: 1, seconds: 9, effects: {effects}}}}}")
    match.do(SpawnPool("mould", match.at(match.dummy())))
    match.run(12)
    assert len(match.world.pools) == MOST_POOLS


def test_a_status_that_becomes_itself_is_refused():
    with pytest.raises(ContentError, match="turns into itself without end"):
        content_with(statuses="{frozen: {name: F, seconds: 1, stacking: stack, becomes: chilled}}")
