"""Slopes, conveyors, gusts and chasms, and two crystals."""

import pytest

from game.sim.commands import Blow, Cast, MakeRestless, Topple, WearHazard
from game.sim.events import EnemyKilled, EnemyLeaked, GustComing
from game.sim.queries.hazards import hazard_facts
from game.sim.queries.throws import ability_paths
from game.sim.setup import Setup
from tests.sim.arena import SECOND
from tests.sim.crowd.scene import UP, near, scene
from tests.sim.ground.maps import lane_of, on

FEATHER = {"feather": {"name": "Feather", "hp": 100, "speed": 1, "mass": 0.5}}
CHASM = {"tile": "pit", "look": "chasm"}
SKYWAY = " ".join([":" * 26, *["A#" + "g" * 20 + "###*"] * 2, "." * 26])


def slope(toward):
    return {"slope": {"toward": toward, "steepness": 0.4}}


def belt(toward, speed=2):
    return {"conveyor": {"toward": toward, "speed": speed}}


def gust(**changes):
    """It blows in the second to the fourth second of every four."""
    wind = {"toward": "north", "speed": 1.5, "every": 4, "lasts": 3} | changes
    return {"tile": "bridge", "gust": wind}


def velocity(match, slime):
    match.run(SECOND)
    return match.read(slime, "velocity")


@pytest.mark.parametrize(
    ("ground", "speed"),
    [
        (slope("east"), 1.4),
        (slope("west"), 0.6),
        (slope("north"), 1),
        (belt("east"), 3),
        (belt("west", 0.25), 0.75),
        (belt("west"), 0.5),
    ],
)
def test_a_walkers_speed_follows_the_ground_and_no_belt_across_the_road_stops_it(ground, speed):
    match = on(lane_of(">"), {">": ground})
    assert velocity(match, match.walker("clay")) == pytest.approx(speed, abs=0.03)


def test_a_belt_carries_the_heavy_and_the_pinned_but_no_flyer_and_nothing_restless():
    match = on(lane_of(">"), {">": belt("east")})
    rock, kite = match.dummy("rock"), match.walker("kite", 5.5 + 1.5j)
    restless = match.walker("clay", 5.5 + 3.5j)
    match.give(MakeRestless((restless,)))
    match.run(SECOND)
    speeds = [match.read(each, "velocity") for each in (rock, kite, restless)]
    assert speeds == [near(2), near(1), near(1)]


def test_walkers_go_round_a_belt_that_runs_back_and_it_brings_back_those_thrown_on_it():
    tiles = "A###<<<<<<<<###* A##############* A##############*"
    match = on(tiles, {"<": belt("west")})
    assert all(abs(point.imag - 0.5) > 0.5 for point in match.world.board.flow.routes[1])
    slime = match.walker("clay", 10.5 + 0.3j)
    match.run(2 * SECOND)
    assert match.at(slime).real < 9.2


def slide(ground, push):
    match = on(lane_of(">"), {">": ground})
    slime = match.dummy("clay", 8.5 + 2.5j)
    match.push(push, slime)
    match.run_until(lambda: not match.read(slime, "thrown"))
    return match.at(slime).real - 8.5


def test_a_throw_rolls_a_long_way_downhill_and_a_short_way_up():
    level = slide({}, 3)
    assert slide(slope("east"), 3) > 4 * level
    assert slide(slope("west"), 3) < 0.65 * level


@pytest.mark.parametrize("ground", [slope("east"), slope("west"), belt("east"), gust(delay=3)])
def test_the_preview_of_a_throw_knows_the_ground(ground):
    match = on(lane_of(">", rows=9), {">": ground})
    slime = match.dummy("clay", 6.5 + 7.5j)
    way = 1 - 0.2j
    [path] = ability_paths(match.world, "shove", match.at(slime), way, match.ticks)
    match.give(Cast("shove", match.at(slime), way))
    match.run(steps := min(len(path.points) - 1, 25))
    assert match.at(slime) == pytest.approx(path.points[steps], abs=0.3)


def test_a_gust_is_announced_comes_and_goes_and_carries_the_light_and_the_flying_most():
    match = on(lane_of("g", rows=12), {"g": gust(every=5, lasts=1)}, enemies=FEATHER)
    kinds = ("clay", "feather", "kite", "ghost")
    slimes = [match.dummy(kind, complex(4 + 3 * n, 11.5)) for n, kind in enumerate(kinds)]
    match.run(4 * SECOND)
    assert [(t.tick, t.message) for t in match.tickets(GustComing)] == [(60, GustComing("north"))]
    assert [match.at(each).imag for each in slimes] == [near(11.5)] * 4
    match.run(SECOND - 1)
    winds = [match.read(each, "velocity") for each in slimes]
    assert winds == [near(1.5 * UP), near(3 * UP), near(3 * UP), near(0)]
    assert velocity(match, slimes[0]) == near(0)


def test_a_gust_alone_blows_only_the_light_into_a_chasm():
    match = on(SKYWAY, {"g": gust(), ":": CHASM}, enemies=FEATHER)
    clay, feather = match.walker("clay", 4.5 + 2.5j), match.walker("feather", 8.5 + 2.5j)
    match.run(4 * SECOND)
    [death] = match.tickets(EnemyKilled)
    assert (death.message.entity, death.message.corpse.delivery) == (feather, "fall")
    assert Topple.__name__ in match.causes(death)
    assert match.at(clay).imag < 1.3


def test_a_gust_and_a_weak_fan_together_do_what_neither_can():
    def falls(ground, fan):
        match = on(SKYWAY, {"g": ground, ":": CHASM})
        slime = match.walker("clay", 4.5 + 1.9j)
        for _ in range(3 * SECOND // 5):
            if fan:
                match.give(Blow((slime,), 0.2 * UP, 0.3))
            match.run(5)
        return match.ledger.killed

    assert [falls(gust(), False), falls({}, True), falls(gust(), True)] == [0, 0, 1]


def test_a_chasm_has_a_capacity_of_its_own_apart_from_a_pit_beside_it():
    match = on("A####* .::oo.", {":": CHASM | {"holds": 10, "recovery": 5}})
    for cell in ((1, 1), (3, 1)):
        match.give(WearHazard(cell, 1))
    match.run(SECOND // 2)
    facts = [(each.chasm, each.share) for each in hazard_facts(match.world, match.ticks)]
    assert facts == [(True, 0), (False, pytest.approx(0.5 - 0.5 / 20))]
    assert match.tickets(WearHazard)[0].result == {"full": 0.1}


@pytest.mark.parametrize("nearest", [True, False])
def test_walkers_make_for_the_nearer_crystal_if_the_level_says_so_and_flyers_always(nearest):
    tiles = " ".join(["*####A######*"] * 2)
    waves = {"first_countdown": 0, "waves": [[{"enemy": "zip", "count": 14, "interval": 0.1}]]}
    match = scene(tiles, Setup(lives=100), level={"nearest_crystal": nearest}, waves=waves)
    kite = match.walker("kite", 10.5 + 1j)
    match.run_until(lambda: match.ledger.leaked == 15)
    leaks = {each.entity: each.at.real > 6 for each in match.messages(EnemyLeaked)}
    assert leaks.pop(kite)
    assert set(leaks.values()) == ({False} if nearest else {False, True})
