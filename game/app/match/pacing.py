"""How many ticks a frame runs. Speed changes nothing else, so it cannot change a result."""

import time
from collections.abc import Callable

from game.sim.units import TICKS_PER_SECOND

SPEEDS = (1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16)
FRAME_BUDGET = 0.02
"""Seconds of a frame that ticks may take. The first tick that is due always runs."""
LONGEST_FRAME = 0.1
"""A longer gap, as when the window is dragged, is not made up for."""
_SMOOTHING_SECONDS = 1.0


class Pacer:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.budget = FRAME_BUDGET
        self.alpha = 1.0
        """How far the picture is from the tick before last to the last, 0 to 1."""
        self.pace = 1.0
        """The share of the ticks due lately that did run: below 1 on too slow a machine."""
        self._clock = clock

    def run(self, dt: float, speed: float, tick: Callable[[], bool]) -> None:
        """Runs the ticks that `dt` makes due. `tick` gives False if the match has stopped."""
        dt = min(dt, LONGEST_FRAME)
        owed = self.alpha + dt * speed * TICKS_PER_SECOND
        due, done = int(owed), 0
        deadline = self._clock() + self.budget
        while done < due:
            if not tick():
                self.stop()
                return
            done += 1
            if self._clock() >= deadline:
                break
        # What did not fit is forgotten: owing it would make each frame longer than the last.
        self.alpha = owed - due
        if due:
            self.pace += (done / due - self.pace) * dt / _SMOOTHING_SECONDS

    def stop(self) -> None:
        """Shows the last tick as it ended."""
        self.alpha = self.pace = 1.0


def next_speed(speed: float, step: int) -> float:
    """The neighbour in `SPEEDS`, up for 1 and down for -1.

    >>> next_speed(1, 1), next_speed(3, -1), next_speed(16, 1)
    (2, 2, 16)
    """
    if step > 0:
        return next((each for each in SPEEDS if each > speed), SPEEDS[-1])
    return next((each for each in reversed(SPEEDS) if each < speed), SPEEDS[0])


def speed_label(speed: float) -> str:
    """
    >>> speed_label(16), speed_label(0.125), speed_label(1.5)
    ('16×', '1/8×', '1.5×')
    """
    return f"1/{1 / speed:g}×" if speed in SPEEDS and speed < 1 else f"{speed:.3g}×"
