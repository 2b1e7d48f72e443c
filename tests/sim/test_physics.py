"""The physics, and what `game/sim/physics/chipmunk.py` assumes of pymunk's insides."""

import math
from random import Random

import numpy as np
import pymunk
import pytest

from game.sim.commands import Move
from game.sim.physics.chipmunk import ITERATIONS, SLOP, Buffers, Space, collision_filter
from tests.sim.arena import SECOND, arena

SOLID = collision_filter(categories=1, mask=1)


def space_of(*places, radius=1, order=None):
    """Discs of mass 2 above a floor at y = 9."""
    space = Space(Buffers())
    space.add_walls([(9j, 40 + 9j)], 0.1, SOLID)
    for disc in order or range(len(places)):
        space.fit(disc, places[disc], 2, radius, SOLID)
    return space


def test_a_step_gives_a_row_for_each_disc_in_order_placed_or_not():
    space = space_of(10, 20, 30)
    space.lift(0)
    for _ in range(2):
        assert space.step(1).tolist() == [[10, 0], [20, 0], [30, 0]]


def test_a_write_goes_by_number_and_a_step_moves_before_it_accelerates():
    space = space_of(10, 20, 30, order=[2, 0, 1])
    space.write(np.array([[10, 1, 0], [20, 0, 8], [35, 2j, 0]]))
    assert space.step(0.5).tolist() == [[10.5, 1], [20, 2], [35 + 1j, 2j]]


def test_a_heap_of_discs_moves_exactly_as_one_made_from_pymunks_own_classes():
    random = Random(1)
    places = [complex(random.uniform(5, 9), random.uniform(5, 8.5)) for _ in range(40)]
    theirs = pymunk.Space()
    theirs.solver_mode = pymunk.SolverMode.BASELINE
    theirs.iterations, theirs.collision_slop, theirs.collision_persistence = ITERATIONS, SLOP, 1
    theirs.add(pymunk.Segment(theirs.static_body, (0, 9), (40, 9), 0.1))
    bodies = [pymunk.Body(2, math.inf) for _ in places]
    for body, at in zip(bodies, places, strict=True):
        body.position = at.real, at.imag
        theirs.add(body, pymunk.Circle(body, 0.4))
        body.velocity = 0, 3
    ours = space_of(*places, radius=0.4)
    ours.write(np.array([[at, 3j, 0] for at in places]))
    for _ in range(20):
        theirs.step(1 / 30)
        rows = ours.step(1 / 30).tolist()
    assert len(ours.contacts()) > 20
    assert rows == [[complex(*body.position), complex(*body.velocity)] for body in bodies]


def test_walkers_shove_each_other_apart_but_not_flyers():
    match = arena()
    left, right = match.dummies(5.4, 5.6)
    wisp = match.dummy("wisp", 5.45 + 2.5j)
    match.run(SECOND)
    assert abs(match.at(left) - match.at(right)) == pytest.approx(0.5, abs=0.03)
    assert match.at(wisp) == 5.45 + 2.5j


def test_a_push_given_while_a_step_is_in_flight_is_kept():
    match = arena()
    drip = match.dummy()
    match.run(3)
    match.do(Move((drip,), (2 + 0j,)))
    match.run(2 * SECOND)
    assert match.at(drip) == pytest.approx(7.5 + 2.5j, abs=0.02)
