"""A strong push throws a slime: how far it goes, what it hits, and what that does."""

import numpy as np
import pytest

from game.sim.commands import (
    ApplyStatus,
    BuyPerk,
    Cast,
    Damage,
    Land,
    Move,
    PassThrow,
    Slam,
    Upgrade,
)
from game.sim.events import EnemiesPushed, EnemiesSlammed, EnemyKilled
from game.sim.queries.throws import ability_paths, throw_paths
from game.sim.setup import Setup
from tests.sim.arena import SECOND, arena
from tests.sim.crowd.scene import DOWN, PLAZA, UP, lane_with, near, scene

START = 3.5 + 4.5j


def slams(match):
    return [each for each in match.tickets(Damage) if each.message.delivery == "slam"]


def test_a_walking_crowd_is_never_thrown_nor_hurt():
    groups = "[{mix: {drip: 1, zip: 1, helm: 1, ball: 1}, count: 120, interval: 0, speed: 3}]"
    match = scene(
        "A###^o## A######* A###x###",
        Setup(lives=1000),
        waves=f"{{first_countdown: 0, waves: [{groups}]}}",
    )
    match.run_until(lambda: match.over)
    assert match.ledger.leaked == 120
    assert match.messages(EnemiesPushed) == match.messages(Slam) == match.messages(Damage) == []


@pytest.mark.parametrize(("push", "thrown"), [(1.4, False), (1.5, True), (3, True), (5, True)])
def test_a_push_slides_a_slime_as_far_as_its_force_and_the_preview_say(push, thrown):
    match = scene(PLAZA)
    slime = match.dummy(at=START)
    [path] = throw_paths(match.world, np.array([START]), np.array([push + 0j]), match.ticks)
    match.push(push, slime)
    assert match.read(slime, "thrown") == thrown
    match.settle()
    assert match.at(slime) == near(START + push) and match.at(slime) == near(path.points[-1])
    assert (path.ending, match.lost(slime)) == ("stop", 0)


def test_a_thrown_walker_neither_steers_nor_keeps_its_pace():
    match = scene(PLAZA)
    slime = match.walker(at=3.5 + 1.5j, speed=3)
    match.run(SECOND)
    match.push(4 * DOWN, slime)
    x = match.at(slime).real
    match.run_until(lambda: not match.read(slime, "thrown"))
    assert match.at(slime).real == pytest.approx(x, abs=0.15)
    match.run(SECOND)
    assert match.at(slime).real > x + 2


@pytest.mark.parametrize(
    ("enemy", "status", "ground", "least", "most"),
    [
        ("drip", None, "#", 3.9, 4.1),
        ("helm", None, "#", 1.9, 2.1),
        ("rock", None, "#", 0, 0),
        ("drip", "rooted", "#", 0, 0),
        ("drip", "tarred", "#", 1.9, 2.3),
        ("drip", "glazed", "#", 5.6, 6),
        ("drip", None, "_", 12, 14),
    ],
)
def test_mass_statuses_and_ice_change_a_throw_as_the_preview_says(
    enemy, status, ground, least, most
):
    match = scene(PLAZA.replace("#", ground))
    slime = match.dummy(enemy, START)
    if status:
        match.give(ApplyStatus((slime,), status))
    [path] = ability_paths(match.world, "shove", START, 5 + 0j, match.ticks)
    match.give(Cast("shove", START, 5 + 0j))
    match.settle()
    assert least <= abs(match.at(slime) - START) <= most
    assert match.at(slime) - START == near(path.points[-1] - START, rel=0.04)


@pytest.mark.parametrize(
    ("enemy", "edge", "ending"),
    [
        ("clay", ".", "slam"),
        ("clay", "x", "spikes"),
        ("clay", "o", "fall"),
        ("king", "o", "slam"),
    ],
)
def test_the_preview_names_what_a_throw_ends_in(enemy, edge, ending):
    match = scene(lane_with(edge))
    slime = match.dummy(enemy)
    [path] = ability_paths(match.world, "shove", match.at(slime), UP, match.ticks)
    match.give(Cast("shove", match.at(slime), UP))
    match.settle()
    assert path.ending == ending
    if ending == "fall":
        assert match.ledger.kills == {"fall": 1}
    else:
        [slammed], [slam] = match.messages(EnemiesSlammed), match.tickets(Slam)
        assert slammed.against == ("spikes" if ending == "spikes" else "wall",)
        assert slam.result["speed_lost"] == pytest.approx(path.speed_lost, rel=0.1)


@pytest.mark.parametrize(("push", "power"), [(3, 1), (5, 1), (5, 2)])
def test_a_slam_hurts_by_the_speed_lost_the_full_hp_and_the_power(push, power):
    match = scene()
    slime = match.dummy("clay", hp=2)
    match.push(push * UP, slime, power=power)
    speeds = []
    while not match.messages(Slam):
        speeds.append(abs(match.read(slime, "velocity")))
        match.tick()
    speed_lost = match.tickets(Slam)[0].result["speed_lost"]
    assert speed_lost == pytest.approx(speeds[-1], rel=0.09)
    assert match.lost(slime) == pytest.approx((10 + 20) * power * speed_lost / 6)


@pytest.mark.parametrize("push", [1.6 * UP, 5 + 1.6 * UP], ids=["spent", "glancing"])
def test_a_soft_blow_does_not_hurt(push):
    match = scene()
    match.push(push, slime := match.dummy())
    match.settle()
    assert match.at(slime).imag < 1.7 and match.lost(slime) == 0


def test_a_slime_rebounds_by_its_bounce():
    match = scene(PLAZA)
    clay, ball = match.dummy("clay", 5.5 + 2.5j), match.dummy("ball", 9.5 + 2.5j)
    match.push(5 * UP, clay, ball)
    match.settle()
    assert match.at(clay).imag < 1.3 and match.at(ball).imag > 4


def test_a_throw_passes_on_with_less_power_and_the_same_pusher():
    match = scene()
    tower = match.build("wall")
    striker, struck = match.dummy("ball", 8.5 + 3.6j), match.dummy("clay", 8.5 + 2.5j)
    match.push(5 * UP, striker, source=tower.id, power=2)
    match.settle()
    assert match.messages(PassThrow) == [PassThrow((struck,), (striker,))]
    [slam] = [each for each in match.tickets(Slam) if each.message.targets == (struck,)]
    assert match.lost(struck) == pytest.approx(20 * slam.result["speed_lost"] / 6)
    assert tower.meters == {"slam": pytest.approx(match.lost(striker) + match.lost(struck))}


def test_the_steadfast_are_not_bowled_over():
    match = scene(PLAZA)
    striker, rock = match.dummy(at=START), match.dummy("rock", START + 1)
    match.push(5, striker)
    match.settle()
    assert match.messages(EnemiesSlammed)[0].against == ("body",)
    assert match.messages(PassThrow) == [] and match.lost(rock) == 0


def test_a_slime_that_has_landed_braces_for_a_moment_as_the_preview_knows():
    match = scene(PLAZA, throwing={"braced": 0.5, "brace": 3})
    match.push(2, slime := match.dummy(at=START))
    match.settle()
    [path] = ability_paths(match.world, "shove", start := match.at(slime), 1, match.ticks)
    match.give(Cast("shove", start, 1))
    assert not match.read(slime, "thrown")
    for point in path.points[1:]:
        match.tick()
        assert match.at(slime) == pytest.approx(point, abs=0.3)
    assert match.at(slime) == near(start + 2)
    match.run(match.tickets(Land)[0].tick + 3 * SECOND - 1 - match.ticks)
    for thrown in (False, True):
        match.push(2, slime)
        assert match.read(slime, "thrown") == thrown
        match.tick()


def test_pushes_in_mid_air_cannot_keep_a_slime_thrown():
    match = scene(PLAZA)
    slime = match.dummy("tank", 12.5 + 4.5j)
    while not match.messages(Land):
        assert match.ticks <= 3 * SECOND
        match.push(3 * 1j**match.ticks, slime)
        match.tick()


def test_a_flyer_is_thrown_over_everything_and_a_kite_not_at_all():
    match = scene(lane_with("o"))
    wisp, kite = match.dummy("wisp"), match.dummy("kite", 9.5 + 2.5j)
    match.push(2 * UP, wisp, kite)
    match.settle()
    assert (match.at(wisp), match.at(kite)) == (near(5.5 + 0.5j), 9.5 + 2.5j)


def test_kills_from_one_push_pay_more_and_more_up_to_a_limit():
    match = scene()
    match.push(4 * UP, *match.dummies(3, 5, 7, 9, enemy="glass"))
    match.push(4 * DOWN, match.dummy("glass", 12 + 2j))
    match.hit(match.dummy("glass", 15 + 2j), plain=1)
    match.settle()
    corpses = [each.corpse for each in match.messages(EnemyKilled)]
    assert [(each.delivery, each.combo, each.tp) for each in corpses] == [
        ("hit", 0, 10),
        *(("slam", combo, tp) for combo, tp in ((1, 10), (2, 15), (3, 20), (4, 20), (1, 10))),
    ]
    assert match.ledger.score == 40 * (1 + 1 + 2 + 3 + 3 + 1)
    assert {key: n for key, n in match.summary()["kills"].items() if n} == {"hit": 1, "slam": 5}


def test_a_slam_belongs_to_its_own_push_though_another_comes_in_the_same_commit():
    match = scene()
    tower = match.build("wall")
    first, second = match.dummy("glass", 8 + 2j), match.dummy("glass", 10 + 3j)
    match.push(5 * UP, first, second, source=tower.id)
    match.run_until(lambda: match.ledger.killed)
    while match.living():
        match.engine.step()
        if match.ctx.queued(Slam):
            match.ctx.queue(Move((second,), (5 * DOWN,)))
    match.tick()
    assert match.tickets(Move)[-1].result == {"thrown": 1}
    corpse = match.messages(EnemyKilled)[-1].corpse
    assert (corpse.killer, corpse.combo, corpse.heading) == (tower.id, 2, near(UP))


def test_slams_grow_with_rank_and_perks_and_fill_the_pushers_meters():
    def meter(*orders):
        match = scene()
        piston = match.device("piston", (5, 4), UP)
        match.ledger.sp = 1
        for order in orders:
            match.give(order)
        slime = match.dummy("clay")
        match.run(SECOND + 5)
        assert piston.meters == {"slam": pytest.approx(match.lost(slime))}
        return piston.meters["slam"]

    assert meter(Upgrade(1, "2")) == pytest.approx(2 * meter())
    assert meter(BuyPerk("sharp")) == pytest.approx(1.5 * meter())


def test_a_slam_traces_back_to_the_shove_through_a_throw_that_was_passed_on():
    match = scene()
    match.dummy("ball", 8.5 + 3.7j), match.dummy("clay", 8.5 + 2.5j)
    match.give(Cast("shove", 8.5 + 4.9j, UP))
    match.settle()
    assert match.causes(slams(match)[0]) == ["Slam", "Move", "AbilityCast", "Cast"]
    assert match.causes(slams(match)[-1]) == ["Slam", "PassThrow", "Move", "AbilityCast", "Cast"]


def test_a_slam_traces_back_to_the_shot():
    rank = "{cost: 1, range: 4, weapon: projectile, effects: [knockback: {force: 4}]}"
    match = scene(towers=f"{{cannon: {{name: Cannon, levels: [{rank}]}}}}")
    cannon = match.build("cannon", (5, 4))
    match.dummy("clay", 5.5 + 1.6j)
    match.run_until(lambda: slams(match), 2 * SECOND)
    [slam] = slams(match)
    assert match.causes(slam) == ["Slam", "Move", "SpawnProjectile", "TowerFired", "Shoot"]
    assert slam.message.source == cannon.id


def test_without_the_rules_of_throwing_a_push_only_slides_and_a_pit_takes_all():
    match = arena(lane_with("o"))
    for enemy in ("drip", "drip", "king"):
        match.give(Move((match.dummy(enemy),), (3 * UP,)))
        match.run(SECOND)
    far, walled = match.dummies(8, 15)
    match.give(Move((far, walled), (5 + 0j, 5 * UP)))
    match.run(2 * SECOND)
    assert match.at(far) == near(11 + 2.5j) and match.hp(walled) == 100
    assert [(k.corpse.delivery, k.corpse.combo) for k in match.messages(EnemyKilled)] == [
        ("fall", 0)
    ] * 3
    assert match.messages(Slam) == match.messages(Land) == []
