"""Weapons, targeting, fire rates, and the perks and auras that feed the sums."""

from functools import cache

import pytest

from game.content.loading import content_from_plain, content_to_plain
from game.sim.behaviors import VOCABULARY
from game.sim.commands import (
    Aim,
    BuyPerk,
    Damage,
    Despawn,
    GrantResource,
    Sell,
    SetTargeting,
    Shoot,
    Upgrade,
)
from game.sim.events import EnemyKilled
from game.sim.match import load
from game.sim.setup import Setup
from tests.sim.arena import LANE, NO_WAVE_YET, SECOND, Arena, arena, content_with, read

# The tower stands at the head of the road, so that a row of slimes is in line with it.
RANGE = "...................* .A################## ...................."
GUN = (0, 1)


def with_weapon(weapon, reach=6, rate=0.1, more=""):
    numbers = f"cost: 0, range: {reach}, rate: {rate}, damage: {{plain: 16}}"
    rank = f"{{{numbers}, weapon: {weapon}, {more}}}"
    match = arena(RANGE, towers=f"{{test: {{name: T, targeting: closest, levels: [{rank}]}}}}")
    match.build("test", GUN)
    return match


@pytest.mark.parametrize(
    ("weapon", "dealt"),
    [
        ("{projectile: {}}", [16, 0, 0, 0, 0]),
        ("{projectile: {volley: 3}}", [16, 16, 16, 0, 0]),
        ("{projectile: {pierce: 1}}", [16, 16, 0, 0, 0]),
        ("{projectile: {pierce: 2, speed: 200}}", [16, 16, 16, 0, 0]),
        ("{projectile: {splash: 2}}", [16, 16, 16, 0, 0]),
        ("{projectile: {lobbed: true, splash: 1}}", [16, 16, 0, 0, 0]),
        ("{beam: {most: 2}}", [16, 16, 0, 0, 0]),
        ("{beam: {most: 9}}", [16, 16, 16, 16, 0]),
        ("{chain: {jumps: 2, reach: 1.5, keeps: 0.5}}", [16, 8, 4, 0, 0]),
        ("{chain: {jumps: 9, reach: 1.5, keeps: 0.5}}", [16, 8, 4, 2, 0]),
        ("{pulse: {}}", [16, 16, 16, 16, 0]),
        ("{pulse: {radius: 1}}", [16, 16, 0, 0, 0]),
    ],
)
def test_what_one_shot_deals_to_a_row_of_slimes(weapon, dealt):
    match = with_weapon(weapon)
    row = match.dummies(3, 4, 5, 6, 8, y=1.5)
    match.run(SECOND)
    assert [100 - hp for hp in match.hps(row)] == dealt
    assert match.world.projectiles == {}


def test_a_splash_is_one_command_and_has_its_own_meter():
    match = with_weapon("{projectile: {splash: 2}}")
    match.dummies(3, 4, 5, y=1.5)
    match.run(SECOND)
    [tower] = match.world.towers.values()
    assert (tower.meters, len(match.tickets(Damage))) == ({"hit": 16, "splash": 32}, 2)


@pytest.mark.parametrize(
    "weapon", ["{projectile: {pierce: 5, splash: 2}}", "beam", "chain", "pulse"]
)
def test_a_ground_only_tower_neither_aims_at_nor_hits_flyers(weapon):
    match = with_weapon(weapon, more="hits_air: false")
    wisp, drip = match.dummy("wisp", 3 + 1.5j), match.dummy(at=4 + 1.5j)
    match.run(SECOND)
    assert match.hps([wisp, drip]) == [100, 84]


@pytest.mark.parametrize("speed", [37, 91, 200])
def test_a_fast_shot_cannot_tunnel_through_a_tiny_body(speed):
    match = with_weapon(f"{{projectile: {{pierce: 9, speed: {speed}}}}}", reach=18)
    row = match.dummies(*(3 + 1.7 * n for n in range(9)), enemy="zip", y=1.5)
    match.run(SECOND)
    assert match.hps(row) == [4] * 9


def test_a_shot_whose_target_is_gone_flies_on_and_hits_what_is_in_its_way():
    match = with_weapon("projectile")
    first, second = match.dummies(4, 6, y=1.5)
    match.run_until(lambda: match.world.projectiles)
    match.do(Despawn((first,)))
    match.run(SECOND)
    assert match.hp(second) == 84


def test_a_lobbed_shot_leads_a_walker():
    match = arena()
    drip = match.walker(at=1.5 + 2.5j, speed=2)
    match.run(SECOND)
    cannon = match.build("cannon")
    match.run(SECOND - 1)
    assert (match.hp(drip), cannon.meters["hit"]) == (pytest.approx(80, abs=10), 20)


def test_a_beam_heats_up_on_one_target_and_cools_on_the_next():
    match = with_weapon("{beam: {most: 1, ramp: 0.5, ramp_shots: 2}}", rate=10)
    match.dummies(3, 4, y=1.5)
    match.run(20)
    dealt = [each.damage[0][1].total for each in match.messages(Damage)]
    assert dealt[:6] == [16, 24, 32, 32, 16, 24]


@pytest.mark.parametrize(
    ("mode", "x"),
    [
        ("first", 9.4),
        ("last", 1.6),
        ("strongest", 3),
        ("weakest", 4.2),
        ("closest", 5.5),
        ("densest", 7.6),
    ],
)
def test_each_targeting_mode_picks_its_own_slime(mode, x):
    match = arena()
    hp = {1.6: 1, 3: 2, 4.2: 0.5, 5.5: 1, 7: 1, 7.6: 1, 8.2: 1, 9.4: 1, 12: 9}
    slimes = {place: match.dummy(at=place + 1.5j, hp=factor) for place, factor in hp.items()}
    match.do(SetTargeting(match.build("dart").id, mode))
    match.run(5)
    assert [aim.target for aim in match.messages(Aim)] == [slimes[x]]


def test_range_runs_from_the_towers_centre_to_the_edge_of_a_body():
    match = with_weapon("pulse", reach=3)
    inside, outside = match.dummy(at=3.7 + 1.5j), match.dummy("wisp", 3.8 + 1.5j)
    match.run(5)
    assert match.hps([inside, outside]) == [84, 100]


def test_an_idle_tower_banks_no_shots():
    match = arena()
    match.build("ray")
    match.run(10 * SECOND)
    match.dummy("tank")
    match.run(2 * SECOND)
    first, second = (ticket.tick for ticket in match.tickets(Shoot))
    assert second - first == SECOND


@cache
def shipped_towers_on_the_lane():
    data = content_to_plain(load(), "meadow")
    data["levels"]["meadow"]["map"] = "\n".join(LANE.replace("#*", ",*", 1).split())
    data["waves"] = {"meadow": read(NO_WAVE_YET)}
    # Devices would spare their shots at a target that they cannot move.
    data["rules"]["spare_shots"] = False
    data["enemies"]["tank"] = {"name": "Tank", "hp": 1e9, "speed": 0.1, "steadfast": 1}
    return content_from_plain(data, VOCABULARY)


@pytest.mark.parametrize("kind", [key for key in load().towers if key != "dam"])
def test_every_shipped_ranks_real_fire_rate_is_its_stated_one(kind):
    """A dam fires no shots. Its rate, which is how soon it closes, is measured with its tooltip."""
    content = shipped_towers_on_the_lane()
    definition = content.towers[kind]
    for key in definition.ranks():
        match = Arena(content, Setup(sandbox=True))
        cell = {"ground": (5, 0), "road": (5, 1), "field": (18, 1)}[definition.site]
        tower = match.build(kind, cell)
        while tower.rank != key:
            choices = definition.upgrades(tower.rank)
            match.do(Upgrade(tower.id, key if key in choices else choices[0]))
        match.walker("tank", 5 + 1.5j, speed=0.5)
        match.run(12 * SECOND)
        shots, rank = [ticket.tick for ticket in match.tickets(Shoot)], definition.rank(key)
        assert bool(shots) == bool(rank.weapon)
        if shots:
            assert shots[-1] - shots[0] == pytest.approx(
                (len(shots) - 1) * SECOND / rank.rate, abs=1
            )
            assert len(shots) == pytest.approx(12 * rank.rate, abs=1)


def test_perks_and_auras_feed_one_sum():
    match = arena()
    match.do(GrantResource("SP", 3))
    match.do(BuyPerk("sharp"))
    match.do(BuyPerk("sharper"))
    match.build("ray")
    match.build("drum", (7, 0))
    drip = match.dummy()
    match.run(5)
    assert match.hp(drip) == 100 - (10 + 2) * (1 + 0.5 + 0.25) * 2 * 1.5


def test_equal_auras_do_not_stack_and_one_that_is_sold_or_far_gives_nothing():
    match = arena()
    ray = match.build("ray")
    drums = [match.build("drum", (x, 0)) for x in (4, 6, 8)]
    totals = []
    for drum in drums:
        totals.append(match.world.stats[ray.id].damage[0][1].total)
        match.do(Sell(drum.id))
    assert totals == [22.5, 22.5, 10]


def test_of_one_kind_of_aura_only_the_highest_rank_counts():
    match = arena()
    ray = match.build("ray")
    match.build("drum", (4, 0))
    higher = match.build("drum", (6, 0))
    match.do(Upgrade(higher.id, "2"))
    assert match.world.stats[ray.id].helpers == (higher.id,)


def test_a_rate_raised_past_one_shot_a_tick_is_stated_as_that():
    match = with_weapon("beam", rate=30, more="aura: [{stat: rate, more: 1}]")
    tower = match.build("test", (0, 0))
    stats = match.world.stats[tower.id]
    assert stats.helpers and stats.rate.total == pytest.approx(SECOND)


def test_a_pool_that_leaves_itself_can_be_described():
    pool = "{name: Mould, radius: 1, seconds: 2, effects: [leave_pool: mould]}"
    content = content_with(pools=f"{{mould: {pool}}}")
    [effect] = content.pools["mould"].effects
    assert effect.describe(content) == "leaves mould (1 tile, 2 s, leaves mould (1 tile, 2 s))"


def test_an_aura_can_add_a_damage_kind_fire_rate_and_range():
    match = arena()
    match.build("ray")
    match.do(Upgrade(match.build("drum", (6, 0)).id, "2"))
    helm = match.dummy("helm", 9 + 2.5j)
    match.run(2 * SECOND)
    assert match.hp(helm) == 100 - 4 * (10 * 0.5 + 4 * 1.5)


def test_a_cause_leads_back_across_ticks_from_the_grant_to_the_shot():
    match = arena()
    match.build("dart")
    match.dummy(hp=0.1)
    match.run_until(lambda: match.ledger.killed)
    by_id = {ticket.id: ticket for ticket in match.ctx.journal}
    chain = [match.tickets(GrantResource)[0]]
    while chain[-1].cause:
        chain.append(by_id[chain[-1].cause])
    assert [type(ticket.message).__name__ for ticket in chain] == [
        *("GrantResource", "EnemyKilled", "Damage"),
        *("SpawnProjectile", "TowerFired", "Shoot"),
    ]
    assert chain[0].tick > chain[-1].tick


NEW_FILES = {
    "damage.yaml": "damage: {sonic: {name: Sonic}}",
    "towers.yaml": """
        towers:
          bell:
            name: Bell
            levels:
              - {cost: 1, range: 30, rate: 2, damage: {sonic: 50}, weapon: pulse}
    """,
    "enemies.yaml": """
        enemies:
          hydra:
            name: Hydra
            hp: 90
            resist: {sonic: 0.5}
            behaviors:
              - split_on_death: {children: 3, generations: 1, hp: 0.5}
    """,
    "levels/meadow.yaml": "name: Test\nmap: |\n  A###########*\n  .............",
    "waves/meadow.yaml": "{first_countdown: 1, waves: [[{enemy: hydra, count: 2}]]}",
}


def test_a_new_tower_and_a_new_enemy_need_only_yaml(tmp_path):
    for name, text in NEW_FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text.rstrip(), encoding="utf-8")
    match = Arena(load(tmp_path))
    bell = match.build("bell", (3, 1))
    match.run_until(lambda: match.over)
    assert (match.outcome, len(match.tickets(EnemyKilled))) == ("won", 8)
    assert bell.meters == {"splash": pytest.approx(2 * (90 + 3 * 45))}
