"""What the player pays for does what it should, and nothing is had for free."""

from itertools import product
from random import Random

import pytest

from game.sim.commands import (
    Aim,
    Build,
    BuyPerk,
    Damage,
    MarkServed,
    Sell,
    SetTargeting,
    UndoSale,
    Upgrade,
)
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.orders import refusal, undoable_sales
from game.sim.setup import Setup
from game.sim.state.ledger import stars
from tests.app.match.measuring import CELL, SHIPPED, TARGET, Proof, raise_to
from tests.sim.arena import SECOND, Arena, arena, assert_sound

BEACONS = SHIPPED.towers["beacon"].ranks()
FORK = """
    ^^^^^^^^^^^^^^
    ^,,,,,,,,,,,,^
    A,^^^^^^^^^^,*
    ^,,,,,,,,,,,,^
    ^^^^^^^^^^^^^^
"""
UPPER, LOWER = (11, 1), (11, 3)


def test_a_sunlance_holds_one_of_two_like_slimes_and_heats_up():
    match = Proof("prism", "sunlance")
    slimes = match.slime(), match.slime(TARGET + 0.5j)
    match.run(6 * SECOND)
    assert len(match.messages(Aim)) == 1
    assert match.tickets(Damage)[-1].result["removed"] == pytest.approx(108)
    assert sorted(match.lost(each) > 0 for each in slimes) == [False, True]


@pytest.mark.parametrize("how", ["dies", "leaves", "is not preferred any more"])
def test_a_held_target_is_let_go_when_it(how):
    match = Proof("prism", "sunlance")
    held = match.slime()
    match.run(SECOND)
    other = match.slime(TARGET - 0.5)
    match.run(SECOND)
    assert match.tower.target == held
    if how == "dies":
        match.kill(held)
    elif how == "leaves":
        match.enemies.position[match.enemies.row_of[held]] += 6
        match.give(KEYFRAME)
    else:
        match.give(SetTargeting(match.tower.id, "closest"))
    match.run(10)
    assert (match.tower.target, match.tower.streak) == (other, 1)


def strengths(match):
    """Every number of every tower, by the tower's id and the number's name."""
    numbers = {}
    for entity, stats in match.world.stats.items():
        parts = {"range": stats.range, "rate": stats.rate, **dict(stats.damage)}
        numbers |= {(entity, name): part.total for name, part in parts.items()}
    return numbers


def buy(match, order):
    before = strengths(match)
    match.give(order)
    after, bought = strengths(match), order.tower if isinstance(order, Upgrade) else None
    weaker = {k: n for k, n in before.items() if k[0] != bought and after.get(k, 0) < n - 1e-9}
    assert weaker == {}, order


def test_a_lighthouse_leaves_a_war_drums_aura_in_place():
    match = Proof("prism", "3")
    first, second = (match.build("beacon", (CELL[0], CELL[1] + n)) for n in (1, 2))
    raise_to(match, second, "war_drum")
    raise_to(match, first, "lighthouse")
    stats = match.world.stats[match.tower.id]
    assert dict(stats.damage)["fire"].total == pytest.approx((76 + 2 + 3) * 1.3 * 1.1)
    assert stats.rate.total == pytest.approx(0.6 * 1.2)
    assert stats.range.total == pytest.approx(4.8 * 1.1)


@pytest.mark.parametrize(("near", "far"), list(product(BEACONS, BEACONS)))
def test_no_step_of_a_second_beacon_weakens_a_tower(near, far):
    match = Proof("tesla", "storm", beacon=near)
    buy(match, Build("beacon", cell := (CELL[0], CELL[1] + 2)))
    beacon = match.world.tower_on(cell)
    while beacon.rank != far:
        choices = SHIPPED.towers["beacon"].upgrades(beacon.rank)
        buy(match, Upgrade(beacon.id, far if far in choices else choices[0]))


@pytest.mark.parametrize("seed", range(12))
def test_no_purchase_weakens_another_tower(seed):
    rng, match = Random(seed), Proof()
    on_grass = [key for key, kind in SHIPPED.towers.items() if kind.site == "ground"]
    kinds = [*on_grass, *["beacon"] * 6]
    for y in rng.sample(range(5, 11), 6):
        buy(match, Build(rng.choice(kinds), (CELL[0], y)))
    perks = [BuyPerk(key) for key in SHIPPED.perks]
    while upgrades := [
        Upgrade(tower.id, rank)
        for tower in match.world.towers.values()
        for rank in SHIPPED.towers[tower.kind].upgrades(tower.rank)
    ]:
        buy(match, rng.choice(upgrades))
        buy(match, perks.pop(rng.randrange(len(perks))))
    assert len(match.ledger.perks) == 18


def test_lives_that_were_bought_do_not_count_toward_stars():
    match = arena(perks="{mend: {name: Mend, cost: 0, lives: 30}}")
    rules = match.content.rules
    match.give(BuyPerk("mend"))
    earned = [stars(rules, match.ledger)]
    for leaks in (3, 8, 15):
        for _ in range(leaks):
            match.walker(at=18.9 + 2.5j)
        match.run_until(lambda: not match.living())
        earned.append(stars(rules, match.ledger))
    assert (earned, match.ledger.lives) == ([3, 2, 1, 1], 24)


def test_a_wall_that_has_turned_walkers_no_longer_sells_at_its_whole_price():
    match = arena(FORK)
    wall, purse = match.build("wall", UPPER), match.ledger.tp
    match.run(2 * SECOND)
    assert not wall.served
    match.walker(at=1.5 + 2.5j)
    match.run(SECOND)
    match.give(Sell(wall.id))
    assert len(match.messages(MarkServed)) == 1
    assert match.ledger.tp - purse == round(wall.spent * match.content.rules.refund) < wall.spent


def test_moving_a_wall_to_and_fro_cannot_hold_a_wave_for_ever():
    waves = "{first_countdown: 0, waves: [[{enemy: drip}]]}"
    match = arena(FORK, Setup(lives=9), waves=waves, tp=10**6, rules="{patience: 20}")
    match.run_until(match.living)
    wall, moves = None, 0
    while not match.over:
        assert match.ticks < 90 * SECOND
        for at in (match.at(each) for each in match.living()):
            ahead = UPPER if at.imag < 2.5 else LOWER
            if 6 < at.real < 10 and not (wall and wall.cell == ahead):
                if wall:
                    match.give(Sell(wall.id))
                match.give(Build("wall", ahead))
                wall, moves = match.world.tower_on(ahead), moves + 1
        match.run(5)
    assert moves > 3
    assert "no more detours" in match.tickets(Build)[-1].reason
    assert match.ledger.tp < 10**6


def test_a_sale_can_be_undone_until_a_tick_runs_and_leaves_no_trace():
    def fight(undo):
        match = arena()
        towers = [match.build(kind, (x, 0)) for x, kind in enumerate(("dart", "drum", "ray"), 4)]
        match.dummy("tank")
        match.run(SECOND)
        if undo:
            for tower in towers:
                match.give(Sell(tower.id))
            assert undoable_sales(match.ctx) == towers
            for tower in towers:
                match.give(UndoSale(tower.id))
        match.run(SECOND)
        return [match.state()[part] for part in ("ledger", "towers", "sold", "sales")]

    assert fight(undo=True) == fight(undo=False)


def test_a_save_keeps_a_sale_open():
    match = arena()
    match.give(Sell(sold := match.build("dart").id))
    twin = Arena(match.content, match.setup, match.state())
    twin.give(UndoSale(sold))
    assert list(twin.world.towers) == [sold]


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        (lambda match: match.tick(), "only until play goes on"),
        (lambda match: match.give(UndoSale(1)), "only until play goes on"),
        (lambda match: match.build("wall", UPPER), "a tower stands there"),
        (lambda match: match.build("wall", LOWER), "seal the route"),
        (lambda match: match.walker(at=11.5 + 1.5j), "in the way"),
        (lambda match: setattr(match.ledger, "tp", 0), "more TP"),
    ],
)
def test_an_undo_that_cannot_be_made_says_why(then, reason):
    match = arena(FORK)
    match.give(Sell(match.build("wall", UPPER).id))
    assert refusal(match.ctx, UndoSale(1)) is None
    then(match)
    assert reason in match.refuses(UndoSale(1))
    assert_sound(match)
