"""The time that effects run on."""

from game.sim.units import TICKS_PER_SECOND

FASTEST = 3
"""Effects keep pace with the match up to this speed. Any faster, a burst would be one flicker."""
_LEAP = 2
"""More seconds of a match than this between two frames are a jump, and not fast play."""


class EffectClock:
    """The clock of the effects, which stops when the match is paused and slows with it."""

    def __init__(self, tick: float = 0) -> None:
        self.now = 0.0
        self._tick = tick
        self.pace = 1.0
        """The share of the match's pace that this clock kept in the last frame."""

    def advance(self, tick: float, dt: float) -> None:
        """Catches up with the match, which is at `tick` after `dt` real seconds."""
        played = max(tick - self._tick, 0) / TICKS_PER_SECOND
        step = played if played > _LEAP else min(played, FASTEST * max(dt, 1 / 60))
        self.pace = step / played if played else 1
        self._tick = max(tick, self._tick)
        self.now += step

    def when(self, tick: int) -> float:
        """The clock's time at a recent tick."""
        return self.now - max(self._tick - tick, 0) / TICKS_PER_SECOND * self.pace
