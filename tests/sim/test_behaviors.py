"""What enemies do, and replication."""

import pytest

from game.engine import Emit
from game.sim.breeds import Breed
from game.sim.commands import (
    ApplyStatus,
    Despawn,
    GrantResource,
    Merge,
    Move,
    Replicate,
    SpawnEnemy,
)
from game.sim.events import Custom, EnemyKilled
from game.sim.match import load
from tests.sim.arena import SECOND, Arena, arena, assert_sound


def with_behavior(behavior):
    return arena(enemies=f"{{test: {{name: T, hp: 100, speed: 1, behaviors: [{behavior}]}}}}")


def signal_ticks(match):
    return [ticket.tick for ticket in match.tickets(Custom)]


def test_the_shipped_blob_yields_seven_bodies_and_seven_grants():
    match = Arena(load())
    match.walker("blob")
    broods = []
    for _ in range(3):
        brood = match.living()
        broods.append(len(brood))
        match.kill(*brood)
    assert (broods, match.ledger.spawned, match.ledger.killed) == ([1, 2, 4], 7, 7)
    assert [grant.resource for grant in match.messages(GrantResource)].count("WP") == 7
    assert len(match.animations("death")) == 7


def test_a_split_scales_size_hp_and_reward_by_generation_and_keeps_the_tier():
    match = arena()
    match.walker("blob", tier=2)
    for expected in ([0.8, 240, 80], [0.4, 120, 40], [0.2, 60, 20]):
        brood = match.living()
        assert [match.read(brood[-1], column) for column in ("radius", "hp", "xp")] == expected
        match.kill(*brood)
    assert (match.living(), match.ledger.wp) == ([], 240)


def test_children_land_on_open_ground_and_their_wave_waits_for_them():
    match = arena(waves="{first_countdown: 0, waves: [[{enemy: drip}]]}")
    match.run_until(match.living)
    match.do(SpawnEnemy(Breed("blob"), 5 + 1.01j, wave=1))
    match.kill(*match.living())
    assert_sound(match)
    match.run(SECOND)
    match.kill(*match.living())
    match.run(SECOND)
    assert not match.over
    match.kill(*match.living())
    match.tick()
    assert match.outcome == "won"


def test_a_replica_is_fresh_but_for_its_own_clone_of_the_behaviours():
    match = arena()
    source = match.dummy("oozer", tier=2)
    match.hit(source, acid=50)
    match.do(Move((source,), (1 + 0j,)))
    child = match.do(Replicate(source, 12 + 2j)).result["entity"]
    facts = [match.read(child, column) for column in ("tier", "hp", "position", "velocity", "pace")]
    assert (facts, match.stacks(child, "corroded")) == ([2, 300, 12 + 2j, 0, 1], 0)
    [theirs], [mine] = match.enemies.behaviors[source], match.enemies.behaviors[child]
    assert mine is not theirs
    assert mine.answered == theirs.answered == 1


def test_replicate_resolves_before_its_source_is_removed_and_not_after():
    match = arena()
    source = match.dummy()
    _, replica = match.together(Despawn((source,)), Replicate(source, 9 + 2j))
    assert match.living() == [replica.result["entity"]]
    assert match.refuses(Replicate(source, 9 + 2j)) == "source is gone"


def test_on_spawn_runs_once_on_the_enemy_itself():
    match = with_behavior("on_spawn: {effects: [shield: {share: 0.5}]}")
    assert match.read(match.dummy("test"), "shield") == 50


def test_on_death_damage_grows_with_the_tier_and_goes_on_no_towers_meter():
    match = arena()
    wall, popper, drip = (
        match.build("wall"),
        match.dummy("popper", tier=2),
        match.dummy(at=6 + 2.5j),
    )
    match.hit(popper, source=wall.id, plain=99)
    assert (match.hp(drip), wall.meters) == (100 - 10 * 3, {"hit": 30})


def test_on_hit_rests_between_answers_stops_at_its_most_and_ignores_status_ticks():
    match = arena()
    oozer = match.dummy("oozer")
    match.do(ApplyStatus((oozer,), "burning"))
    spawned = []
    for _ in range(6):
        match.run(SECOND // 2)
        spawned.append(match.ledger.spawned - 1)
        match.hit(oozer, plain=1)
    assert spawned == [0, 3, 3, 6, 6, 6]


def test_every_keeps_its_interval_warning_included_and_stops_at_its_most():
    match = with_behavior(
        "every: {seconds: 2, warning: 0.5, say: Boo, times: 2, effects: [signal: x]}"
    )
    match.dummy("test")
    match.run(50)
    [warning] = match.animations("warning")
    assert (warning.born, warning.ends, warning.shows.text) == (45, 60, "Boo")
    match.run(5 * SECOND)
    assert signal_ticks(match) == [60, 120]


def test_every_acts_only_within_its_bounds_of_hp():
    match = with_behavior("every: {seconds: 1, below: 0.5, above: 0.25, effects: [signal: x]}")
    enemy, moves = match.dummy("test"), []
    for _ in range(4):
        match.run(2 * SECOND)
        moves.append(len(signal_ticks(match)))
        match.hit(enemy, plain=25)
    assert moves == [0, 0, 2, 2]


def test_an_eater_heals_for_each_of_the_others_that_it_swallows():
    meal = "area: {radius: 2, others: true, effects: [devour: {heal: 0.1}]}"
    match = with_behavior(f"every: {{seconds: 1, effects: [{meal}]}}")
    eater = match.dummy("test")
    match.dummies(4.5, 6.5)
    match.hit(eater, plain=50)
    match.run(SECOND + 1)
    assert (match.living(), match.hp(eater)) == ([eater], 70)


def test_a_phase_begins_once_even_if_a_status_takes_the_hp():
    match = with_behavior("phase: {below: 0.5, say: Grr, effects: [signal: x]}")
    enemy = match.dummy("test")
    match.hit(enemy, plain=49)
    match.run(SECOND)
    assert signal_ticks(match) == []
    match.do(ApplyStatus((enemy,), "burning"))
    match.run(2 * SECOND)
    assert (len(signal_ticks(match)), len(match.animations("speech"))) == (1, 1)


@pytest.mark.parametrize("by_status", [False, True])
def test_a_phase_is_caused_by_what_took_the_hp_down(by_status):
    match = with_behavior("phase: {below: 0.5, effects: [signal: x]}")
    enemy = match.dummy("test")
    match.hit(enemy, plain=49)
    if by_status:
        cause = match.do(ApplyStatus((enemy,), "burning"))
    else:
        cause, _ = match.hit(enemy, plain=2), match.hit(enemy, plain=2)
    match.run(2 * SECOND)
    assert [signal.cause for signal in match.tickets(Emit)] == [cause.id]


def test_beads_pressed_together_merge_unpaid():
    match = arena()
    older, _ = match.dummies(5.5, 5.9, enemy="bead")
    match.run(SECOND + 1)
    assert (match.living(), match.ledger.removed, match.tickets(EnemyKilled)) == ([older], 1, [])
    facts = [match.read(older, column) for column in ("hp", "radius", "mass", "lives")]
    assert facts == pytest.approx([10 + 15, 0.3 * 2**0.5, 2, 2])


def test_a_newborn_bead_is_not_absorbed_before_its_time():
    match = arena()
    match.dummy("bead")
    match.run(SECOND)
    match.dummy("bead", 5.9 + 2.5j)
    match.run(SECOND - 1)
    assert match.ledger.removed == 0


def test_two_merges_in_one_flush_cannot_pass_the_largest_size():
    match = arena()
    first, second, third = match.dummies(4, 5, 6, enemy="bead")
    _, refused = match.together(Merge(second, third, 0, 0.45), Merge(first, second, 0, 0.45))
    assert refused.reason == "together they would be too large"
