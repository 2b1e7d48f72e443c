"""What the user is looking at: the page, the selection and the filter, and what follows."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import NamedTuple, TypeVar, cast

from game.engine import Outcome, Phase, Ticket
from game.inspector.causes import Tree, tree_of
from game.inspector.entity_details import EntityDetails
from game.inspector.journal_index import JournalIndex
from game.inspector.message_counts import LAST_WAVE_COLUMN, Counting, MessageCounts
from game.inspector.probe import Probe
from game.inspector.subjects import entities_of, touches
from game.inspector.wording import fate, summary, type_name
from game.sim.match import Match
from game.sim.units import ticks

T = TypeVar("T")
SPANS = {"This tick": 1, "Last second": ticks(1), "Last 5 s": ticks(5)}
_GLANCE = 0.33
"""Seconds for which figures hold still while the match runs, so that they can be read."""


class Page(StrEnum):
    QUEUES = "Queues"
    MANAGERS = "Managers"
    WHY = "Why?"
    ENTITY = "Entity"
    TIMERS = "Timers"
    PROFILE = "Profile"
    BREAKPOINTS = "Break on…"
    LAYERS = "Layers"
    EXPORT = "Export"


class Filter(NamedTuple):
    """Which tickets to list. An empty part lets all through."""

    kind: type | None = None
    phase: Phase | None = None
    wave: int | None = None
    outcome: Outcome | None = None
    entity: int = 0
    text: str = ""

    def passes(self, ticket: Ticket) -> bool:
        waiting = ticket.tick < 0
        return (
            self.kind in (None, type(ticket.message))
            and (self.phase is None or (self.phase is ticket.phase and not waiting))
            and self.wave in (None, min(ticket.event_wave, LAST_WAVE_COLUMN))
            and self.outcome in (None, ticket.outcome)
            and (not self.entity or touches(ticket, self.entity))
        )


class InspectorState:
    def __init__(self, probe: Probe) -> None:
        self.probe = probe
        self.page = Page.QUEUES
        self.filter: Filter | None = None
        """None while the list under the table is closed."""
        self.ticket: Ticket | None = None
        self.dossier: EntityDetails | None = None
        """On the selected entity."""
        self.layers: set[str] = set()
        self.exported = ""
        self.holding = False
        """Set while the pointer is over a live list, whose rows then stay where they are."""
        self._spans = {True: "This tick", False: "Last second"}
        self._casebook: JournalIndex | None = None
        self._counting = Counting()
        self._known: dict[Hashable, object] = {}
        self._seen: Hashable = None
        self._seen_at = 0.0
        self.edition = 0
        """Rises with each refresh."""
        self.now = 0
        """The latest tick that the figures cover."""

    @property
    def match(self) -> Match:
        return self.probe.match

    @property
    def casebook(self) -> JournalIndex:
        assert self.probe.casebook is not None, "the inspector is off"
        return self.probe.casebook

    @property
    def span_name(self) -> str:
        """Paused and running each remember their own."""
        return self._spans[self.probe.paused]

    @span_name.setter
    def span_name(self, name: str) -> None:
        self._spans[self.probe.paused] = name

    @property
    def span(self) -> range:
        return range(max(0, self.now + 1 - SPANS[self.span_name]), self.now + 1)

    def refresh(self, time: float) -> None:
        """Drops old figures: at once if the match is paused, a few times a second if it runs."""
        probe, casebook, ctx = self.probe, self.casebook, self.match.ctx
        seen = ctx.tick, ctx.last_id, probe.changes, probe.paused
        unread = not probe.paused and (self.holding or time - self._seen_at < _GLANCE)
        if casebook is not self._casebook:
            self._begin(casebook)
        elif seen == self._seen or unread:
            return
        self._seen, self._seen_at, self._known = seen, time, {}
        self.edition += 1
        begun = probe.inside_tick or casebook.at(ctx.tick)
        self.now = ctx.tick if begun else max(0, ctx.tick - 1)
        if self.dossier:
            self.dossier.update(self.match, casebook)

    def close(self) -> None:
        """Lets go of all that was recorded."""
        self.ticket = self.dossier = self._casebook = None
        self._known = {}

    def known(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Worked out once between refreshes."""
        if key not in self._known:
            self._known[key] = work_out()
        return cast(T, self._known[key])

    def list_cell(
        self, kind: type | None = None, phase: Phase | None = None, wave: int | None = None
    ) -> None:
        """Lists a part of the table. The other filters stay, and so does the span on a pause."""
        self._spans[True] = self.span_name
        self.filter = (self.filter or Filter())._replace(kind=kind, phase=phase, wave=wave)

    def follow(self, entity: int) -> None:
        """Selects an entity, and turns to its page."""
        if not self.dossier or self.dossier.entity != entity:
            self.dossier = EntityDetails(entity)
            self.dossier.update(self.match, self.casebook)
        self.page = Page.ENTITY

    def marked(self) -> list[int]:
        """The entities that the selected row touches."""
        ticket = self.ticket
        return self.known(("marked", ticket), lambda: entities_of(ticket)) if ticket else []

    def tally(self) -> MessageCounts:
        span = self.span
        return self.known(span, lambda: self._counting.tally(self.casebook, span))

    def tree(self, ticket: Ticket) -> Tree:
        return self.known(("tree", ticket), lambda: tree_of(self.casebook, ticket))

    def words(self, ticket: Ticket) -> str:
        return self.known(ticket, lambda: summary(ticket, self.casebook.names))

    def listed(self, wanted: Filter) -> list[Ticket]:
        """The span's tickets that pass, then those that still wait."""

        def sift() -> list[Ticket]:
            tickets = [*self.casebook.between(self.span), *self.casebook.pending()]
            passed = tickets if wanted == Filter() else list(filter(wanted.passes, tickets))
            for word in wanted.text.lower().split():
                passed = [ticket for ticket in passed if word in self._searchable(ticket)]
            return passed

        return self.known((wanted, self.span), sift)

    def _searchable(self, ticket: Ticket) -> str:
        parts = type_name(ticket), self.words(ticket), fate(ticket), ticket.origin, ticket.handler
        return " ".join(filter(None, parts)).lower()

    def _begin(self, casebook: JournalIndex) -> None:
        """After a rewind, the same ids mean the same things up to the tick reached."""
        self._casebook, self._counting = casebook, Counting()
        if selected := self.ticket:
            again = casebook.find(selected.id)
            self.ticket = again if again and again.message == selected.message else None
        entity = self.dossier.entity if self.dossier else 0
        self.dossier = EntityDetails(entity) if 0 < entity <= self.match.world.last_entity else None
