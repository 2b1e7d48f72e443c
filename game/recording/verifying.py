"""Re-runs a recording from its start, to see whether the same match comes out."""

from typing import NamedTuple

from game.recording.errors import RecordingError
from game.recording.playhead import Divergence, Playhead
from game.recording.recording import Recording
from game.recording.seeking import go_to
from game.sim.match import Match


class Verdict(NamedTuple):
    """The result of re-running a recording. It is exact if there is no `divergence`."""

    match: Match
    """The match as it was when the run ended."""
    divergence: Divergence | None
    error: Exception | None = None
    """The exception that the rules raised, if that was the first difference."""


def verify(recording: Recording) -> Verdict:
    """Re-runs a recording until it first differs. Raises `RecordingError` if it cannot be run."""
    head = Playhead(recording.copy())
    go_to(head, recording.keyframes[0])
    try:
        while head.following and not head.divergence:
            head.apply_inputs()
            if head.following and not head.divergence:
                head.tick()
        if recording.crash and not head.divergence:
            head.tick()
    except RecordingError as error:
        raise error.about(recording.path) from None
    except Exception as error:
        if not head.divergence:
            head.note_failure(error)
            return Verdict(head.match, head.divergence, error)
    return Verdict(head.match, head.divergence)
