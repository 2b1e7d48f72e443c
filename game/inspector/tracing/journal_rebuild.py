"""Rebuilds the journal of past ticks on a second match, a little in each frame."""

from time import perf_counter

from game.inspector.tracing.journal_index import JournalIndex
from game.recording.playhead import Playhead
from game.recording.recording import Keyframe, Recording
from game.recording.seeking import go_to, run_recovering


class JournalRebuild:
    """Re-simulates `ticks` from the keyframe before them, or else up to the ticket `wanted`.

    Raises `RecordingError`, as does `work`.
    """

    def __init__(self, recording: Recording, ticks: range, wanted: int = 0) -> None:
        def early_enough(keyframe: Keyframe) -> bool:
            if wanted:
                return bool(keyframe.state.plain()["engine"]["last_id"] < wanted)
            return keyframe.place.tick < ticks.start

        start = next(filter(early_enough, reversed(recording.keyframes)), recording.keyframes[0])
        self.wanted = wanted
        self._head = head = Playhead(recording)
        go_to(head, start)
        self.journal = head.match.ctx.journal = JournalIndex(head)
        if not start.place.tick:
            go_to(head, start, self.journal)
        self._ticks = range(start.place.tick, ticks.stop)

    @property
    def share(self) -> float:
        """The share of the ticks that is rebuilt so far."""
        return (self._head.match.ticks - self._ticks.start) / max(1, len(self._ticks))

    @property
    def faithful(self) -> bool:
        """Whether the re-simulation has gone as recorded, which it may not under other rules."""
        return self._head.divergence is None

    def work(self, seconds: float) -> bool:
        """Re-simulates for about that many seconds, and says whether it is done."""
        head, deadline = self._head, perf_counter() + seconds
        while head.match.ticks < self._ticks.stop:
            run_recovering(head, head.tick)
            if self.wanted in self.journal.by_id or not self.faithful:
                return True
            if perf_counter() > deadline:
                return False
        run_recovering(head, head.apply_inputs)
        return True
