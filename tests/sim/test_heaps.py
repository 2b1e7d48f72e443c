"""However many enemies are made on one spot, the match plays and loses none of them."""

import json

import numpy as np
import pytest

from game.sim.breeds import Breed
from game.sim.commands import ReleaseBirth, SpawnEnemy
from game.sim.forecast import family_totals
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.queries.status_sources import statuses_left
from game.sim.setup import Setup
from tests.sim.arena import SECOND, Arena, arena, assert_sound, content_with

ONE_NEST = "{first_countdown: 0, waves: [[{enemy: nest}]]}"
IMMORTAL = Setup(lives=10**9)


def summoner(enemy, count, times=1, **more):
    effects = [{"summon": {"enemy": enemy, "count": count}}] * times
    return {
        "name": "S",
        "hp": 9,
        "speed": 4,
        "behaviors": [{"on_spawn": {"effects": effects}}],
    } | more


def fullest_tile(match):
    """The most bodies on one tile, on the ground or in the air."""
    at, flying = (
        each[match.enemies.alive] for each in (match.enemies.position, match.enemies.flying)
    )
    return np.bincount(flying * 100 + at.imag.astype(int) * 20 + at.real.astype(int)).max()


@pytest.mark.parametrize("flying", [False, True])
def test_a_heap_of_summons_comes_out_as_there_is_room_and_its_wave_waits(flying):
    chick = {"name": "Chick", "hp": 1, "speed": 6, "radius": 0.3, "flying": flying}
    enemies = {"nest": summoner("egg", 20), "egg": summoner("chick", 20), "chick": chick}
    match = arena(setup=IMMORTAL, waves=ONE_NEST, enemies=enemies)
    match.run_until(match.living)
    assert fullest_tile(match) <= 14
    match.tick()
    assert match.world.waves.held_back > 100
    while not match.over:
        assert match.ticks < 60 * SECOND
        match.run(10)
        assert_sound(match)
    assert match.ledger.spawned == match.ledger.leaked == 1 + 20 + 400
    assert {ticket.outcome for ticket in match.tickets(ReleaseBirth)} == {"applied"}


def test_a_heap_of_millions_stops_at_the_cap():
    enemies = {
        "nest": summoner("egg", 100, times=20),
        "egg": summoner("grub", 100, times=20, radius=0.02),
        "grub": summoner("drip", 100, times=20, radius=0.02),
    }
    match = arena(setup=IMMORTAL, waves=ONE_NEST, enemies=enemies, rules="{max_enemies: 1000}")
    match.run(10)
    assert len(match.enemies) + len(match.world.births) == pytest.approx(2000, abs=50)
    assert len(match.tickets(SpawnEnemy)) < 3000
    assert_sound(match)


def test_children_that_wait_keep_their_splits_and_survive_a_save():
    split = {"split_on_death": {"children": 8, "generations": 3, "size": 1}}
    nest = {"name": "Nest", "hp": 1, "speed": 1, "radius": 0.4, "behaviors": [split]}
    match = arena(setup=IMMORTAL, waves=ONE_NEST, enemies={"nest": nest})
    match.run_until(match.living)
    while not match.world.births:
        match.kill(*match.living())
    match.give(KEYFRAME)
    twin = Arena(match.content, match.setup, json.loads(json.dumps(match.state())))
    for each in (match, twin):
        while not each.over:
            assert each.ticks < 20 * SECOND
            each.tick()
            each.kill(*each.living())
    assert twin.hash() == match.hash()
    assert match.ledger.killed == 1 + 8 + 64 + 512


def test_a_chain_of_summons_longer_than_pythons_stack_is_forecast_and_played():
    enemies = {f"e{n}": summoner(f"e{n + 1}", 1) for n in range(1100)}
    enemies |= {"nest": summoner("e0", 1), "e1100": {"name": "Last", "hp": 9, "speed": 4}}
    match = arena(setup=IMMORTAL, waves=ONE_NEST, enemies=enemies)
    assert family_totals(match.content, "normal", Breed("nest")).bodies == 1102
    match.run(10)
    assert match.ledger.spawned > 100


def test_a_forecast_of_summons_that_multiply_stays_a_number():
    enemies = {f"e{n}": summoner(f"e{n + 1}", 100) for n in range(200)}
    content = content_with(enemies=enemies | {"e200": {"name": "Last", "hp": 9, "speed": 4}})
    assert np.isfinite(family_totals(content, "normal", Breed("e0"))).all()


def test_a_long_chain_of_pools_is_followed_to_its_status():
    pool = {"name": "Pool", "radius": 1, "seconds": 1}
    pools = {
        f"p{n}": pool | {"effects": [{"leave_pool": {"pool": f"p{n + 1}"}}]} for n in range(1100)
    }
    pools["p1100"] = pool | {"effects": [{"inflict": {"status": "pinned"}}]}
    content = content_with(pools=pools)
    assert statuses_left(content, (), content.pools["p0"].effects) == {"pinned"}


@pytest.mark.parametrize(
    ("behavior", "boss"),
    [
        ("on_spawn: {effects: [shield: {share: 0.5}, shield: {share: 0.2}]}", False),
        ("on_spawn: {effects: [shield: {share: 0.5, bosses: true}]}", True),
        ("on_spawn: {effects: [area: {radius: 1, effects: [shield: {share: 0.5}]}]}", False),
        ("on_spawn: {effects: [area: {radius: 1, others: true, effects: [shield: {}]}]}", False),
        ("phase: {below: 0.5, effects: [shield: {share: 0.25}]}", False),
        ("on_spawn: {effects: [shield: {share: 0.5}]}, split_on_death: {}", False),
    ],
)
def test_the_forecasts_hp_is_the_damage_that_a_family_takes_shields_included(behavior, boss):
    kind = f"{{name: Guard, hp: 80, speed: 0.1, boss: {boss}, behaviors: [{behavior}]}}"
    match, dealt = arena(enemies=f"{{guard: {kind}}}"), 0
    match.walker("guard")
    while living := match.living():
        match.hit(living[0], plain=5)
        match.run(5)
        dealt += 5
    assert family_totals(match.content, "normal", Breed("guard")).hp == dealt
