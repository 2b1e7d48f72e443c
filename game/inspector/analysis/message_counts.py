"""Counts of commands and events: by commit and event wave, and over the last seconds."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine import Outcome, Phase, Ticket
from game.inspector.tracing.journal_index import JournalIndex
from game.sim.units import ticks

LAST_WAVE_COLUMN = 3
"""The event wave from which all later ones are counted in one column."""
_BARS = 25
_TICKS_A_BAR = ticks(5) // _BARS


@dataclass
class MessageCounts:
    """The counts of the commands and events that left the queues in a span of ticks."""

    cells: defaultdict[type, Counter[tuple[Phase, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """For each type, how many by commit and event wave."""
    dropped: Counter[type] = field(default_factory=Counter)
    waves: dict[Phase, int] = field(default_factory=lambda: dict.fromkeys(Phase, 0))
    """The most event waves that each commit needed."""
    history: dict[type, list[int]] = field(default_factory=dict)
    """For each type seen in the last five seconds, a count for each bar."""

    def in_commit(self, kind: type, phase: Phase) -> int:
        """The number of messages of a type that one phase's commit handled."""
        return sum(n for (at, _), n in self.cells[kind].items() if at is phase)


class MessageCounter:
    """Counts a journal's messages. A finished tick's share of the history is counted once."""

    def __init__(self) -> None:
        self._bars: dict[int, Counter[type]] = {}

    def tally(self, journal: JournalIndex, span: range) -> MessageCounts:
        """Counts the messages of a span of ticks."""
        tally = MessageCounts()
        tickets = list(journal.between(span))
        places = Counter([(type(each.message), each.phase, each.event_wave) for each in tickets])
        for (kind, phase, wave), count in places.items():
            tally.cells[kind][phase, min(wave, LAST_WAVE_COLUMN)] += count
            tally.waves[phase] = max(tally.waves[phase], wave)
        tally.dropped = by_type(each for each in tickets if each.outcome is Outcome.DROPPED)
        tally.history = self._history(journal, span.stop - 1)
        return tally

    def _history(self, journal: JournalIndex, now: int) -> dict[type, list[int]]:
        latest = now // _TICKS_A_BAR
        numbers = range(latest - _BARS + 1, latest + 1)
        bars = {n: self._bars.get(n) or _bar(journal, n) for n in numbers}
        whole = range(journal.first_tick // _TICKS_A_BAR + 1, latest)
        self._bars = {n: counts for n, counts in bars.items() if n in whole}
        kinds = set[type]().union(*bars.values())
        return {kind: [counts.get(kind, 0) for counts in bars.values()] for kind in kinds}


def _bar(journal: JournalIndex, number: int) -> Counter[type]:
    start = number * _TICKS_A_BAR
    return by_type(journal.between(range(start, start + _TICKS_A_BAR)))


def by_type(tickets: Iterable[Ticket]) -> Counter[type]:
    """Counts tickets by the type of their message."""
    return Counter([type(ticket.message) for ticket in tickets])
