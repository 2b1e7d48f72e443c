import pytest

from game.control.pacing import FRAME_BUDGET, SPEEDS, Pacer


class Machine:
    """A clock that only ticks move."""

    def __init__(self, tick_cost=0.0):
        self.now, self.ticks, self.tick_cost = 0.0, 0, tick_cost
        self.pacer = Pacer(lambda: self.now)

    def tick(self):
        self.now += self.tick_cost
        self.ticks += 1
        return True

    def frame(self, dt, speed):
        before = self.ticks
        self.pacer.run(dt, speed, self.tick)
        return self.ticks - before


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("rate", [24, 60, 144])
def test_a_second_holds_thirty_ticks_times_the_speed_at_any_frame_rate(speed, rate):
    machine = Machine()
    for _ in range(8 * rate):
        machine.frame(1 / rate, speed)
    # The first frame runs a tick at once, and alpha is how far the picture has come through it.
    assert machine.ticks - 1 + machine.pacer.alpha == pytest.approx(8 * 30 * speed)


def test_a_slow_machine_keeps_to_the_budget_and_owes_nothing_afterwards():
    machine = Machine(tick_cost=FRAME_BUDGET * 0.6)
    ticks = [machine.frame(1 / 30, 16) for _ in range(110)]
    assert max(ticks) == 2 and set(ticks[10:]) == {2}
    assert machine.pacer.pace == pytest.approx(2 / 16, abs=0.05)
    machine.tick_cost = 0
    assert machine.frame(1 / 30, 1) == 1


def test_a_busy_moment_in_fast_play_is_made_up_for_in_short_frames():
    machine = Machine(tick_cost=FRAME_BUDGET / 20)
    ticks = []
    for frame in range(60):
        machine.tick_cost = FRAME_BUDGET / (4 if 10 <= frame < 15 else 20)
        ticks.append(machine.frame(1 / 60, 16))
    assert max(ticks) <= 12
    assert machine.ticks - 1 + machine.pacer.alpha == pytest.approx(16 * 30)
    assert machine.pacer.pace == 1


def test_a_tick_dearer_than_the_budget_still_runs():
    assert Machine(tick_cost=1).frame(1 / 30, 1) == 1


def test_a_long_gap_is_not_made_up_for():
    assert Machine().frame(60, 1) <= 4


def test_a_breakpoint_ends_the_frame_and_shows_the_tick_as_it_stands():
    pacer, calls = Pacer(), []
    pacer.run(0.1, 16, lambda: calls.append(1) or len(calls) < 3)
    assert (len(calls), pacer.alpha) == (3, 1)
