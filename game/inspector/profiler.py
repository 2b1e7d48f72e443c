"""Where the time goes: in a tick, by system and manager, and in a frame."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from time import perf_counter
from typing import NamedTuple

from game.engine import Phase
from game.sim.match import Match

KEPT_TICKS = 600
KEPT_FRAMES = 240
_AVERAGED_TICKS = 30
Mark = tuple[str, Phase, float]
"""What has just ended, in which phase, and when."""


class Lap(NamedTuple):
    """One piece of a tick's work. Times are seconds on the performance counter."""

    name: str
    phase: Phase
    start: float
    seconds: float


class Cost(NamedTuple):
    name: str
    mean_ms: float
    worst_ms: float


@dataclass(slots=True)
class Frame:
    start: float
    seconds: float = 0
    """From its start to the next one's, waiting included."""
    ticking: float = 0
    drawing: float = 0
    """The board and the HUD."""
    inspecting: float = 0


class Profiler:
    def __init__(self) -> None:
        self.frames: deque[Frame] = deque([Frame(perf_counter())], KEPT_FRAMES)
        self._ticks: deque[tuple[int, list[Mark]]] = deque(maxlen=KEPT_TICKS)

    def attach(self, match: Match) -> None:
        """Starts timing. The hook only notes the clock: sums are made when someone looks."""
        ctx, ticks = match.ctx, self._ticks
        ticks.clear()
        marks: list[Mark] = []

        def lap(name: str) -> None:
            nonlocal marks
            if not name and (not ticks or ticks[-1][0] != ctx.tick):
                ticks.append((ctx.tick, marks := []))
            marks.append((name, ctx.phase, perf_counter()))

        match.engine.lap = lap

    def begin_frame(self) -> None:
        now = perf_counter()
        self.frames[-1].seconds = now - self.frames[-1].start
        self.frames.append(Frame(now))

    @contextmanager
    def inspecting(self) -> Iterator[None]:
        """Counts a block's time as the inspector's own."""
        started = perf_counter()
        yield
        self.frames[-1].inspecting += perf_counter() - started

    def laps(self, last: int = KEPT_TICKS) -> dict[int, list[Lap]]:
        """The work of the last ticks, by tick."""
        return {tick: _laps(marks) for tick, marks in list(self._ticks)[-last:]}

    def phase_ms(self, last: int) -> dict[Phase, float]:
        """The mean time of each phase, with its commit."""
        sums, ticks = dict.fromkeys(Phase, 0.0), list(self._ticks)[-min(last, _AVERAGED_TICKS) :]
        for _, marks in ticks:
            before = 0.0
            for name, phase, now in marks:
                if name:
                    sums[phase] += now - before
                before = now
        return {phase: 1000 * total / max(1, len(ticks)) for phase, total in sums.items()}

    def costs(self) -> list[Cost]:
        """Each system's and manager's time in a tick, over the last second, the dearest first."""
        ticks = self.laps(_AVERAGED_TICKS)
        spent: dict[str, dict[int, float]] = {}
        for tick, laps in ticks.items():
            for lap in laps:
                by_tick = spent.setdefault(lap.name, {})
                by_tick[tick] = by_tick.get(tick, 0) + 1000 * lap.seconds
        costs = (
            Cost(name, sum(by_tick.values()) / len(ticks), max(by_tick.values()))
            for name, by_tick in spent.items()
        )
        return sorted(costs, key=lambda cost: -cost.mean_ms)


def _laps(marks: list[Mark]) -> list[Lap]:
    """A mark with no name is where the loop resumed, so the time before it is nobody's."""
    return [
        Lap(name, phase, start, end - start)
        for (_, _, start), (name, phase, end) in pairwise(marks)
        if name
    ]
