"""What game/sim/physics/space.py assumes of `pymunk.batch`, which is marked experimental."""

import math

import numpy as np
import pymunk
import pytest
from pymunk import batch

from game.sim.commands import Move
from tests.sim.arena import SECOND, arena

READ = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY


@pytest.fixture
def space():
    """Three bodies of mass 2, at x = 10, 20 and 30."""
    space = pymunk.Space()
    space.solver_mode = pymunk.SolverMode.BASELINE
    for x in (10, 20, 30):
        body = pymunk.Body(2, math.inf)
        body.position = x, 0
        space.add(body, pymunk.Circle(body, 1))
    space.add(pymunk.Segment(space.static_body, (0, 9), (9, 9), 0.1))
    return space


def rows(space, buffer=None):
    buffer = buffer or batch.Buffer()
    batch.get_space_bodies(space, READ, buffer)
    return np.frombuffer(buffer.float_buf(), np.complex128).reshape(-1, 2).tolist()


def test_rows_keep_the_order_of_adding_with_the_static_body_last(space):
    space.remove(next(iter(space.shapes)))
    space.step(1)
    assert rows(space) == [[10, 0], [20, 0], [30, 0], [0, 0]]


def test_a_buffer_must_be_cleared_before_reuse(space):
    buffer = batch.Buffer()
    assert [len(rows(space, buffer)) for _ in range(2)] == [4, 8]
    buffer.clear()
    assert len(rows(space, buffer)) == 4


def test_a_write_goes_by_row_from_a_shared_array_and_a_step_moves_before_it_accelerates(space):
    outgoing, buffer = np.zeros((4, 3), np.complex128), batch.Buffer()
    buffer.set_float_buf(outgoing.view(np.float64).ravel())
    outgoing[:3] = [10, 1, 0], [20, 0, 8], [35, 2j, 0]
    batch.set_space_bodies(space, READ | batch.BodyFields.FORCE, buffer)
    space.step(0.5)
    assert rows(space)[:3] == [[10.5, 1], [20, 2], [35 + 1j, 2j]]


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
