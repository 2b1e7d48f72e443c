"""From 600 bodies on, physics runs on a thread. Its timing may change nothing."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from game.bots.horde import SETUP, Horde, horde_content
from game.sim.events import EnemiesSlammed
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match, load
from game.sim.physics import space
from game.sim.systems import movement
from tests.sim.arena import assert_sound
from tests.sim.crowd.scene import PLAZA, UP, near, scene

BODIES = 700


def horde():
    match = Match(horde_content(load(), BODIES), SETUP)
    return match, Horde(match, BODIES, towers=16)


def play(match, stock, ticks, between=lambda: None):
    for _ in range(ticks):
        stock.top_up()
        match.tick()
        between()
    return match.hash()


def test_a_horde_plays_alike_however_its_thread_is_scheduled(monkeypatch):
    hurried = play(*horde(), 40)
    assert play(*horde(), 40, between=lambda: time.sleep(0.003)) == hurried

    steps = []

    def at_once(_, step):
        steps.append(done := Future())
        done.set_result(step())
        return done

    monkeypatch.setattr(ThreadPoolExecutor, "submit", at_once)
    assert play(*horde(), 40) == hurried
    assert len(steps) >= 40


@pytest.mark.parametrize("stretches", [[20], [10, 1, 20]], ids=["one keyframe", "several"])
def test_a_horde_saved_with_a_step_in_flight_goes_on_alike(stretches):
    live, stock = horde()
    for ticks in stretches:
        play(live, stock, ticks)
        live.give(KEYFRAME)
    loaded = Match(live.content, SETUP, live.state())
    for _ in range(30):
        live.tick()
        loaded.tick()
    assert loaded.hash() == live.hash()


@pytest.fixture
def early_steps(monkeypatch):
    """Has any crowd be stepped as a great horde is, beside the tick."""
    monkeypatch.setattr(movement, "GREAT_HORDE", 1)


def test_a_great_horde_saved_with_a_step_in_flight_goes_on_alike(monkeypatch):
    # The horde's size goes to and fro across the threshold.
    monkeypatch.setattr(movement, "GREAT_HORDE", BODIES - 5)
    monkeypatch.setattr(space, "SLOW_TO_BUILD", 1)
    test_a_horde_saved_with_a_step_in_flight_goes_on_alike([20])


def test_after_a_keyframe_a_great_horde_walks_on_and_soon_touches_again(early_steps, monkeypatch):
    monkeypatch.setattr(space, "SLOW_TO_BUILD", 1)
    places = []
    for keyframe in (False, True):
        match = scene(PLAZA)
        walker = match.walker(at=3.5 + 2.5j)
        match.run(5)
        left, right = match.dummies(9.4, 9.6)
        if keyframe:
            match.give(KEYFRAME)
        match.run(30)
        assert abs(match.at(left) - match.at(right)) > 0.45
        places.append(match.at(walker))
    assert places[1] == pytest.approx(places[0])


def test_in_a_great_horde_a_throw_goes_as_far_as_in_any_crowd(early_steps):
    match = scene(PLAZA)
    drip = match.dummy(at=5.5 + 4.5j)
    match.run(3)
    match.push(3, drip)
    match.settle()
    assert match.at(drip) == near(8.5 + 4.5j)


def test_in_a_great_horde_a_slime_thrown_at_a_wall_is_slammed_once(early_steps):
    match = scene(PLAZA)
    drip = match.dummy(at=5.5 + 2.5j)
    match.run(3)
    match.push(4 * UP, drip)
    match.settle()
    assert len(match.messages(EnemiesSlammed)) == 1
    assert_sound(match)
