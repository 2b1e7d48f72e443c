"""How far each wave has got."""

from dataclasses import dataclass, field

from game.content.definitions.plans import Stream
from game.sim.units import TICKS_PER_SECOND

NEXT_WAVE = "next_wave"
"""The countdown's timer."""


@dataclass(slots=True)
class ActiveStream:
    """One stream of spawns of a wave that is under way."""

    stream: Stream
    cause: int
    since: int | None
    """The tick from which its times count. None while it waits for its signal."""
    sent: int = 0

    @property
    def spawning(self) -> bool:
        return self.since is not None and self.sent < self.stream.total

    def due(self, tick: int) -> int:
        """How many of its enemies should be out by now, and are not."""
        stream = self.stream
        if self.since is None:
            return 0
        # Half a tick of slack puts each spawn on its nearest tick.
        elapsed = (tick - self.since + 0.5) / TICKS_PER_SECOND - stream.start
        if elapsed < 0:
            return 0
        bursts = elapsed / stream.interval + 1 if stream.interval else stream.total
        begun = int(min(bursts, stream.total))
        into_latest = elapsed - (begun - 1) * stream.interval
        to_come = sum(behind > into_latest for behind, _ in stream.slots)
        return min(stream.total, begun * stream.burst - to_come) - self.sent


@dataclass(slots=True)
class ActiveWave:
    """A wave that has started and is not yet cleared."""

    number: int
    reward: int
    cause: int
    runs: list[ActiveStream]
    bodies: int = 0
    """Its enemies on the board, and those of its births that wait for room."""

    @property
    def spawning(self) -> bool:
        return any(run.spawning for run in self.runs)

    @property
    def finished(self) -> bool:
        """Whether none of its enemies is on the board or still to come."""
        return not self.bodies and not self.spawning


@dataclass(slots=True)
class WaveProgress:
    """Which waves have started, which are under way, and which comes next."""

    upcoming: int
    """The number of the next wave to start."""
    current: int = 0
    """The number of the latest wave to start."""
    cleared: int = 0
    active: dict[int, ActiveWave] = field(default_factory=dict)
    held_back: int = 0
    """The number of enemies that are due, but wait for room on the ground or under the cap."""
    triggered: bool = False
    """Whether the event or condition that the next wave waits for has come."""
    boss_killed_in: int = 0
    """The latest wave to have started when a boss was last killed."""
