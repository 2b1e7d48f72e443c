"""What holds for any map, any waves, any inputs and any content that loads."""

import json
from random import Random

import pytest

from game.engine.journal import trace_line
from game.sim.commands import Build, BuyPerk, Cast
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match
from game.sim.setup import Setup
from tests.sim.arena import SECOND, arena, assert_sound
from tests.sim.generated import extreme_content, random_input, random_map, random_waves

IMMORTAL = Setup(lives=10**12)
pytestmark = pytest.mark.filterwarnings("error")


def twin_of(match):
    match.give(KEYFRAME)
    state = json.loads(json.dumps(match.state(), allow_nan=False, sort_keys=True))
    twin = Match(match.content, match.setup, state)
    assert twin.hash() == match.hash()
    return twin


@pytest.mark.parametrize("seed", range(30))
def test_any_match_balances_its_books_keeps_out_of_walls_and_ends(seed):
    rng = Random(seed)
    setup = IMMORTAL._replace(seed=seed)
    match = arena(random_map(rng), setup, waves=random_waves(rng), tp=rng.choice([150, 2000]))
    for _ in range(5 * SECOND):
        if rng.random() < 0.3:
            match.give(random_input(rng, match.world))
        match.tick()
        assert_sound(match)
    while not match.over:
        assert match.ticks < 240 * SECOND
        match.run(7)
        assert_sound(match)
    assert (match.outcome, match.living()) == ("won", [])
    assert match.world.waves.cleared == match.world.last_wave


@pytest.mark.parametrize("seed", range(100, 112))
def test_any_match_and_its_restored_twin_continue_alike(seed):
    rng = Random(seed)
    match = arena(random_map(rng), IMMORTAL, waves=random_waves(rng), tp=2000)
    matches, parting = [match], rng.randrange(20, 80)
    for tick in range(120):
        if tick == parting:
            matches.append(twin_of(match))
        order = random_input(rng, match.world)
        for each in matches:
            if tick % 3 == 0:
                each.give(order)
            each.tick()
    assert matches[1].state() == match.state()


@pytest.mark.parametrize("seed", range(50))
def test_no_legal_extreme_of_the_content_breaks_a_match(seed):
    rng = Random(seed)
    tiles = ".......... A##o##_##. A,,,,#_o#* .........."
    match = arena(tiles, IMMORTAL, **extreme_content(rng))
    for order in (Build("odd", (1, 0)), Build("odd", (2, 0)), Build("ray", (3, 0))):
        match.give(order)
    for tick in range(2 * SECOND):
        if tick % 20 == 10:
            match.give(Cast("odd", 1 + 2j))
        if tick == SECOND:
            match.give(BuyPerk("odd"))
        match.tick()
        assert_sound(match)
    twin_of(match)
    json.dumps([trace_line(ticket) for ticket in match.ctx.journal.at(30)], allow_nan=False)


def test_300_large_enemies_get_through_a_one_tile_gap():
    match = arena(
        "A####^## A####^## A######* A####^## A####^##",
        IMMORTAL,
        enemies="{giant: {name: Giant, hp: 1, speed: 3, radius: 0.6, mass: 8}}",
        waves="{first_countdown: 0, waves: [[{enemy: giant, count: 300, interval: 0}]]}",
    )
    while not match.over:
        assert match.ticks < 400 * SECOND
        match.run(10)
        assert_sound(match)
    assert match.ledger.leaked == 300


def test_a_slow_giant_squeezes_through_a_gap_without_waiting_out_its_patience():
    match = arena(
        "A####^^^^# A####^^^^# A########* A####^^^^# A####^^^^#",
        IMMORTAL,
        enemies="{giant: {name: Giant, hp: 1, speed: 0.75, radius: 0.8, mass: 30}}",
        waves="{first_countdown: 0, waves: [[{enemy: giant}]]}",
    )
    match.run(30 * SECOND)
    assert match.ledger.leaked == 1
