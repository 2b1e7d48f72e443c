"""How many ticks a frame runs. Speed changes nothing else, so it cannot change a result."""

import time
from collections.abc import Callable

from game.sim.units import TICKS_PER_SECOND

SPEEDS = (1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16)
FRAME_BUDGET = 0.02
"""The most seconds of a frame that ticks may take. The first tick that is due always runs."""
MOST_BEHIND = 0.3
"""The seconds by which fast play may fall behind and still catch up."""
LONGEST_FRAME = 0.1
"""The most seconds that a frame makes up for. A gap, as when the window is dragged, is lost."""
_SMOOTHING_SECONDS = 1.0


class Pacer:
    """Turns the passing of real time into ticks, within a budget of time for each frame."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.budget = FRAME_BUDGET
        self.alpha = 1.0
        """How far the picture is from the tick before last to the last, 0 to 1."""
        self.pace = 1.0
        """The share of the ticks due lately that did run: below 1 on too slow a machine."""
        self._clock = clock
        self._owed = 0

    def run(self, dt: float, speed: float, tick: Callable[[], bool]) -> None:
        """Runs the ticks that `dt` makes due. `tick` gives False if the match has stopped."""
        dt = min(dt, LONGEST_FRAME)
        fresh, self.alpha = divmod(self.alpha + dt * speed * TICKS_PER_SECOND, 1)
        most_owed = int(MOST_BEHIND * max(speed - 1, 0) * TICKS_PER_SECOND)
        owed = min(self._owed, most_owed)
        # A busy moment is spread over the next frames. Only a lasting lag makes them longer.
        lag = owed / most_owed if most_owed else 1
        deadline = self._clock() + self.budget * (1 + lag**2) / 2
        left = owed + int(fresh)
        while left:
            if not tick():
                self.stop()
                return
            left -= 1
            if self._clock() >= deadline:
                break
        self._owed = min(left, most_owed)
        if fresh:
            forgotten = left - self._owed
            self.pace += (1 - forgotten / fresh - self.pace) * dt / _SMOOTHING_SECONDS

    def stop(self) -> None:
        """Forgets the ticks that are owed, so that the last tick is shown as it ended."""
        self.alpha = self.pace = 1.0
        self._owed = 0


def next_speed(speed: float, step: int) -> float:
    """The next faster speed in `SPEEDS` for a step of 1, or the next slower for -1.

    >>> next_speed(1, 1), next_speed(3, -1), next_speed(16, 1)
    (2, 2, 16)
    """
    if step > 0:
        return next((each for each in SPEEDS if each > speed), SPEEDS[-1])
    return next((each for each in reversed(SPEEDS) if each < speed), SPEEDS[0])


def speed_label(speed: float) -> str:
    """Writes a speed as the buttons show it.

    >>> speed_label(16), speed_label(0.125), speed_label(1.5)
    ('16×', '1/8×', '1.5×')
    """
    return f"1/{1 / speed:g}×" if speed in SPEEDS and speed < 1 else f"{speed:.3g}×"
