"""Groups that walk in a shape: its slots, its leader, its pace and its timing."""

from collections import Counter

import pytest

from game.content.problems import ContentError
from game.sim.commands import SpawnEnemy
from game.sim.events import Custom
from game.sim.forecast import roll_call
from game.sim.queries.waves import last_spawn
from game.sim.setup import Setup
from tests.sim.arena import LANE, SECOND
from tests.sim.crowd.scene import near, scene


def marching(*groups, tiles=LANE):
    """A match in which these groups have just come through the gates."""
    waves = f"{{first_countdown: 0, waves: [[{', '.join(groups)}]]}}"
    match = scene(tiles, Setup(lives=1000), waves=waves)
    match.run_until(lambda: match.ledger.spawned == roll_call(match.world.plan(1)).total())
    return match


def ranks(match):
    """The initials of the slimes that came out together, from one side to the other."""
    by_tick = {}
    for ticket in sorted(match.tickets(SpawnEnemy), key=lambda t: (t.tick, t.message.at.imag)):
        by_tick[ticket.tick] = by_tick.get(ticket.tick, "") + ticket.message.breed.enemy[0]
    return " ".join(by_tick.values())


@pytest.mark.parametrize(
    ("group", "shape"),
    [
        ("formation: wall, count: 8", "dddd dddh"),
        ("formation: wall, count: 5, abreast: 2", "dd dd h"),
        ("formation: wedge, count: 9, abreast: 3", "h dd ddd ddd"),
        ("formation: ring, count: 5", "d dhd d"),
        ("formation: ring, count: 1", "h"),
    ],
)
def test_a_formation_comes_out_rank_by_rank_with_its_leader_in_place(group, shape):
    assert ranks(marching(f"{{enemy: drip, leader: helm, {group}}}")) == shape


@pytest.mark.parametrize("interval", [0, 0.1, 1, 3])
def test_formations_keep_their_shape_at_any_interval_and_the_rest_make_a_smaller_one(interval):
    group = f"formation: wall, abreast: 2, count: 15, burst: 6, interval: {interval}"
    match = marching(f"{{enemy: drip, speed: 3, leader: helm, {group}}}")
    assert ranks(match) == "dd dd dh dd dd dh dd h"
    ticks = [ticket.tick for ticket in match.tickets(SpawnEnemy)]
    assert (ticks[6] - ticks[0]) / SECOND == near(max(interval, 3 * 0.45))
    assert (ticks[-1] - ticks[0]) / SECOND == near(last_spawn(match.world.plan(1).streams[-1]))


def test_a_deep_formation_keeps_its_shape_and_what_follows_waits_for_it():
    match = marching(
        "{enemy: drip, speed: 3, formation: wall, count: 16}", "{enemy: helm, follows: true}"
    )
    assert ranks(match) == "dddd dddd dddd dddd h"


def test_a_formation_signals_once_with_its_last_slime():
    match = marching(
        "{enemy: drip, speed: 3, formation: wedge, count: 5, burst: 3, repeat: 2, signal: out}",
        "{enemy: helm, when: out}",
    )
    assert ranks(match) == "d dd d d d dd d d h"
    assert match.messages(Custom) == [Custom("out")]


def test_a_mix_keeps_its_shares_over_formations_of_two_sizes():
    match = marching("{mix: {drip: 2, helm: 1}, speed: 3, formation: wall, count: 12, burst: 7}")
    assert Counter(ranks(match).replace(" ", "")) == {"d": 8, "h": 4}


def test_a_formation_walks_at_the_pace_of_its_slowest_kind_and_keeps_its_shape():
    match = marching("{enemy: zip, leader: helm, formation: wedge, count: 6, speed: 2}")
    assert [match.read(each, "speed") for each in match.living()] == [pytest.approx(2)] * 6

    def shape():
        point, *rest = map(match.at, match.living())
        return [each - point for each in rest]

    match.run(SECOND)
    before = shape()
    match.run(4 * SECOND)
    assert shape() == near(before)


def test_each_formation_takes_one_gate():
    match = marching(
        "{enemy: drip, formation: wall, count: 4, burst: 2}", tiles="A###* ..... B###*"
    )
    assert [int(each.at.imag) for each in match.messages(SpawnEnemy)] == [0, 0, 2, 2]


def test_a_formation_starts_in_its_gate_though_the_gates_tiles_lie_apart():
    match = marching("{enemy: drip, formation: wall, count: 4}", tiles="A###*###A")
    assert {int(each.at.real) for each in match.messages(SpawnEnemy)} <= {0, 8}


@pytest.mark.parametrize(
    ("group", "advice"),
    [("leader: helm", "needs a `formation`"), ("formation: ring, burst: 101", "lower `burst`")],
)
def test_a_formation_that_cannot_be_is_an_error(group, advice):
    with pytest.raises(ContentError, match=advice):
        marching(f"{{enemy: drip, {group}}}")
