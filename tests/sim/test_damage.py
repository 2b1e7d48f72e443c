"""Damage, death and what a death pays."""

import pytest

from game.engine import Emit, Outcome
from game.sim.commands import (
    ApplyStatus,
    Damage,
    Despawn,
    GrantResource,
    Move,
    Sell,
    Shield,
    SpawnAnimation,
    Steer,
)
from game.sim.events import Custom, DespawnEnemy, EnemiesHit, EnemyKilled
from game.sim.setup import Setup
from game.sim.sums import Sum
from game.sim.world import ANIMATION_IDS
from tests.sim.arena import SECOND, arena, assert_sound, damage


def grants(match, resource):
    return [each.amount for each in match.messages(GrantResource) if each.resource == resource]


def test_each_kind_is_summed_and_then_resisted_on_its_own():
    match = arena()
    helm = match.dummy("helm")
    match.do(Damage((helm,), (("plain", Sum(10, 2, 0.25, 2)), ("magic", Sum(4)))))
    assert match.hp(helm) == 100 - 12 * 1.25 * 2 * 0.5 - 4 * 1.5


def test_tier_difficulty_and_group_factors_multiply():
    match = arena(setup=Setup(difficulty="hard"))
    drip = match.walker(tier=2, hp=0.5, speed=2, reward=2)
    facts = [match.read(drip, column) for column in ("hp", "speed", "radius", "mass", "tp")]
    assert facts == [100 * 3 * 2 * 0.5, 1 * 2 * 1.5 * 2, 0.5, 4, 10 * 5 * 2]
    assert match.ledger.tp == 500


def test_a_shield_takes_damage_first_and_is_topped_up_not_added_to():
    match = arena()
    drip = match.dummy()
    match.together(Shield((drip,), 0.3), Shield((drip,), 0.2))
    match.hit(drip, plain=40)
    assert (match.hp(drip), match.read(drip, "shield")) == (90, 0)


def test_a_meter_counts_the_hp_really_removed_by_delivery():
    match = arena()
    wall, helm = match.build("wall"), match.dummy("helm")
    match.do(Shield((helm,), 0.1))
    match.do(Damage((helm,), damage(plain=60), wall.id, "beam"))
    match.hit(helm, plain=10)
    match.do(Damage((helm,), damage(plain=9000), wall.id, "splash"))
    assert (wall.meters, wall.kills) == ({"beam": 20, "splash": 75}, 1)


def test_a_sold_towers_shot_still_lands_and_counts():
    match = arena()
    dart, drip = match.build("dart"), match.dummy()
    match.run_until(lambda: match.world.projectiles)
    match.do(Sell(dart.id))
    match.run(SECOND)
    assert (match.hp(drip), match.world.sold[dart.id].meters) == (90, {"hit": 10})


def test_a_kinds_behaviour_runs_in_the_following_wave_and_not_for_status_ticks():
    match = arena()
    drip = match.dummy()
    hit = match.hit(drip, fire=10)
    ignition = match.tickets(ApplyStatus)[-1]
    assert (ignition.message.status, hit.event_wave, ignition.event_wave) == ("burning", 0, 1)
    match.run(4 * SECOND)
    assert (match.stacks(drip, "burning"), len(match.tickets(EnemiesHit))) == (0, 1)
    assert match.hp(drip) == 100 - 10 - 2 * 4


def test_two_lethal_hits_pay_once():
    match = arena()
    drip = match.dummy()
    _, second = match.together(*[Damage((drip,), damage(plain=100)) for _ in range(2)])
    match.run(SECOND)
    assert (second.outcome, second.reason) == (Outcome.DROPPED, "target is dead or gone")
    assert (grants(match, "WP"), grants(match, "TP"), match.ledger.score) == ([4], [10], 40)
    assert len(match.tickets(EnemyKilled)) == len(match.tickets(SpawnAnimation)) == 1


def test_the_death_animation_lasts_two_and_a_half_seconds_and_then_goes():
    match = arena()
    match.kill(match.dummy())
    match.run(74)
    [death] = match.animations("death")
    assert death.ends - death.born == 75
    match.run(6)
    assert not match.world.animations


def test_the_corpse_carries_its_facts():
    match = arena()
    wall, drip = match.build("wall"), match.dummy(tier=2)
    match.hit(drip, source=wall.id, plain=1, magic=900)
    [(entity, corpse)] = match.messages(EnemyKilled)
    assert (entity, corpse.at, corpse.xp, corpse.killer) == (drip, 5.5 + 2.5j, 20, wall.id)
    assert (corpse.damage_kind, match.living()) == ("magic", [])


def test_hits_that_add_up_to_the_hp_kill_despite_rounding():
    match = arena()
    drip = match.dummy(hp=0.01)
    for _ in range(10):
        match.hit(drip, plain=0.1)
    assert match.ledger.killed == 1


def test_a_dying_enemy_costs_no_life():
    match = arena()
    drip = match.dummy()
    match.together(Despawn((drip,), "leaked"), Damage((drip,), damage(plain=100)))
    assert (match.ledger.lives, match.ledger.killed, match.ledger.leaked) == (20, 1, 0)


def test_a_leak_costs_the_enemys_lives_and_pays_nothing():
    match = arena()
    match.walker("rock", 18.5 + 2.5j)
    match.run(SECOND)
    assert (match.ledger.lives, match.ledger.leaked, grants(match, "WP")) == (17, 1, [])


def test_a_missing_target_is_recorded_and_the_others_are_still_hit():
    match = arena()
    for command in (
        Damage((99,), damage(plain=1)),
        ApplyStatus((99,), "burning"),
        Move((99,), (1j,)),
        Steer((99,), None, 1),
        Despawn((99,)),
    ):
        assert match.refuses(command) == "target is dead or gone"
    drip = match.dummy()
    match.do(Damage((99, drip), damage(plain=10), weights=(1, 0.5)))
    assert match.hp(drip) == 95


def test_despawn_enemy_removes_it_unpaid_within_the_commit():
    match = arena()
    match.do(Emit(DespawnEnemy(match.dummy("blob"))))
    assert (match.living(), match.ledger.removed, grants(match, "WP")) == ([], 1, [])


def test_a_custom_event_that_nobody_waits_for_does_nothing():
    match = arena()
    match.do(Emit(Custom("hello")))
    [event] = match.tickets(Custom)
    assert not [ticket for ticket in match.ctx.journal if ticket.cause == event.id]


def test_a_chain_of_twenty_explosions_loses_nothing():
    match = arena()
    poppers = match.dummies(*(1.5 + 0.7 * n for n in range(20)), enemy="popper")
    match.kill(poppers[0])
    assert (match.ledger.killed, match.engine.backlog.overflows) == (9, 1)
    assert_sound(match)
    match.tick()
    assert (match.ledger.killed, grants(match, "WP"), len(match.enemies)) == (20, [1] * 20, 0)


def test_fractions_of_a_reward_even_out():
    match = arena()
    match.kill(*[match.walker(reward=0.01) for _ in range(100)])
    assert sum(grants(match, "TP")) == pytest.approx(10, abs=1)


def test_ids_are_never_reused():
    match = arena()
    made = []
    for _ in range(3):
        made += [match.dummy(), match.build("wall").id]
        match.kill(made[-2])
        match.do(Sell(made[-1]))
        made.append(max(match.world.animations))
    assert sorted(made) == [*range(1, 7), *range(ANIMATION_IDS + 1, ANIMATION_IDS + 4)]
    assert match.refuses(Sell(made[1])) == "that tower is gone"
