"""Re-runs a recording from its start, to see whether the same match comes out."""

from typing import NamedTuple

from game.recording.errors import RecordingError, headline
from game.recording.playhead import Divergence, Playhead
from game.recording.recording import Recording
from game.recording.seeking import go_to
from game.sim.match import Match


class Verdict(NamedTuple):
    match: Match
    """Where the run ended."""
    divergence: Divergence | None
    error: Exception | None = None
    """What the rules raised, if they did."""


def verify(recording: Recording) -> Verdict:
    """Stops at the first difference. Raises `RecordingError` if it cannot be run at all."""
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
        failure = Divergence(head.match.ticks, (), headline(error))
        return Verdict(head.match, head.divergence or failure, None if head.divergence else error)
    return Verdict(head.match, head.divergence)
