"""What recording costs over one whole match: its file, its slowest seek, and its autosaves."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from game.content.catalog import Content
from game.engine import Journal
from game.recording.checksums import checksums
from game.recording.file import SUFFIX, read_recording, write_recording
from game.recording.library import Library
from game.recording.recording import Recording
from game.recording.seeking import JOURNAL_TICKS
from game.recording.session import Player, Session
from game.sim.setup import Setup
from game.tools.bench.input_playback import InputPlayback

_STRETCHES_TRIED = 3


def measure_recording(content: Content, setup: Setup, bot: Player) -> dict[str, Any]:
    """Has `bot` play a match to its end, and gives what recording it costs, in CPU time.

    Files go to a temporary folder.
    """
    played = Session.start(content, setup, bot=bot)
    while not played.match.over:
        played.tick()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / f"match{SUFFIX}"
        write_recording(path, played.snapshot(keyframe=True))
        recording = read_recording(path)
        costs = _play_again(recording, Library(Path(folder)))
        return {
            "waves": len(played.wave_starts),
            "ticks": played.length,
            "file_bytes": path.stat().st_size,
            "tick_ms": statistics.median(costs["tick"]),  # With its checksums.
            "checksums_ms": statistics.median(costs["checksums"]),
            # The slowest tick in which a wave opened, with its keyframe, on the game's thread.
            "autosave_tick_ms": max(costs["autosave tick"]),
            "autosave_background_ms": max(costs["autosave background"]),
            "slowest_seek_ms": _slowest_seek(recording, costs["tick"], journaled=False),
            "slowest_journal_seek_ms": _slowest_seek(recording, costs["tick"], journaled=True),
            "load_ms": _cost(lambda: Session.resume(read_recording(path))),
        }


def _play_again(recording: Recording, library: Library) -> dict[str, list[float]]:
    """Gives the same inputs to a new match with autosaves, so that the bot's time is left out."""
    content, costs = recording.editions[0].content, defaultdict(list)
    session = Session.start(content, recording.setup, bot=InputPlayback(recording))
    library.autosave(session)
    while not session.match.over:
        waves, elsewhere = len(session.wave_starts), _other_threads_ms()
        costs["tick"].append(_cost(session.tick))
        costs["checksums"].append(_cost(lambda: checksums(session.match)))
        if len(session.wave_starts) > waves:
            library.wait()
            costs["autosave tick"].append(costs["tick"][-1])
            costs["autosave background"].append(_other_threads_ms() - elsewhere)
    return costs


def _slowest_seek(recording: Recording, tick_costs: list[float], journaled: bool) -> float:
    """Seeks to the far ends of the stretches between keyframes that cost most to play."""
    overrun = JOURNAL_TICKS if journaled else 0
    starts = [keyframe.place.tick for keyframe in recording.keyframes]
    stretches = [(start, end + overrun - 1) for start, end in pairwise(starts)]
    stretches.sort(key=lambda each: sum(tick_costs[each[0] : each[1]]), reverse=True)
    session = Session.watch(recording)

    def seek_from_the_start(tick: int) -> float:
        session.seek(0)
        return _cost(lambda: session.seek(tick, Journal() if journaled else None))

    return max(seek_from_the_start(end) for _, end in stretches[:_STRETCHES_TRIED])


def _cost(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


def _other_threads_ms() -> float:
    return (time.process_time() - time.thread_time()) * 1000
