"""The journal as JSON Lines, and the timings as a Chrome trace, in the user's data folder."""

from collections.abc import Iterable, Iterator
from itertools import count, groupby
from pathlib import Path
from typing import Any

from game.content.paths import data_folder
from game.engine import Journal
from game.engine.journal import trace_line
from game.inspector.tracing.profiler import Lap, Profiler
from game.recording.disk import creating
from game.recording.trace import write_lines

_TICKS, _FRAMES = 1, 2
"""The ids of the two tracks of a Chrome trace."""


def export_journal(journal: Journal, tick: int) -> Path:
    """Writes the journal to a new file, in the lines that `simulate --trace` writes."""
    return _write_new(f"journal-{tick}", ".jsonl", map(trace_line, journal))


def export_timings(profiler: Profiler, tick: int) -> Path:
    """Writes the profiler's timings to a new file as a Chrome trace."""
    trace = {"displayTimeUnit": "ms", "traceEvents": list(_trace_events(profiler))}
    return _write_new(f"timings-{tick}", ".json", [trace])


def _trace_events(profiler: Profiler) -> Iterator[dict[str, Any]]:
    yield {"ph": "M", "name": "process_name", "pid": 1, "tid": 0, "args": {"name": "Slimeline"}}
    for track, name in ((_TICKS, "ticks"), (_FRAMES, "frames")):
        yield {"ph": "M", "name": "thread_name", "pid": 1, "tid": track, "args": {"name": name}}
    for tick, laps in profiler.laps().items():
        if laps:
            yield _around("tick", "tick", laps, tick=tick)
        for phase, within in groupby(laps, key=lambda lap: lap.phase):
            yield _around(phase.value, "phase", list(within))
        for lap in laps:
            yield _around(lap.name, "work", [lap])
    for frame in list(profiler.frames)[:-1]:
        parts = {"ticks": frame.ticking, "drawing": frame.drawing, "inspector": frame.inspecting}
        times = {f"{name}_ms": 1000 * seconds for name, seconds in parts.items()}
        place = _place(_FRAMES, frame.start, frame.start + frame.seconds)
        yield {"name": "frame", "cat": "frame", **place, "args": times}


def _around(name: str, category: str, laps: list[Lap], **facts: int) -> dict[str, Any]:
    place = _place(_TICKS, laps[0].start, laps[-1].end)
    return {"name": name, "cat": category, **place, "args": facts}


def _place(track: int, start: float, end: float) -> dict[str, Any]:
    """A complete event's fields, in microseconds. Those of one track must nest, never overlap."""
    # Both ends are rounded, not the length, so that they still do.
    begins, ends = round(start * 1e6), round(end * 1e6)
    return {"ph": "X", "pid": 1, "tid": track, "ts": begins, "dur": ends - begins}


def _write_new(stem: str, suffix: str, rows: Iterable[object]) -> Path:
    """Writes a file in the exports folder, under a name that no earlier export has."""
    folder = data_folder() / "exports"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    with creating(path) as file:
        write_lines(file, rows)
    return path
