"""The flow field, pits, ice and flyers."""

from random import Random

import pytest

from game.sim.commands import Move
from game.sim.navigation.flow_field import CRYSTAL
from game.sim.units import centre
from tests.sim.arena import SECOND, arena
from tests.sim.generated import random_map


@pytest.mark.parametrize("seed", range(12))
def test_the_flow_leads_from_every_open_spot_to_the_crystal(seed):
    flow = arena(random_map(Random(seed))).world.board.flow
    offsets = [complex(x, y) / 8 for x in (-3, -1, 1, 3) for y in (-3, -1, 1, 3)]
    for start in (centre(cell) + offset for cell in flow.to_go for offset in offsets):
        assert flow.underfoot[flow.spot(flow.route(start)[-1])] == CRYSTAL, start


def test_a_fork_is_shared_and_its_shorter_arm_gets_more():
    traffic = arena("A###* .#.#. .###.").world.board.flow.traffic
    assert [traffic[0, 2], traffic[2, 2]] == pytest.approx([6 / 8, 2 / 8], abs=0.01)


@pytest.mark.parametrize(("road", "speed"), [("#", 2), ("_", 2.6)])
def test_a_walker_reaches_its_speed_and_more_on_ice(road, speed):
    match = arena(f"A{road * 18}*")
    drip = match.walker(at=1.5 + 0.5j, speed=2)
    match.run(4 * SECOND)
    assert match.read(drip, "velocity") == pytest.approx(speed, abs=0.02)


def test_a_flyer_goes_straight_over_walls_and_pits():
    match = arena("A^o^* #####")
    wisp = match.walker("wisp", 0.5 + 0.5j)
    match.run(2 * SECOND)
    assert match.at(wisp) == pytest.approx(2.3 + 0.5j, abs=0.15)


def test_a_thrown_walker_falls_into_a_pit_paid_and_unsplit():
    match = arena("oooooo A####* ......")
    wall, blob = match.build("wall", (1, 2)), match.dummy("blob", 2.5 + 1.5j)
    match.do(Move((blob,), (-2j,), wall.id))
    match.run(SECOND)
    assert (match.living(), match.ledger.wp, wall.meters) == ([], 16, {"fall": 80})


@pytest.mark.parametrize(
    ("tiles", "at"),
    [
        ("o.o.* ###o# #o#o# Ao#.# oo###", 0.22 + 1.001j),
        ("#####oo, A,,o#,,, ,,,,###*", 2.99 + 1.016j),
        ("______ _.____ B#_o_* ______", 2.9998 + 2.86j),
    ],
)
def test_a_walker_neither_falls_nor_sticks_at_a_pits_edge(tiles, at):
    match = arena(tiles)
    match.walker(at=at, speed=4)
    match.run(8 * SECOND)
    assert match.ledger.leaked == 1


def test_a_slime_held_up_for_too_long_walks_on():
    match = arena("A##*", rules="{patience: 1}")
    match.dummy(at=1.5 + 0.5j)
    match.run(4 * SECOND)
    assert match.ledger.leaked == 0
    match.run(5 * SECOND)
    assert match.ledger.leaked == 1
