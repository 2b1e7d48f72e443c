"""Where the time goes: in a tick, by system and manager, and in a frame."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import compress, islice
from time import perf_counter
from typing import NamedTuple

from game.engine import Phase, Stage
from game.sim.match import Match

KEPT_TICKS = 600
KEPT_FRAMES = 240
_AVERAGED_TICKS = 30


class Lap(NamedTuple):
    """One piece of a tick's work. Times are seconds on the performance counter."""

    name: str
    phase: Phase
    start: float
    end: float


class Cost(NamedTuple):
    """The mean and the worst time that one system or manager takes in a tick."""

    name: str
    mean_ms: float
    worst_ms: float


@dataclass(slots=True)
class Frame:
    """One frame's start and length, and how its time was spent, in seconds."""

    start: float
    seconds: float = 0
    """The time from this frame's start to the next one's, waiting included."""
    ticking: float = 0
    drawing: float = 0
    """The time spent on the board and the HUD."""
    inspecting: float = 0


class _Marks(NamedTuple):
    """The pieces of work that have ended in a tick, with their phases and times.

    They are three lists, since a tuple for each would be most of the garbage collector's work.
    """

    tick: int
    names: list[str]
    phases: list[Phase]
    times: list[float]

    def spans(self) -> Iterator[tuple[str, Phase, float, float]]:
        """Gives each piece's name, phase, start and end.

        A mark with no name is where the loop resumed, so the time before it is nobody's.
        """
        spans = zip(self.names[1:], self.phases[1:], self.times, self.times[1:], strict=False)
        return compress(spans, self.names[1:])


class Profiler:
    """Keeps the timings of the latest ticks and frames."""

    def __init__(self) -> None:
        self.frames: deque[Frame] = deque([Frame(perf_counter())], KEPT_FRAMES)
        self._drawn = False
        self._ticks: deque[_Marks] = deque(maxlen=KEPT_TICKS)

    def attach(self, match: Match) -> None:
        """Starts timing. The hook only notes the clock: sums are made when someone looks.

        A reload or a rewind brings another match, and the ticks that led up to it are kept.
        """
        engine, ctx, ticks = match.engine, match.ctx, self._ticks
        while ticks and ticks[-1].tick >= match.ticks:
            ticks.pop()
        marks = _Marks(-1, [], [], [])

        def lap(name: str) -> None:
            nonlocal marks
            if not name and engine.stage is Stage.IDLE:
                marks = _Marks(ctx.tick, [], [], [])
                # An input's commit is no part of a tick, which may come a long pause later.
                if not engine.inputs:
                    ticks.append(marks)
            _, names, phases, times = marks
            names.append(name)
            phases.append(ctx.phase)
            times.append(perf_counter())

        engine.lap = lap

    def begin_frame(self) -> None:
        """Ends the last frame's timing, and starts the next."""
        now = perf_counter()
        self.frames[-1].seconds = now - self.frames[-1].start
        self.frames.append(Frame(now))
        self._drawn = False

    def end_frame(self) -> None:
        """Counts as drawing the frame's time that was neither a tick's nor the inspector's."""
        frame, self._drawn = self.frames[-1], True
        frame.drawing = max(0, perf_counter() - frame.start - frame.ticking - frame.inspecting)

    @contextmanager
    def ticking(self) -> Iterator[None]:
        """Counts a block's time as that of the frame's ticks."""
        started = perf_counter()
        yield
        self.frames[-1].ticking += perf_counter() - started

    @contextmanager
    def inspecting(self) -> Iterator[None]:
        """Counts a block's time as the inspector's own."""
        if self._drawn:
            # Under a menu the match is drawn but not updated, so nobody has begun this frame.
            self.begin_frame()
        started = perf_counter()
        yield
        self.frames[-1].inspecting += perf_counter() - started

    def laps(self) -> dict[int, list[Lap]]:
        """The work of the last ticks, by tick."""
        return {marks.tick: list(map(Lap._make, marks.spans())) for marks in self._ticks}

    def phase_ms(self, last: int) -> dict[Phase, float]:
        """The mean time of each phase, with its commit."""
        sums, ticks = dict.fromkeys(Phase, 0.0), self._latest(min(last, _AVERAGED_TICKS))
        for marks in ticks:
            for _, phase, start, end in marks.spans():
                sums[phase] += end - start
        return {phase: 1000 * total / max(1, len(ticks)) for phase, total in sums.items()}

    def costs(self) -> list[Cost]:
        """Each system's and manager's time in a tick, over the last second, the dearest first."""
        ticks = self._latest(_AVERAGED_TICKS)
        spent: defaultdict[str, list[float]] = defaultdict(lambda: [0.0] * len(ticks))
        for place, marks in enumerate(ticks):
            for name, _, start, end in marks.spans():
                spent[name][place] += end - start
        costs = (
            Cost(name, 1000 * sum(times) / len(ticks), 1000 * max(times))
            for name, times in spent.items()
        )
        return sorted(costs, key=lambda cost: -cost.mean_ms)

    def _latest(self, count: int) -> list[_Marks]:
        return list(islice(reversed(self._ticks), count))
