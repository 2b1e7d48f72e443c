"""Ranges, difficulties, lists of gates, shields, conditions, armour, regrowth and `on_leak`."""

import pytest

from game.sim.breeds import Breed
from game.sim.commands import ApplyStatus, Despawn, SpawnEnemy
from game.sim.events import WaveStarted
from game.sim.forecast import wave_totals
from game.sim.queries.ground import gate_openings
from game.sim.setup import Setup
from game.sim.why_not.waves import why_not_spawned
from tests.sim.arena import SECOND, Arena, arena, content_with

THREE_GATES = "A########* B########* C########*"


def started(*waves, **more):
    match = arena(
        waves=f"{{first_countdown: 0, countdown: 3, waves: [{', '.join(waves)}]}}", **more
    )
    match.run(4)
    return match


def sent(match):
    return [spawn.breed.enemy for spawn in match.messages(SpawnEnemy)]


def reasons(match):
    return " ".join(check.figures for each in why_not_spawned(match.ctx) for check in each.checks)


def test_the_seed_picks_a_count_from_the_whole_range():
    file = content_with(waves="[[{enemy: drip, count: 8-10}]]").waves_of("meadow")
    counts = [file.plan(1, seed).streams[0].total for seed in range(30)]
    assert set(counts) == {8, 9, 10}
    assert counts == [file.plan(1, seed).streams[0].total for seed in range(30)]
    assert {file.plan(99, seed).streams[0].total for seed in range(60)} <= set(range(32, 41))


def test_a_group_for_another_difficulty_is_as_if_it_were_not_written():
    wave = "{sequence: true, groups: [{enemy: zip, count: 5, difficulty: hard}, {enemy: drip}]}"
    normal, hard = started(wave), started(wave, setup=Setup(difficulty="hard"))
    assert (sent(normal), sent(hard)) == (["drip"], ["zip"])
    assert "It is for hard, and this match is normal." in reasons(normal)


def test_a_wave_that_is_empty_on_this_difficulty_is_cleared():
    assert started("[{enemy: zip, difficulty: hard}]").outcome == "won"


def test_a_list_of_gates_is_taken_in_turn_and_leaves_the_others_shut():
    first = "[{enemy: drip, count: 4, interval: 0.2, gate: [C, A]}]"
    match = started(first, "[{enemy: drip}]", tiles=THREE_GATES)
    match.run(SECOND)
    assert [spawn.gate for spawn in match.messages(SpawnEnemy)] == list("CACA")
    assert gate_openings(match.world) == {"B": 2}


def test_a_group_comes_with_its_shield_and_status_and_its_children_do_not():
    match = started("[{enemy: blob, shield: 50%, status: tarred}]")
    [blob] = match.living()
    assert (match.read(blob, "shield"), match.stacks(blob, "tarred")) == (40, 1)
    assert wave_totals(match.world.content, "normal", match.world.plan(1)).hp == 240 + 40
    match.kill(blob)
    assert [(match.read(c, "shield"), match.stacks(c, "tarred")) for c in match.living()] == [
        (0, 0)
    ] * 2


@pytest.mark.parametrize("condition", ["lives_lost: 3", "lives_left: 7"])
def test_the_leak_of_a_waves_last_body_still_calls_its_waiting_group(condition):
    match = started(
        f"[{{enemy: rock}}, {{enemy: zip, when: {{{condition}}}}}]", setup=Setup(lives=10)
    )
    assert sent(match) == ["rock"] and "It waits for" in reasons(match)
    match = Arena(match.world.content, match.world.setup, match.state())
    match.give(Despawn(tuple(match.living()), "leaked"))
    match.run(3)
    assert sent(match) == ["zip"]


@pytest.mark.parametrize("blow", [500, 5000])
def test_a_wave_starts_when_a_boss_falls_to_its_share_even_by_one_blow(blow):
    boss = "[{enemy: king}, {enemy: drip, delay: 60}]"
    match = started(boss, "{when: {boss_hp: 50%}, enemies: {zip: 1}}")
    [king] = match.living()
    match.hit(king, plain=499)
    match.run(10)
    assert "It waits for a boss at 50% HP. Now: a boss at 50.1% HP." in reasons(match)
    match.hit(king, plain=blow - 499)
    match.run(1)
    assert "What it waited for has come" in reasons(match)
    match.run(4)
    assert sent(match) == ["king", "zip"]


def test_a_wave_starts_its_own_countdown_after_its_event():
    match = started("[{enemy: drip, signal: go}]", "{when: go, countdown: 1, enemies: {zip: 1}}")
    match.run(2 * SECOND)
    first, second = (ticket.tick for ticket in match.tickets(WaveStarted))
    assert second - first == pytest.approx(SECOND, abs=3)


def test_a_wave_whose_condition_never_holds_comes_after_a_clear_field():
    match = started("[{enemy: drip}]", "{when: {lives_lost: 9}, enemies: {zip: 1}}")
    match.run(4 * SECOND)
    match.kill(*match.living())
    match.run(2 * SECOND)
    assert sent(match) == ["drip"]
    match.run_until(lambda: match.over)
    assert (sent(match), match.outcome) == (["drip", "zip"], "won")


def test_armour_comes_off_each_hit_after_resistance_but_not_off_a_status():
    match = arena(enemies="{crab: {name: Crab, hp: 100, armor: 8, resist: {plain: 0.5}}}")
    crab = match.dummy("crab")
    assert match.hit(crab, plain=20, magic=10).result["armour"] == 8
    assert match.hp(crab) == 88
    match.hit(crab, magic=5)
    assert match.hp(crab) == 87.5
    match.give(ApplyStatus((crab,), "burning"))
    match.run(3 * SECOND)
    assert match.hp(crab) == 79.5


def test_regrowth_waits_for_a_rest_and_stops_at_full_hp():
    troll = "{name: Troll, hp: 100, boss: true, behaviors: [regen: {share: 10%, after: 1}]}"
    match = arena(enemies=f"{{troll: {troll}}}")
    body = match.dummy("troll")
    match.hit(body, plain=20)
    hps = []
    for _ in range(7):
        match.run(SECOND // 2)
        hps.append(match.hp(body))
    assert sorted(set(hps)) == [80, 85, 90, 95, 100] and hps[0] == 80


def test_on_leak_runs_at_a_leak_and_not_at_a_death():
    thief = "{name: Thief, hp: 9, behaviors: [on_leak: {effects: [summon: drip]}]}"
    match = arena(enemies=f"{{thief: {thief}}}")
    match.kill(match.walker("thief"))
    assert not match.living()
    match.give(Despawn((match.walker("thief", tier=2),), "leaked"))
    assert match.messages(SpawnEnemy)[-1].breed == Breed("drip", tier=2)
    assert len(match.living()) == 1
