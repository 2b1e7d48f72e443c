"""From 600 bodies on, physics runs on a thread. That may change nothing."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from game.bots.horde import SETUP, Horde, horde_content
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match, load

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
