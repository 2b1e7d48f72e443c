"""Seeking in a recording, by restoring the nearest keyframe and re-simulating from there."""

from collections.abc import Callable

from game.engine import Journal
from game.recording.errors import Fault, RecordingError, reading
from game.recording.playhead import Playhead
from game.recording.recording import START, Keyframe, Recording, TimelinePoint
from game.sim.setup import SetupError
from game.sim.units import ticks

JOURNAL_TICKS = ticks(5)
"""The number of ticks before its goal for which a seek is sure to rebuild the journal."""
MOST_RESIMULATED = ticks(600)
"""The most ticks and inputs that a seek re-simulates. Only a horde keeps keyframes so far apart."""

ProgressCallback = Callable[[float], None]
"""A function that is told, before each re-simulated tick, the share that is done, from 0."""


def seek(
    head: Playhead,
    tick: int,
    journal: Journal | None = None,
    onward: bool = False,
    progress: ProgressCallback | None = None,
) -> None:
    """Goes to just before a tick's inputs, or to the very end. Raises `RecordingError`.

    With `onward`, the playhead's present match is run on if no keyframe is nearer. A goal that is
    too far from its keyframe gives way to the next state that the recording holds.
    """
    recording = head.recording
    tick = max(0, min(tick, recording.end.tick))
    # A crash recording's last input may be what raises, so that is left for the next tick.
    to_the_end = tick == recording.end.tick and not recording.crash
    goal = recording.end if to_the_end else _before_inputs(recording, tick)
    start = goal if journal is None else _before_inputs(recording, max(0, tick - JOURNAL_TICKS))
    keyframe = _keyframe_before(recording, start)
    onward = onward and keyframe.place <= head.place <= goal and head.match.ctx.journal is journal
    if _is_far(head.place if onward else keyframe.place, goal):
        keyframe, onward = _keyframe_before(recording, goal), False
        if _is_far(keyframe.place, goal):
            keyframe = _state_from(recording, goal)
    if not onward:
        go_to(head, keyframe, journal)
    first = head.match.ticks
    while head.place < goal:
        if progress:
            progress((head.match.ticks - first) / max(1, goal.tick - first))
        run_recovering(head, head.tick if head.match.ticks < goal.tick else head.apply_inputs)


def run_recovering(head: Playhead, run: Callable[[], object]) -> None:
    """Calls `run`. An exception on ticks that were recorded without one counts as a divergence."""
    recording = head.recording
    recorded = head.following and not (recording.crash and head.match.ticks == recording.end.tick)
    try:
        run()
    except RecordingError as error:
        raise error.about(recording.path) from None
    except Exception as error:
        if not (recorded and head.following):
            raise
        head.skip_failure(error)


def _is_far(start: TimelinePoint, goal: TimelinePoint) -> bool:
    return goal.tick - start.tick + goal.inputs - start.inputs > MOST_RESIMULATED


def _keyframe_before(recording: Recording, place: TimelinePoint) -> Keyframe:
    return next(each for each in reversed(recording.keyframes) if each.place <= place)


def _state_from(recording: Recording, place: TimelinePoint) -> Keyframe:
    """The first state at or after `place`. Raises `RecordingError` if there is none."""
    for state in recording.states:
        if state.place >= place:
            return state
    detail = f"it runs for over {MOST_RESIMULATED:,} ticks and inputs with no keyframe"
    raise RecordingError(Fault.OVERSIZED, detail, recording.path)


def _before_inputs(recording: Recording, tick: int) -> TimelinePoint:
    return TimelinePoint(tick, sum(each.tick < tick for each in recording.inputs))


def go_to(head: Playhead, keyframe: Keyframe, journal: Journal | None = None) -> None:
    """Moves the playhead to a keyframe. Raises `RecordingError`."""
    with reading(head.recording.path, SetupError):
        if keyframe.place == START:
            # Beginning anew puts the match's first commit in the journal too.
            head.begin(journal)
        else:
            head.restore(keyframe, journal)
