"""Records a running match for the inspector, and stops it at breakpoints."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.control.match_controller import DebugHooks, MatchController
from game.inspector.tracing.breakpoints import BreakpointHit, Breakpoints
from game.inspector.tracing.journal_index import JournalIndex
from game.inspector.tracing.journal_rebuild import JournalRebuild
from game.inspector.tracing.profiler import Profiler
from game.recording.errors import RecordingError
from game.sim.match import Match
from game.sim.units import ticks

_LOOK_BACK = ticks(10)
_REBUILD_SECONDS = 0.012
"""The time in each frame that is spent on rebuilding the journal of earlier ticks."""


class Tracer(DebugHooks):
    """Keeps a journal and a profiler on a controller's match, from `attach` until `detach`."""

    def __init__(self, controller: MatchController) -> None:
        self.journal: JournalIndex | None = None
        """The journal, or None while the inspector is off."""
        self.breakpoints = Breakpoints()
        self.profiler = Profiler()
        self.rebuild: JournalRebuild | None = None
        self.hit: BreakpointHit | None = None
        """The breakpoint that the match has stopped at."""
        self.changes = 0
        """A counter that rises with whatever changes the figures but not the tick."""
        self._controller = controller
        self._timed: Match | None = None
        self._tick = 0
        self._looked_back = False

    def attach(self) -> JournalIndex:
        """Starts recording, or goes on. Anyone may have replaced the match since the last call."""
        match, journal = self._controller.match, self.journal
        if journal is None:
            # Its first frame starts now, not when the inspector was last closed.
            self.profiler, self._controller.hooks = Profiler(), self
        jumped = not 0 <= match.ticks - self._tick <= 1 and match is not self._timed
        if journal is None or match.ctx.journal is not journal or jumped:
            journal = match.ctx.journal = self._begin(JournalIndex(self._controller))
        if match is not self._timed:
            self._timed = match
            self.profiler.attach(match)
        self._tick = match.ticks
        self.breakpoints.watch(match, journal)
        return journal

    def detach(self) -> None:
        """Leaves the match as if nobody had watched it."""
        controller = self._controller
        controller.finish_tick()
        if self.journal is not None:
            controller.match.ctx.journal = controller.match.engine.lap = None
        self.journal = self.rebuild = self.hit = self._timed = None
        self.profiler, controller.hooks = Profiler(), DebugHooks()

    def before_running(self) -> bool:
        self.attach()
        self.hit = None
        return bool(self.breakpoints)

    def should_break(self) -> bool:
        assert self.journal is not None
        self.changes += 1
        self.hit = self.breakpoints.check(self._controller.match, self.journal)
        return self.hit is not None

    def tick_skipped(self) -> None:
        assert self.journal is not None
        self.changes += 1
        self.hit = self.journal.fresh = None

    @contextmanager
    def rewinding(self, tick: int) -> Iterator[JournalIndex]:
        journal = JournalIndex(self._controller)
        journal.first_tick = tick
        yield journal
        self._begin(journal)
        self._tick, self._looked_back = self._controller.match.ticks, True

    def look_back(self, cause: int = 0) -> None:
        """Starts to rebuild the ticks before the journal's first, or to find an older `cause`."""
        recording, end = self._controller.session.recorded(), self.attach().first_tick
        try:
            self.rebuild = JournalRebuild(recording, range(end - _LOOK_BACK, end), cause)
        except RecordingError as error:
            self._controller.notice = str(error)

    def use_spare_time(self) -> None:
        """Does a frame's share of rebuilding. A pause fills in the seconds before the journal."""
        journal, controller = self.attach(), self._controller
        if controller.paused and not self._looked_back:
            self._looked_back = True
            if journal.first_tick >= controller.match.ticks - _LOOK_BACK and not journal.full:
                self.look_back()
        if not (rebuild := self.rebuild) or not (controller.paused or rebuild.wanted):
            return
        try:
            if rebuild.work(_REBUILD_SECONDS):
                self.rebuild = None
                self._take_in(rebuild, journal)
        except RecordingError as error:
            self.rebuild, controller.notice = None, str(error)

    def _begin(self, journal: JournalIndex) -> JournalIndex:
        self.journal, self.rebuild, self.hit = journal, None, None
        self._looked_back, self._controller.notice = False, ""
        return journal

    def _take_in(self, rebuild: JournalRebuild, journal: JournalIndex) -> None:
        self.changes += 1
        if not rebuild.faithful:
            self._controller.notice = (
                "The earlier ticks cannot be rebuilt: they do not replay as recorded."
            )
        elif rebuild.wanted:
            journal.keep_causes(rebuild.journal, rebuild.wanted)
        elif not journal.full:
            journal.prepend(rebuild.journal)
