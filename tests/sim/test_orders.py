"""What the player's commands cost, and when they are refused."""

import pytest

from game.sim.commands import Build, BuyPerk, CallWave, Cast, GrantResource, Sell, Upgrade
from game.sim.setup import Setup
from tests.sim.arena import SECOND, arena

MAZE = "t,,,,. A,,,,* ~,,,,#"


def test_building_and_upgrading_are_paid_and_follow_the_ranks():
    match = arena(tp=349)
    ray = match.build("ray")
    assert match.refuses(Upgrade(ray.id, "long")) == "that upgrade does not come next"
    match.do(Upgrade(ray.id, "2"))
    assert match.refuses(Upgrade(ray.id, "long")) == "needs 1 more TP"
    assert (ray.rank, match.ledger.tp) == ("2", 199)


def test_two_builds_in_one_flush_cannot_spend_the_same_tp():
    match = arena(tp=150)
    match.together(Build("ray", (1, 0)), Build("ray", (2, 0)))
    assert (len(match.world.towers), match.ledger.tp) == (1, 50)


@pytest.mark.parametrize(("ticks", "back"), [(0, 100), (5, 50)])
def test_selling_returns_all_until_the_tower_has_fired_and_only_once(ticks, back):
    match = arena(tp=100)
    ray = match.build("ray")
    match.dummy()
    match.run(ticks)
    match.together(Sell(ray.id), Sell(ray.id))
    assert match.ledger.tp == back


def test_sell_then_build_on_that_tile_works_between_two_ticks():
    match = arena(tp=100)
    match.engine.submit(Sell(match.build("ray").id))
    match.engine.submit(Build("dart", (5, 0)))
    match.tick()
    assert match.world.tower_on((5, 0)).kind == "dart"


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ((-1, 0), "that is off the map"),
        ((0, 0), "can't build on the tree"),
        ((0, 1), "can't build on the gate"),
        ((5, 2), "can't build on the road"),
        ((2, 0), "a tower stands there"),
        ((2, 2), "that would seal the route"),
        ((4, 0), "a slime is in the way"),
    ],
)
def test_a_build_on_a_maze_is_refused_in_words(cell, reason):
    match = arena(MAZE)
    for built in ((2, 0), (2, 1)):
        match.do(Build("wall", built))
    match.dummy(at=4.5 + 0.5j)
    assert match.refuses(Build("wall", cell)) == reason


def test_a_build_may_not_wall_a_slime_in_but_ignores_flyers():
    match = arena(MAZE)
    match.dummy(at=4.5 + 0.5j)
    match.dummy("wisp", 3.5 + 0.5j)
    match.build("wall", (3, 0))
    assert match.refuses(Build("wall", (4, 1))) == "that would wall a slime in"


def test_an_ability_hits_its_circle_and_waits_for_its_cooldown():
    match = arena()
    drips, smite = match.dummies(5.5, 8), Cast("smite", 5.5 + 2.5j)
    match.do(smite)
    match.run(10 * SECOND - 1)
    assert match.refuses(smite) == "ready in 1 s"
    match.tick()
    match.do(smite)
    assert match.hps(drips) == [20, 100]


def test_wp_gives_levels_and_each_level_one_sp():
    match = arena()
    for wp, level in ((99, 1), (1, 2), (349, 3), (1, 4)):
        match.do(GrantResource("WP", wp))
        assert (match.ledger.level, match.ledger.sp) == (level, level - 1)


def test_a_perk_needs_its_sp_and_its_forerunner_and_is_bought_once():
    match = arena()
    match.do(GrantResource("SP", 2))
    assert match.refuses(BuyPerk("sharper")) == "needs Sharp first"
    match.do(BuyPerk("sharp"))
    assert match.refuses(BuyPerk("sharp")) == "you have that perk"
    assert match.refuses(BuyPerk("sharper")) == "needs 1 more SP"
    match.do(BuyPerk("hearty"))
    assert (match.ledger.lives, match.ledger.sp) == (25, 0)


def test_perks_reach_prices_bounties_cooldowns_and_an_abilitys_push():
    doubled = [{"stat": stat, "more": 1} for stat in ("cost", "bounty", "xp", "cooldown", "push")]
    match = arena(perks={"double": {"name": "D", "cost": 0, "modifiers": doubled}})
    match.do(BuyPerk("double"))
    match.build("wall")
    drip = match.dummy()
    match.do(Cast("shove", 5 + 2.5j))
    assert match.ctx.timers.left("ability:shove") == 2 * SECOND
    match.run(2 * SECOND)
    assert match.at(drip) == pytest.approx(7.5 + 2.5j, abs=0.02)
    match.kill(drip)
    assert (match.ledger.tp, match.ledger.wp) == (1000 - 20 + 20, 8)


def test_a_sandbox_is_free_waits_to_be_called_and_cannot_be_lost():
    waves = "{first_countdown: 0, waves: [[{enemy: drip}], [{enemy: zip}]]}"
    match = arena(setup=Setup(sandbox=True, lives=1), waves=waves, tp=0)
    match.build("wall")
    match.run(SECOND)
    assert match.ledger.spawned == 0
    match.do(CallWave(2))
    match.run_until(lambda: match.world.waves.cleared)
    assert (match.ledger.leaked, match.world.waves.current, match.over) == (1, 2, False)
