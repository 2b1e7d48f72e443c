"""Breakpoints: the commands, events, entities and alarms at which the match stops by itself."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine import Outcome, Stage, Ticket
from game.inspector.messages.wording import type_name
from game.inspector.tracing.journal_index import JournalIndex
from game.recording.analysis.query import Query
from game.sim.events import EnemyLeaked
from game.sim.match import Match
from game.sim.message_fields import touches

ALARMS = {
    "drop": "Any drop",
    "leak": "A leak",
    "overflow": "A cascade overflow",
}


class BreakpointHit(NamedTuple):
    """A breakpoint that was met: its description, and the ticket that met it."""

    why: str
    ticket: Ticket | None


class Breakpoints:
    """The types, entities, alarms and queries to stop on. Most stop while the ticket waits."""

    def __init__(self) -> None:
        self.types: set[type] = set()
        self.entities: set[int] = set()
        self.alarms: set[str] = set()
        self.queries: set[Query] = set()
        """The filters of searches. One that asks for an outcome stops just after it."""
        self._seen = 0
        self._overflows = 0

    def __len__(self) -> int:
        return len(self.types) + len(self.entities) + len(self.alarms) + len(self.queries)

    def clear(self) -> None:
        """Removes every breakpoint."""
        self.types, self.entities, self.alarms, self.queries = set(), set(), set(), set()

    def watch(self, match: Match, journal: JournalIndex) -> None:
        """Prepares for a step. What happened while no breakpoint was set does not count."""
        if not self:
            journal.fresh = None
        elif journal.fresh is None:
            journal.fresh = []
            self._seen, self._overflows = match.ctx.last_id, match.engine.backlog.overflows

    def check(self, match: Match, journal: JournalIndex) -> BreakpointHit | None:
        """Gives the first breakpoint that was met since the last check."""
        if (fresh := journal.fresh) is None:
            return None
        engine, hit, wave = match.engine, None, match.world.waves.current
        if match.ctx.last_id > self._seen:
            # A player's input is committed at once, so it is first seen in the journal.
            new = (each for each in fresh + engine.waiting() if each.id > self._seen)
            hit = next(filter(None, (self._meets(each, journal, wave) for each in new)), None)
            self._seen = match.ctx.last_id
        if engine.stage is not Stage.QUEUES:
            dropped = [each for each in fresh if each.outcome is Outcome.DROPPED]
            if dropped and "drop" in self.alarms:
                hit = BreakpointHit(f"a dropped {type_name(dropped[0])}", dropped[0])
            late = [query for query in self.queries if query.needs_outcome]
            hit = (
                next(filter(None, (_passes(each, late, wave) for each in fresh)), hit)
                if late
                else hit
            )
            fresh.clear()
        if engine.backlog.overflows > self._overflows and "overflow" in self.alarms:
            hit = BreakpointHit("a cascade overflow", next(iter(engine.waiting()), None))
        self._overflows = engine.backlog.overflows
        return hit

    def _meets(self, ticket: Ticket, journal: JournalIndex, wave: int) -> BreakpointHit | None:
        if type(ticket.message) in self.types:
            return BreakpointHit(type_name(ticket), ticket)
        if isinstance(ticket.message, EnemyLeaked) and "leak" in self.alarms:
            return BreakpointHit("a leak", ticket)
        for entity in self.entities:
            if touches(ticket, entity):
                return BreakpointHit(journal.names(entity), ticket)
        return _passes(ticket, (query for query in self.queries if not query.needs_outcome), wave)


def _passes(ticket: Ticket, queries: Iterable[Query], wave: int) -> BreakpointHit | None:
    query = next((query for query in queries if query.passes(ticket, wave)), None)
    return None if query is None else BreakpointHit(str(query), ticket)
