"""What the engine promises, held in the real game: who may write, and what cannot matter."""

from random import Random

import numpy as np
import pytest

from game.engine import OwnershipError, Pass, Phase
from game.sim import schedule
from game.sim.breeds import Breed
from game.sim.commands import Build, Cast, Sell, SpawnAnimation, SpawnEnemy
from game.sim.events import EnemyKilled, TowerFired
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.setup import Setup
from game.sim.state import enemies as enemies_module
from game.sim.state.enemy_query import EnemyQuery
from tests.sim.arena import SECOND, Arena, arena
from tests.sim.generated import random_input, random_map, random_waves
from tests.sim.test_determinism import battle

SPARKLE = SpawnAnimation("heal", 1 + 1j, 0.2)
TICKET_IDS = ("cause", "thrown_cause", "status_cause")


@pytest.mark.parametrize(
    "write",
    [
        "ctx.world.ledger.tp += 1",
        "ctx.world.ledger.perks.append('sharp')",
        "ctx.world.enemies.hp[:] = 0",
        "ctx.world.enemies.position[0] += 1",
        "ctx.world.enemies.release(0)",
        "ctx.world.enemies.behaviors.clear()",
        "ctx.world.towers[1].target = 0",
        "ctx.world.towers[1].meters['hit'] = 0",
        "ctx.world.waves.active.clear()",
        "ctx.world.physics.resize(0)",
        "ctx.world.board.flow.heading[:] = 0",
        "ctx.world.content.enemies.clear()",
        "ctx.world.new_id()",
    ],
)
def test_a_handler_that_changes_the_world_raises(write, monkeypatch):
    def cheat(ctx, _):
        exec(write)

    monkeypatch.setitem(schedule.REACTIONS, EnemyKilled, (cheat,))
    with pytest.raises(OwnershipError, match="cheat"):
        battle().run(10 * SECOND)


def test_no_handler_owns_what_a_snapshot_reads():
    systems = {s for passes in schedule.SCHEDULE.values() for each in passes for s in each.systems}
    handlers = {handler for each in schedule.REACTIONS.values() for handler in each}
    assert set(schedule.OWNERS) <= systems | handlers
    owned = {path for handler in handlers for path in schedule.OWNERS.get(handler, ())}
    assert owned == {"enemies.behaviors", "enemies.wake_at"}


def outcome(match):
    """The ledger, the enemies and the towers, apart from the journal's ticket numbers."""
    state = match.state()
    for column in TICKET_IDS:
        del state["enemies"]["columns"][column]
    return state["ledger"], state["enemies"], state["towers"]


def add_idle_work(rng, monkeypatch):
    """Empty passes, and systems and handlers that only draw lots and show things."""

    def sparkle(ctx):
        if ctx.rng.random() < 0.3:
            ctx.queue(SPARKLE)

    for phase in Phase:
        passes = list(schedule.SCHEDULE[phase])
        for extra in (Pass("empty"), Pass("sparkle", sparkle)):
            passes.insert(rng.randint(0, len(passes)), extra)
        monkeypatch.setitem(schedule.SCHEDULE, phase, passes)
    flash = (lambda ctx, _: ctx.queue(SPARKLE), *schedule.REACTIONS[TowerFired])
    monkeypatch.setitem(schedule.REACTIONS, TowerFired, flash)


def plain_and_padded(make, rng, monkeypatch, ticks, inputs=random_input):
    plain = make()
    add_idle_work(rng, monkeypatch)
    padded = make()
    plain.ctx.journal = None
    for tick in range(ticks):
        order = inputs(rng, plain.world) if rng.random() < 0.2 else None
        for idle in (SPARKLE, Sell(10**6), Build("dart", (-1, -1)), Cast("nothing", 0j)):
            if rng.random() < 0.1:
                padded.give(idle)
        for match in (plain, padded):
            if order is not None:
                match.give(order)
            match.tick()
        if tick % 10 == 0:
            assert outcome(padded) == outcome(plain)
    assert padded.ctx.last_id > plain.ctx.last_id
    return plain, padded


@pytest.mark.parametrize("seed", range(12))
def test_what_changes_no_rule_changes_no_result_on_any_map(seed, monkeypatch):
    rng = Random(seed)
    tiles, waves = random_map(rng), random_waves(rng)

    def make():
        return arena(tiles, Setup(seed=seed, lives=10**6), waves=waves, tp=2000)

    plain, padded = plain_and_padded(make, rng, monkeypatch, 8 * SECOND)
    assert plain.ledger.spawned
    assert outcome(padded) == outcome(plain)


@pytest.mark.parametrize("seed", range(4))
def test_what_changes_no_rule_changes_no_result_among_splits_and_rewards(seed, monkeypatch):
    plain, padded = plain_and_padded(lambda: battle(seed), Random(seed), monkeypatch, 10 * SECOND)
    assert plain.ledger.killed > 5
    assert outcome(padded) == outcome(plain)


def test_two_inputs_in_one_tick_draw_different_lots_and_a_save_between_them_keeps_that():
    def split_axis(match):
        match.kill(match.dummy("blob"))
        return match.animations("split")[-1].shows.heading

    match = arena()
    first = split_axis(match)
    match.give(KEYFRAME)
    twin = Arena(match.content, match.setup, match.state())
    assert split_axis(twin) == split_axis(match) != first


def test_the_spatial_index_finds_what_a_scan_finds():
    specks = "{speck: {name: Speck, hp: 1, speed: 1, radius: 0.05}}"
    rng, match = Random(1), arena(enemies=specks)
    kinds = ("drip", "wisp", "tank", *["speck"] * 30)
    places = [complex(rng.uniform(1, 18), rng.uniform(1, 4)) for _ in range(2100)]
    match.together(*(SpawnEnemy(Breed(rng.choice(kinds)), at) for at in places))
    match.kill(*match.living()[::7])
    enemies, flow = match.enemies, match.world.board.flow
    shared, found = EnemyQuery(enemies, flow), 0
    for _ in range(200):
        circle = (
            complex(rng.uniform(-2, 22), rng.uniform(0, 5)),
            rng.uniform(0, 4),
            rng.random() < 0.5,
        )
        scanned = EnemyQuery(enemies, flow).within(*circle)
        assert shared.within(*circle).tolist() == scanned.tolist()
        found += len(scanned)
    assert found
    assert "_index" in vars(shared)


def test_a_new_column_with_a_default_needs_no_migration(monkeypatch):
    match = battle()
    match.run(40)
    state = match.state()
    monkeypatch.setitem(enemies_module.COLUMNS, "glow", np.dtype("<f8"))
    monkeypatch.setitem(enemies_module.DEFAULTS, "glow", 0.5)
    later = Arena(match.content, match.setup, state)
    assert later.living() == match.living() != []
    later.run(40)
    assert {later.read(entity, "glow") for entity in later.living()} == {0.5}
    assert "glow" in later.state()["enemies"]["columns"]


def test_a_field_with_a_default_may_be_missing_from_a_state():
    match = battle()
    match.run(40)
    state = match.state()
    del state["ledger"]["leaks"], state["waves"]["held_back"], state["engine"]["streams_used"]
    for tower in state["towers"]:
        del tower["jammed_until"]
    assert Arena(match.content, match.setup, state).state() == match.state()
