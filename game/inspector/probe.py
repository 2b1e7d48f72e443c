"""The inspector's hold on a session: it records, runs, steps, stops and rewinds it."""

from enum import StrEnum
from time import perf_counter

from game.engine import Stage
from game.inspector.breakpoints import Breakpoints, Hit
from game.inspector.journal_index import JournalIndex
from game.inspector.profiler import Profiler
from game.inspector.recall import Recall, keyframe_before_tick, keyframe_before_ticket
from game.recording.errors import RecordingError
from game.recording.session import Session
from game.sim.match import Match
from game.sim.units import ticks
from game.view.board import BoardView

_LOOK_BACK = ticks(10)
_LONGEST_STEP = ticks(10)
_RECALL_SECONDS = 0.012
"""Of each frame, while earlier ticks are being rebuilt."""


class Stride(StrEnum):
    TICK = "tick"
    PHASE = "phase"
    PASS = "pass"
    WAVE = "wave"
    STAGE = "stage"


_ENDS_AT = {Stride.PHASE: Stage.COMMIT, Stride.PASS: Stage.PASS, Stride.WAVE: Stage.EVENTS}


class Probe:
    def __init__(self, session: Session, view: BoardView) -> None:
        self.session = session
        self.paused = False
        self.speed = 1.0
        self.casebook: JournalIndex | None = None
        """None while the inspector is off."""
        self.breakpoints = Breakpoints()
        self.profiler = Profiler()
        self.recall: Recall | None = None
        self.hit: Hit | None = None
        """The breakpoint that it stands at."""
        self.notice = ""
        """What went wrong with the last thing asked of it."""
        self.jumps = 0
        self.changes = 0
        """Rises with whatever changes the figures but not the tick."""
        self._view = view
        self._timed: Match | None = None
        self._tick = 0
        self._looked_back = False

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def inside_tick(self) -> bool:
        return self.match.engine.stage is not Stage.IDLE

    def attach(self) -> JournalIndex:
        """Starts recording, or goes on. Anyone may have replaced the match since the last call."""
        match, casebook = self.match, self.casebook
        if casebook is None:
            # Its first frame starts now, not when the inspector was last closed.
            self.profiler = Profiler()
        jumped = not 0 <= match.ticks - self._tick <= 1 and match is not self._timed
        if casebook is None or match.ctx.journal is not casebook or jumped:
            casebook = match.ctx.journal = self._begin(JournalIndex(self.session))
        if match is not self._timed:
            self._timed = match
            self.profiler.attach(match)
        self._tick = match.ticks
        self.breakpoints.watch(match, casebook)
        return casebook

    def detach(self) -> None:
        """Leaves the match as if nobody had watched."""
        self.finish_tick()
        if self.casebook is not None:
            self.match.ctx.journal = self.match.engine.lap = None
        self.casebook = self.recall = self.hit = self._timed = None
        self.profiler = Profiler()

    def tick(self) -> None:
        """Runs to the end of the tick, unless a breakpoint is met."""
        if self.casebook is None:
            self.session.tick()
            self._view.observe(self.match)
            return
        started = perf_counter()
        if self.breakpoints:
            self._run(Stride.TICK)
        else:
            self.attach()
            self.hit, self.notice = None, ""
            self.session.tick()
            self._view.observe(self.match)
        self.profiler.frames[-1].ticking += perf_counter() - started

    def step(self, stride: Stride) -> None:
        self.paused = True
        self._run(stride)

    def finish_tick(self) -> None:
        """Past any breakpoint, and through the inputs that were given meanwhile."""
        if not self.inside_tick:
            return
        while self.inside_tick or (self.match.engine.inputs and not self.session.following):
            self.session.step()
        self._view.observe(self.match)
        self.hit = None
        self.changes += 1
        if self.casebook is not None:
            self.casebook.fresh = None

    def step_back(self) -> None:
        """To the start of the tick that it stands in, or else of the one before."""
        self.rewind(self.match.ticks - (not self.inside_tick))

    def rewind(self, tick: int) -> None:
        """Goes to any recorded tick. The later ones stay until the player gives an order."""
        self.paused = True
        self.finish_tick()
        tick, now = max(0, min(tick, self.session.length)), self.match.ticks
        if tick == now:
            return
        casebook = JournalIndex(self.session)
        casebook.first_tick = tick
        try:
            self.session.seek(tick, casebook)
        except RecordingError as error:
            self.notice = str(error)
            return
        if tick < now:
            self.session.mark_practice()
        self._begin(casebook)
        self._tick, self._looked_back = self.match.ticks, True
        self.jumps += 1
        self._view.reset()

    def look_back(self) -> None:
        """Starts to rebuild the ticks before the journal's first."""
        self._start_recall(0)

    def look_up(self, cause: int) -> None:
        """Starts to find a ticket that is older than the journal."""
        self._start_recall(cause)

    def use_spare_time(self) -> None:
        """Once a frame. Paused, it fills in the seconds before it was opened."""
        casebook = self.attach()
        if self.paused and not self._looked_back:
            self._looked_back = True
            if casebook.first_tick >= self.match.ticks - _LOOK_BACK and not casebook.full:
                self.look_back()
        if not (recall := self.recall) or not (self.paused or recall.wanted):
            return
        try:
            if recall.work(_RECALL_SECONDS):
                self.recall = None
                self._take_in(recall, casebook)
        except RecordingError as error:
            self.recall, self.notice = None, str(error)

    def _run(self, stride: Stride) -> None:
        start, self.hit, self.notice = self.match.ticks, None, ""
        while True:
            casebook = self.attach()
            before = self.match.ticks, self.match.engine.stage
            stage = self.session.step()
            self.changes += 1
            if stage is Stage.IDLE:
                self._view.observe(self.match)
            if hit := self.breakpoints.check(self.match, casebook):
                self.hit, self.paused = hit, True
                return
            ended = stride is Stride.TICK and self.match.ticks > start
            if ended or stride is Stride.STAGE or stage is _ENDS_AT.get(stride):
                return
            if stage is Stage.IDLE and before == (self.match.ticks, stage):
                self.notice = "The replay ends here."
                return
            if self.match.ticks - start >= _LONGEST_STEP:
                self.notice = f"No event was raised in {_LONGEST_STEP} ticks."
                return

    def _begin(self, casebook: JournalIndex) -> JournalIndex:
        self.casebook, self.recall, self.hit, self.notice = casebook, None, None, ""
        self._looked_back = False
        return casebook

    def _start_recall(self, wanted: int) -> None:
        recording, end = self.session.recorded(), self.attach().first_tick
        try:
            if wanted:
                start = keyframe_before_ticket(recording, wanted)
            else:
                start = keyframe_before_tick(recording, end - _LOOK_BACK)
            self.recall = Recall(recording, start, end, wanted)
        except RecordingError as error:
            self.notice = str(error)

    def _take_in(self, recall: Recall, casebook: JournalIndex) -> None:
        self.changes += 1
        if not recall.faithful:
            self.notice = "The earlier ticks cannot be rebuilt: they do not replay as recorded."
        elif recall.wanted:
            casebook.recall(recall.casebook, recall.wanted)
        elif not casebook.full:
            casebook.prepend(recall.casebook)
