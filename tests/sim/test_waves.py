"""How waves start, arrive and end, and what the forecast says of them."""

import pytest

from game.sim.commands import Build, CallWave, SpawnEnemy
from game.sim.forecast import wave_totals
from game.sim.setup import Setup
from tests.sim.arena import SECOND, arena

TWO_WAVES = """
    first_countdown: 2
    countdown: 3
    waves:
      - {reward: 25, groups: [{enemy: drip, count: 3, interval: 0.5, delay: 1}]}
      - [{enemy: drip}]
"""


def slaughter(match, done):
    def killing():
        if match.living():
            match.kill(*match.living())
        return done()

    match.run_until(killing)


def test_waves_keep_their_countdowns_delays_and_intervals():
    match = arena(waves=TWO_WAVES)
    match.run(8 * SECOND)
    # A wave opens in the tick after its countdown, and spawns from the tick after that.
    assert [ticket.tick for ticket in match.tickets(SpawnEnemy)] == [91, 106, 121, 213]


def test_an_early_call_pays_for_the_seconds_skipped_once():
    match = arena(waves=TWO_WAVES, tp=0)
    match.run(SECOND // 2)
    match.do(CallWave())
    assert match.refuses(CallWave()) == "this wave is still arriving"
    match.tick()
    assert (match.ledger.tp, match.world.waves.current) == (3, 1)


def test_a_victory_pays_for_kills_waves_and_lives():
    match = arena(waves=TWO_WAVES, tp=0)
    slaughter(match, lambda: match.over)
    assert (match.outcome, match.ledger.tp) == ("won", 4 * 10 + 25)
    assert match.ledger.score == 4 * 40 + 100 + 200 + 20 * 1000


def test_losing_the_last_life_to_the_last_enemy_is_a_defeat():
    match = arena("A#* ...", Setup(lives=4), waves=TWO_WAVES)
    match.run_until(lambda: match.over)
    assert (match.outcome, match.ledger.leaks) == ("lost", {1: 3, 2: 1})
    assert match.refuses(Build("wall", (0, 1))) == "the match is over"


def test_a_later_start_brings_the_tp_of_the_waves_skipped():
    assert arena(setup=Setup(wave=2), waves=TWO_WAVES, tp=0).ledger.tp == 3 * 10 + 25


def test_endless_play_goes_on_with_tougher_waves():
    match = arena(setup=Setup(endless=True, wave=2), waves=TWO_WAVES)
    slaughter(match, lambda: match.world.waves.cleared == 2)
    assert [each.breed.hp for each in match.messages(SpawnEnemy)] == pytest.approx([1, 1.12])
    assert not match.over


def test_a_group_waits_for_its_signal():
    groups = "[{enemy: drip, count: 2, signal: go}, {enemy: zip, when: go, delay: 1}]"
    match = arena(waves=f"{{first_countdown: 1, waves: [{groups}]}}")
    match.run(4 * SECOND)
    assert [ticket.tick for ticket in match.tickets(SpawnEnemy)] == [31, 61, 92]


def test_a_wave_of_a_million_waits_at_the_cap_and_loses_nobody():
    waves = "{first_countdown: 0, waves: [[{enemy: zip, count: 1000000, interval: 0}]]}"
    match = arena(setup=Setup(lives=1000), waves=waves, rules="{max_enemies: 25}")
    crowds = set()
    for _ in range(6 * SECOND):
        match.tick()
        crowds.add(len(match.enemies))
    assert max(crowds) == 25 < match.ledger.spawned
    assert match.ledger.spawned + match.world.waves.held_back == 1_000_000


def test_the_forecast_is_what_a_wave_really_spawns_and_pays():
    behaviors = "[split_on_death: {generations: 1}, on_death: {effects: [summon: blob]}]"
    groups = "[{enemy: nest, count: 2, tier: 2}, {mix: {drip: 1, blob: 1}, count: 4, hp: 2}]"
    match = arena(
        enemies=f"{{nest: {{name: N, hp: 10, tp: 2, xp: 2, behaviors: {behaviors}}}}}",
        waves=f"{{first_countdown: 0, waves: [{{reward: 7, groups: {groups}}}]}}",
        tp=0,
    )
    forecast = wave_totals(match.content, "normal", match.world.plan(1))
    slaughter(match, lambda: match.over)
    hp = sum(ticket.result.get("removed", 0) for ticket in match.ctx.journal if ticket.result)
    assert forecast == (match.ledger.spawned, hp, match.ledger.tp, match.ledger.wp)
    assert forecast.bodies == 2 * (3 + 3 * 7) + 2 + 2 * 7
