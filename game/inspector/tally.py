"""Counts of commands and events: by commit and event wave, and over the last seconds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine import Outcome, Phase, Ticket
from game.inspector.casebook import Casebook
from game.sim.units import ticks

HISTORY = ticks(5)
BARS = 25
_TICKS_A_BAR = HISTORY // BARS


@dataclass
class Tally:
    """What left the queues in a span of ticks."""

    span: range = range(0)
    cells: dict[type, Counter[tuple[Phase, int]]] = field(default_factory=dict)
    """For each type, how many by commit and event wave."""
    dropped: Counter[type] = field(default_factory=Counter)
    waves: dict[Phase, int] = field(default_factory=lambda: dict.fromkeys(Phase, 0))
    """The most event waves that each commit needed."""
    history: dict[type, list[int]] = field(default_factory=dict)
    """For each type seen in the last five seconds, a count for each bar."""

    def in_commit(self, kind: type, phase: Phase) -> int:
        return sum(n for (at, _), n in self.cells.get(kind, Counter()).items() if at is phase)


class Counting:
    """Makes tallies. A finished tick's share of the history is counted once."""

    def __init__(self) -> None:
        self._bars: dict[int, Counter[type]] = {}

    def tally(self, casebook: Casebook, span: range) -> Tally:
        tally = Tally(span)
        for ticket in casebook.between(span):
            kind = type(ticket.message)
            if kind not in tally.cells:
                tally.cells[kind] = Counter()
            tally.cells[kind][ticket.phase, ticket.event_wave] += 1
            if ticket.outcome is Outcome.DROPPED:
                tally.dropped[kind] += 1
        for cells in tally.cells.values():
            for phase, wave in cells:
                tally.waves[phase] = max(tally.waves[phase], wave)
        tally.history = self._history(casebook, span.stop - 1)
        return tally

    def _history(self, casebook: Casebook, now: int) -> dict[type, list[int]]:
        latest = now // _TICKS_A_BAR
        numbers = range(latest - BARS + 1, latest + 1)
        bars = {n: self._bars.get(n) or _bar(casebook, n) for n in numbers}
        whole = range(casebook.first_tick // _TICKS_A_BAR + 1, latest)
        self._bars = {n: counts for n, counts in bars.items() if n in whole}
        history: dict[type, list[int]] = {}
        for place, counts in enumerate(bars.values()):
            for kind, count in counts.items():
                history.setdefault(kind, [0] * BARS)[place] = count
        return history


def _bar(casebook: Casebook, number: int) -> Counter[type]:
    start = number * _TICKS_A_BAR
    return by_type(casebook.between(range(start, start + _TICKS_A_BAR)))


def by_type(tickets: Iterable[Ticket]) -> Counter[type]:
    return Counter([type(ticket.message) for ticket in tickets])
