"""Searches and counts the commands and events of a whole match."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from game.engine import Ticket
from game.recording.analysis.query import Query
from game.recording.analysis.runs import Replay, Row
from game.recording.analysis.trace_keys import WAVE, value_of
from game.recording.recording import Recording
from game.recording.trace import unfinished
from game.sim.events import EnemyLeaked
from game.sim.match import Match
from game.sim.queries import all_enemies
from game.sim.units import Id, Ids

OTHERS = "(others)"
"""The group that counts all values past a search's `most_groups`."""


@dataclass
class Findings:
    """What a search has found so far."""

    count: int = 0
    rows: list[Row] = field(default_factory=list)
    groups: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def groups_in_order(self, by: str | None) -> list[tuple[str, int]]:
        """The values of the key `by` with their counts: waves as they came, or the most first."""
        return list(self.groups.items()) if by == WAVE else self.groups.most_common()


@dataclass(frozen=True)
class Search:
    """A query, the trace key to count it by, and the part of its rows to keep."""

    query: Query
    by: str | None = None
    skip: int = 0
    most_rows: int = 200
    most_groups: int = 100_000

    def run(self, recording: Recording) -> Findings:
        """Searches a whole recording. Raises `RecordingError`."""
        return deque(self.steps(recording), 1)[0][1]

    def steps(self, recording: Recording) -> Iterator[tuple[float, Findings]]:
        """Searches a tick at a time, and yields the share that is done with the findings so far."""
        wounds = _Wounds() if self.query.kind in (None, EnemyLeaked) else None
        replay = Replay(recording, wounds.note if wounds else None)
        findings = Findings(notes=replay.notes)
        for tickets in replay.ticks():
            self._sift(tickets, replay, wounds, findings)
            if len(findings.rows) == self.most_rows:
                wounds = replay.on_hurt = None
            elif wounds:
                wounds.forget_the_gone(replay.match)
            yield replay.share, findings
        # As in a trace, what is still held comes last, dated with the tick that never ran.
        for ticket in (waiting := unfinished(replay.match)):
            ticket.tick = replay.match.ticks
        self._sift(waiting, replay, wounds, findings)
        yield 1, findings

    def _sift(
        self, tickets: list[Ticket], replay: Replay, wounds: "_Wounds | None", findings: Findings
    ) -> None:
        wave, passes, groups = replay.match.world.waves.current, self.query.passes, findings.groups
        for ticket in tickets:
            if not passes(ticket, wave):
                continue
            if self.skip <= findings.count < self.skip + self.most_rows:
                findings.rows.append(replay.row(ticket, wounds.of_leak(ticket) if wounds else None))
            findings.count += 1
            if self.by:
                value = value_of(self.by, ticket, wave)
                groups[value if value in groups or len(groups) < self.most_groups else OTHERS] += 1


class _Wounds:
    """The HP that each source has taken from each enemy on the board."""

    def __init__(self) -> None:
        self._taken: dict[Id, dict[Id, float]] = {}

    def forget_the_gone(self, match: Match) -> None:
        """Drops the enemies that have left the board, once they are many."""
        if len(self._taken) > 2 * len(match.world.enemies) + 100:
            alive = all_enemies(match.world).ids()
            self._taken = {each: self._taken[each] for each in alive if each in self._taken}

    def of_leak(self, ticket: Ticket) -> tuple[tuple[Id, float], ...] | None:
        """For a leak, who had hurt that enemy and by how much, most first."""
        if not isinstance(ticket.message, EnemyLeaked):
            return None
        taken = self._taken.get(ticket.message.entity, {})
        return tuple(sorted(taken.items(), key=itemgetter(1), reverse=True))

    def note(self, source: Id, targets: Ids, lost: list[float]) -> None:
        """Adds one hit."""
        taken = self._taken
        for target, hp in zip(targets, lost, strict=True):
            by_source = taken.get(target) or taken.setdefault(target, {})
            by_source[source] = by_source.get(source, 0) + hp
