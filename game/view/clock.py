"""The time that effects run on."""

from game.sim.units import TICKS_PER_SECOND

FASTEST = 3
"""Effects keep pace with the match up to this speed. Any faster, a burst would be one flicker."""
_LEAP = 2
"""Seconds of a match between two frames that can only be a jump, and not fast play."""
_LATELY = 0.12


class EffectClock:
    """Stops when the match is paused, and slows with it."""

    def __init__(self, tick: float = 0) -> None:
        self.now = 0.0
        self._tick = tick
        self.racing = False
        """Whether the match has lately run at over twice the pace that effects keep."""
        self._rate = self._lately = 1.0

    def advance(self, tick: float, dt: float) -> None:
        """Catch up with the match, which is at `tick` after `dt` real seconds."""
        played = max(tick - self._tick, 0) / TICKS_PER_SECOND
        step = played if played > _LEAP else min(played, FASTEST * max(dt, 1 / 60))
        self._rate = step / played if played else 1
        self._tick = max(tick, self._tick)
        self.now += step
        # One frame that catches up must not make detail flicker.
        self._lately += (self._rate - self._lately) * min(dt / _LATELY, 1)
        self.racing = self._lately < (0.6 if self.racing else 0.5)

    def when(self, tick: int) -> float:
        """The clock's time at a recent tick."""
        return self.now - max(self._tick - tick, 0) / TICKS_PER_SECOND * self._rate
