"""The recording of a match that an exception has stopped, maybe in the middle of a commit."""

import traceback

from game.recording.errors import headline
from game.recording.playhead import Playhead
from game.recording.recording import Crash, RecordedInput, Recording, summarise


def record_crash(head: Playhead, error: BaseException) -> Recording:
    """All that led up to it, with the input that was being applied, if any.

    It takes no state, which may be half changed. Running one more tick raises the exception.
    """
    recording = head.recording.until(head.place)
    if (command := head.unfinished_input) is not None:
        recording.inputs.append(RecordedInput(head.match.ticks, command))
    recording.ending = recording.bookmark = None
    recording.crash = Crash(headline(error), "".join(traceback.format_exception(error)))
    recording.summary = summarise(recording, head.match)
    return recording
