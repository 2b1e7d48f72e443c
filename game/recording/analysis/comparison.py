"""Compares two runs: the first command that differs, its causes, and what each wave came to."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np

from game.engine import Ticket
from game.recording.analysis.differences import Difference, differences, row_differences, same_row
from game.recording.analysis.rerun import Rerun
from game.recording.analysis.runs import Replay, Row, Run
from game.recording.analysis.wave_totals import WaveTotals, last_state, outcome_of, wave_totals
from game.recording.checksums import NOT_RECORDED, differing_parts
from game.recording.errors import reading
from game.recording.recording import RecordedContent, Recording
from game.sim.commands import GROUPS
from game.sim.match import Match
from game.sim.saving.match_state import State, StateError
from game.sim.setup import SetupError

_KEPT_OF_A_TYPE = 1000
_MOST_CAUSES = 12
_MOST_DIFFERENCES = 6


@dataclass
class Side:
    """One of the two runs."""

    first: Row | None = None
    """Its first row that the other run lacks. None if it has no more rows, or none are known."""
    causes: list[Row] = field(default_factory=list)
    """What led to that row, the earliest first."""
    waves: dict[int, WaveTotals] = field(default_factory=dict)
    ticks: int = 0
    outcome: str = "stopped"
    notes: list[str] = field(default_factory=list)


@dataclass
class Comparison:
    """How two runs differ. With no `tick`, they are the same."""

    a: Side = field(default_factory=Side)
    b: Side = field(default_factory=Side)
    tick: int | None = None
    """The tick of the first row that differs or, if none does, of the first state."""
    differences: list[Difference] = field(default_factory=list)
    state_tick: int | None = None
    """The first tick after which the states are known to differ."""
    parts: tuple[str, ...] = ()
    """The parts of the state that differ then."""

    def wave_numbers(self) -> list[int]:
        """The waves that either run has started."""
        return sorted(self.a.waves.keys() | self.b.waves.keys())


Steps = Iterator[tuple[float, Comparison]]
"""A comparison under way: the share that is done, and the result, which is whole at the end."""


def finish(steps: Steps) -> Comparison:
    """Runs a comparison to its end. Raises `RecordingError`."""
    return deque(steps, 1)[0][1]


def compare_recordings(a: Recording, b: Recording) -> Steps:
    """Compares two recordings. They are replayed only as far as their first difference."""
    return _compare(Replay(a), Replay(b))


def compare_editions(
    recording: Recording, before: RecordedContent | None, after: RecordedContent
) -> Steps:
    """Compares a recording's orders under two editions. With no `before`, A is as recorded."""
    return _compare(
        Rerun(recording, before) if before else Replay(recording), Rerun(recording, after)
    )


def compare_with_replay(recording: Recording) -> Steps:
    """Compares a recording, as A, with what its orders lead to today.

    A recording holds no commands but its orders, only their number in each tick and group. So the
    first difference is looked for in those numbers, and only B has a row.
    """
    result, run, counts = Comparison(), Rerun(recording), recording.commands.rows
    history = _History(run)
    for tick, tickets in enumerate(history.ticks):
        if result.tick is None and tick < min(len(counts), run.match.ticks):
            history.keep(tickets)
            pairs = zip(GROUPS, counts[tick].tolist(), run.commands_at(tick), strict=True)
            if differing := [(group, then, now) for group, then, now in pairs if then != now]:
                result.tick = tick
                result.differences = [
                    Difference(f"{group} commands", str(then), str(now))
                    for group, then, now in differing
                ]
                kinds = GROUPS[differing[0][0]]
                history.explain(
                    next((t for t in tickets if type(t.message) in kinds), None), result.b
                )
        yield run.share, result
    result.b.notes = run.notes
    _conclude(result, recording, run.recording())
    if result.tick is not None:
        environment = recording.environment_at(recording.end._replace(tick=result.tick))
        result.a.notes.append(environment.explain_differences())
    yield 1, result


class _History:
    """A run's rows one by one. It keeps the latest of each type, so a rare cause lasts long."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.ticks = run.ticks()
        self._by_id: dict[int, tuple[Ticket, int]] = {}
        self._ids: defaultdict[type, deque[int]] = defaultdict(deque)

    def rows(self) -> Iterator[Ticket]:
        """Yields the run's tickets, and keeps them as causes."""
        for tickets in self.ticks:
            self.keep(tickets)
            yield from tickets

    def keep(self, tickets: list[Ticket]) -> None:
        """Keeps one tick's tickets."""
        by_id, wave = self._by_id, self.run.match.world.waves.current
        for ticket in tickets:
            by_id[ticket.id] = ticket, wave
            (ids := self._ids[type(ticket.message)]).append(ticket.id)
            if len(ids) > _KEPT_OF_A_TYPE:
                by_id.pop(ids.popleft(), None)

    def explain(self, ticket: Ticket | None, side: Side) -> None:
        """Makes a ticket a side's first row, with the causes that are still kept."""
        if ticket is None:
            return
        side.first = self.run.row(ticket)
        while len(side.causes) < _MOST_CAUSES and (kept := self._by_id.get(ticket.cause or 0)):
            ticket, wave = kept
            side.causes.insert(0, self.run.row(ticket)._replace(wave=wave))


def _compare(a: Run, b: Run) -> Steps:
    result, left, right = Comparison(), _History(a), _History(b)
    for count, (one, other) in enumerate(zip_longest(left.rows(), right.rows())):
        if not (one and other and same_row(one, other)):
            result.tick = min(ticket.tick for ticket in (one, other) if ticket)
            result.differences = row_differences(one, other) if one and other else []
            left.explain(one, result.a)
            right.explain(other, result.b)
            break
        if not count % 64:
            yield min(a.share, b.share), result
    # A replay's totals are in its keyframes, but a rerun has yet to make its own.
    rest = [history for history in (left, right) if isinstance(history.run, Rerun)]
    for _ in zip_longest(*(history.ticks for history in rest)):
        yield min(history.run.share for history in rest), result
    result.a.notes, result.b.notes = a.notes, b.notes
    _conclude(result, a.recording(), b.recording())
    yield 1, result


def _conclude(result: Comparison, a: Recording, b: Recording) -> None:
    """Fills in all that the two recordings tell with no replay."""
    for side, recording in ((result.a, a), (result.b, b)):
        with reading(recording.path):
            ending, side.ticks = last_state(recording), recording.end.tick
            side.waves, side.outcome = wave_totals(recording, ending), outcome_of(ending)
    shared = min(a.end.tick, b.end.tick)
    one, other = a.checksums.rows[:shared], b.checksums.rows[:shared]
    differs = (one != other) & (one != NOT_RECORDED) & (other != NOT_RECORDED)
    if len(ticks := differs.any(axis=1).nonzero()[0]):
        result.state_tick = tick = int(ticks[0])
        # `differing_parts` skips only the checksums that B lacks.
        found = np.where(one[tick] == NOT_RECORDED, other[tick], one[tick])
        result.parts = differing_parts(found.tolist(), other[tick].tolist())
    if result.tick is None and a.end.tick == b.end.tick:
        _compare_endings(result, a, b)
    if result.tick is None:
        ends_apart = shared if a.end.tick != b.end.tick else None
        result.tick = ends_apart if result.state_tick is None else result.state_tick


def _compare_endings(result: Comparison, a: Recording, b: Recording) -> None:
    """Compares the last states in full, since a checksum covers only some numbers."""
    found = list(differences(_restored_ending(a), _restored_ending(b)))
    result.differences = [d._replace(key=f"{d.key}, at the end") for d in found[:_MOST_DIFFERENCES]]
    if found and result.state_tick is None:
        result.state_tick = a.end.tick
        result.parts = tuple(dict.fromkeys(each.key.partition(".")[0] for each in found))


def _restored_ending(recording: Recording) -> State:
    """A state from an earlier release lacks the newer fields. Restoring fills those in."""
    with reading(recording.path, SetupError, StateError):
        return Match(recording.editions[-1].content, recording.setup, last_state(recording)).state()
