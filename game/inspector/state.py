"""The inspector's state: the page, the selection and the filter, and the figures they need."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import NamedTuple, TypeVar, cast

from game.control.match_controller import MatchController
from game.engine import Outcome, Phase, Ticket
from game.inspector.analysis.cause_tree import CauseTree, cause_tree
from game.inspector.analysis.entity_details import EntityDetails
from game.inspector.analysis.flow_graph import FlowGraph, Node
from game.inspector.analysis.message_counts import LAST_WAVE_COLUMN, MessageCounter, MessageCounts
from game.inspector.messages.wording import fate, summary, type_name
from game.inspector.tracing.journal_index import JournalIndex
from game.inspector.tracing.tracer import Tracer
from game.inspector.whole_match.tasks import DiffTask, SearchTask
from game.sim.match import Match
from game.sim.message_fields import entities_of, touches
from game.sim.units import ticks

T = TypeVar("T")
SPANS = {"This tick": 1, "Last second": ticks(1), "Last 5 s": ticks(5)}
_REFRESH_SECONDS = 0.33
"""The seconds for which figures hold still while the match runs, so that they can be read."""


class Page(StrEnum):
    """A page of the docked inspector."""

    FLOW = "Flow"
    QUEUES = "Queues"
    MANAGERS = "Managers"
    WHY = "Why?"
    WHY_NOT = "Why not?"
    ENTITY = "Entity"
    TIMERS = "Timers"
    PROFILE = "Profile"
    SEARCH = "Search"
    DIFF = "Diff"
    BREAKPOINTS = "Break on…"
    LAYERS = "Layers"
    EXPORT = "Export"


class TicketFilter(NamedTuple):
    """Chooses the tickets to list. A part that is left empty lets all of them through."""

    kind: type | None = None
    phase: Phase | None = None
    wave: int | None = None
    outcome: Outcome | None = None
    entity: int = 0
    text: str = ""
    through: tuple[Node, ...] = ()
    """The nodes of the diagram that must lie on a ticket's way."""

    def passes(self, ticket: Ticket) -> bool:
        """Whether a ticket fits every part but `text` and `through`, which need more than it."""
        waiting = ticket.tick < 0
        return (
            self.kind in (None, type(ticket.message))
            and (self.phase is None or (self.phase is ticket.phase and not waiting))
            and self.wave in (None, min(ticket.event_wave, LAST_WAVE_COLUMN))
            and self.outcome in (None, ticket.outcome)
            and (not self.entity or touches(ticket, self.entity))
        )


class InspectorState:
    """The page, selection and filter that the panels share, with a cache of their figures."""

    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.tracer = Tracer(controller)
        self.graph = FlowGraph(controller.match.engine)
        self.page = Page.FLOW
        self.filter: TicketFilter | None = None
        """The filter of the list under the diagram or the table, or None while that is closed."""
        self.types_seen: set[type] = set()
        """The types that have been busy in the table. Each keeps its row, so rows hold still."""
        self.all_types = False
        self.ticket: Ticket | None = None
        self.details: EntityDetails | None = None
        """The details of the selected entity."""
        self.tower = 0
        """The tower that was selected last, and `slime` the slime. Why not? asks about both."""
        self.slime: EntityDetails | None = None
        self.unfolded = {"firing"}
        """The keys of the questions that show all their checks."""
        self.search, self.diff = SearchTask(controller), DiffTask(controller)
        self.layers: set[str] = set()
        self.exported = ""
        self.holding = False
        """Whether the pointer is over a live list, whose rows then stay where they are."""
        self._spans = {True: "This tick", False: "Last second"}
        self._journal: JournalIndex | None = None
        self._counter = MessageCounter()
        self._cache: dict[Hashable, object] = {}
        self._seen: Hashable = None
        self._seen_at = 0.0
        self.edition = 0
        """A counter that rises with each refresh."""
        self.now = 0
        """The latest tick that the figures cover."""

    @property
    def match(self) -> Match:
        """The match that is being inspected."""
        return self.controller.match

    @property
    def journal(self) -> JournalIndex:
        """The journal, which exists only while the inspector is on."""
        assert self.tracer.journal is not None, "the inspector is off"
        return self.tracer.journal

    @property
    def span_name(self) -> str:
        """The name of the chosen span. A paused and a running match each remember their own."""
        return self._spans[self.controller.paused]

    @span_name.setter
    def span_name(self, name: str) -> None:
        self._spans[self.controller.paused] = name

    @property
    def span(self) -> range:
        """The ticks that the figures cover."""
        return range(max(0, self.now + 1 - SPANS[self.span_name]), self.now + 1)

    def refresh(self, time: float) -> None:
        """Drops old figures: at once if the match is paused, a few times a second if it runs."""
        controller, journal, ctx = self.controller, self.journal, self.match.ctx
        seen = ctx.tick, ctx.last_id, self.tracer.changes, controller.paused
        unread = not controller.paused and (self.holding or time - self._seen_at < _REFRESH_SECONDS)
        if journal is not self._journal:
            self._begin(journal)
        elif seen == self._seen or unread:
            return
        self._seen, self._seen_at, self._cache = seen, time, {}
        self.edition += 1
        begun = controller.inside_tick or journal.at(ctx.tick)
        self.now = ctx.tick if begun else max(0, ctx.tick - 1)
        for details in filter(None, {self.details, self.slime}):
            details.update(self.match, journal)

    def close(self) -> None:
        """Lets go of all that was recorded."""
        self.search.stop()
        self.diff.stop()
        self.ticket = self.details = self.slime = self._journal = None
        self.tower, self._cache = 0, {}

    def cached(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Gives the result of `work_out`, which is called once for each key between refreshes."""
        if key not in self._cache:
            self._cache[key] = work_out()
        return cast(T, self._cache[key])

    def list_cell(
        self, kind: type | None = None, phase: Phase | None = None, wave: int | None = None
    ) -> None:
        """Lists a part of the table. The other filters stay, and so does the span on a pause."""
        self._spans[True] = self.span_name
        wanted = self.filter or TicketFilter()
        self.filter = wanted._replace(kind=kind, phase=phase, wave=wave, through=())

    def list_through(self, nodes: tuple[Node, ...], phase: Phase | None = None) -> None:
        """Lists what a part of the diagram shows: its last five seconds, of the followed entity."""
        self._spans = dict.fromkeys(self._spans, "Last 5 s")
        entity, wanted = self.details.entity if self.details else 0, self.filter or TicketFilter()
        self.filter = wanted._replace(
            kind=None, phase=phase, wave=None, entity=entity, through=nodes
        )

    def follow(self, entity: int) -> None:
        """Selects an entity, and turns to its page unless this page has a use for it."""
        if not self.details or self.details.entity != entity:
            self.details = EntityDetails(entity)
            self.details.update(self.match, self.journal)
        if entity in self.match.world.towers:
            self.tower = entity
        elif self.journal.names.kind(entity) in self.match.content.enemies:
            self.slime = self.details
        if self.page is Page.SEARCH:
            self.search.typed["entity"] = str(entity)
        elif self.page not in (Page.FLOW, Page.WHY_NOT):
            self.page = Page.ENTITY

    def forget(self, entity: int) -> None:
        """Drops an entity from the selection."""
        self.tower = 0 if self.tower == entity else self.tower
        self.details, self.slime = (
            None if each and each.entity == entity else each for each in (self.details, self.slime)
        )

    def marked(self) -> list[int]:
        """The entities that the selected row touches."""
        ticket = self.ticket
        return self.cached(("marked", ticket), lambda: entities_of(ticket)) if ticket else []

    def tally(self) -> MessageCounts:
        """The counts of the span's commands and events."""
        span = self.span
        return self.cached(span, lambda: self._counter.tally(self.journal, span))

    def tree(self, ticket: Ticket) -> CauseTree:
        """A ticket's causes and effects."""
        return self.cached(("tree", ticket), lambda: cause_tree(self.journal, ticket))

    def words(self, ticket: Ticket) -> str:
        """A ticket's summary in a few words."""
        return self.cached(ticket, lambda: summary(ticket, self.journal.names))

    def listed(self, wanted: TicketFilter) -> list[Ticket]:
        """The span's tickets that pass a filter, and then those that still wait."""

        def sift() -> list[Ticket]:
            tickets = [*self.journal.between(self.span), *self.journal.pending()]
            passed = tickets if wanted == TicketFilter() else list(filter(wanted.passes, tickets))
            if nodes := wanted.through:
                passed = [ticket for ticket in passed if self.graph.passes_through(ticket, nodes)]
            for word in wanted.text.lower().split():
                passed = [ticket for ticket in passed if word in self._searchable(ticket)]
            return passed

        return self.cached((wanted, self.span), sift)

    def _searchable(self, ticket: Ticket) -> str:
        parts = type_name(ticket), self.words(ticket), fate(ticket), ticket.origin, ticket.handler
        return " ".join(filter(None, parts)).lower()

    def _begin(self, journal: JournalIndex) -> None:
        """Takes up a new journal, and keeps the selection if it still exists after a rewind."""
        self._journal, self._counter = journal, MessageCounter()
        if selected := self.ticket:
            again = journal.find(selected.id)
            self.ticket = again if again and again.message == selected.message else None
        world = self.match.world
        self.tower = self.tower if world.has_given(self.tower) else 0
        self.details, self.slime = (
            EntityDetails(each.entity) if each and world.has_given(each.entity) else None
            for each in (self.details, self.slime)
        )
