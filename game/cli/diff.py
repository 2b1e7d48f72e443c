"""`diff`: compares two recordings, a recording with an edit, or a recording with its replay."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from game.cli.findings import row_line, source_lines, with_progress
from game.cli.match_options import FILE, MatchOptions, config_option, waves_option
from game.cli.output import json_option, print_result
from game.content.problems import printable
from game.engine.journal import trace_line
from game.inspector.messages.findings import MEASURES, tower_changes, verdict
from game.recording.analysis.comparison import (
    Comparison,
    Side,
    Steps,
    compare_editions,
    compare_recordings,
    compare_with_replay,
)
from game.recording.file import read_recording
from game.recording.recording import RecordedContent, Recording
from game.sim.setup import SetupError

_MOST_TOWERS = 3


@click.command("diff")
@click.argument("a", type=FILE)
@click.argument("b", type=FILE, required=False)
@waves_option
@config_option
@json_option
def command(
    a: Path, b: Path | None, waves: Path | None, config: tuple[Path, ...], as_json: bool
) -> None:
    """Compare two recordings: the first command that differs, and what each wave came to.

    In place of B, --waves or --config gives A's orders to a match under those files. With neither,
    A is compared with its own replay.
    """
    if b and (waves or config):
        raise click.UsageError(
            "--waves and --config take the place of B; leave one or the other out"
        )
    recording = read_recording(a)
    if b:
        names, steps = (str(a), str(b)), compare_recordings(recording, read_recording(b))
    elif waves or config:
        names = str(a), "its orders under the given files"
        steps = _against_files(recording, MatchOptions(waves=waves, config=config))
    else:
        names, steps = (f"{a}, as recorded", "its replay here"), compare_with_replay(recording)
    comparison = with_progress("Comparing", steps)
    text = "\n".join(map(printable, _lines(comparison, names)))
    print_result(as_json, _to_plain(comparison), text)


def _against_files(recording: Recording, options: MatchOptions) -> Steps:
    setup = recording.setup
    content = options.loaded(setup.level).content
    try:
        setup.check(content)
    except SetupError as error:
        raise click.ClickException(
            f"the match cannot be played under those files: {error}"
        ) from None
    return compare_editions(recording, None, RecordedContent.of(content, setup.level, setup))


def _to_plain(comparison: Comparison) -> dict[str, object]:
    sides = {"a": comparison.a, "b": comparison.b}
    first = [side.first and trace_line(side.first.ticket) for side in sides.values()]
    return {
        "same": comparison.tick is None,
        "tick": comparison.tick,
        "first": first if any(first) else None,
        "causes": [[trace_line(row.ticket) for row in side.causes] for side in sides.values()],
        "differences": [each._asdict() for each in comparison.differences],
        "state_tick": comparison.state_tick,
        "parts": comparison.parts,
        "waves": [
            {"wave": wave}
            | {k: asdict(s.waves[wave]) if wave in s.waves else None for k, s in sides.items()}
            for wave in comparison.wave_numbers()
        ],
        "notes": [f"{k.upper()}: {note}" for k, side in sides.items() for note in side.notes],
    }


def _lines(comparison: Comparison, names: tuple[str, str]) -> Iterator[str]:
    sides = {"A": comparison.a, "B": comparison.b}
    for (letter, side), name in zip(sides.items(), names, strict=True):
        yield f"{letter}: {name} ({side.outcome} at tick {side.ticks})"
        yield from (f"   {note}" for note in side.notes)
    yield verdict(comparison)
    if comparison.tick is None:
        return
    yield from (f"  {key}: {a} -> {b}" for key, a, b in comparison.differences)
    for letter, side in sides.items():
        yield from _first_lines(letter, side)
    yield ""
    yield "wave" + "".join(f"{measure:>17}" for measure in MEASURES)
    for wave in comparison.wave_numbers():
        a, b = (side.waves.get(wave) for side in sides.values())
        cells = (
            _pair(*(read(each) if each else None for each in (a, b))) for read in MEASURES.values()
        )
        yield f"{wave:>4}" + "".join(f"{cell:>17}" for cell in cells)
        changed = [each for each in tower_changes(a, b) if round(each[1]) != round(each[2])]
        for tower, before, after in changed[:_MOST_TOWERS]:
            yield f"{tower:>72}{_pair(before, after):>17}"


def _first_lines(letter: str, side: Side) -> Iterator[str]:
    if side.first:
        yield ""
        yield f"In {letter}, with its causes above it:"
        for row in (*side.causes, side.first):
            yield f"{'>' if row is side.first else ' '} {row_line(row)}"
            yield from (f"    {line}" for line in source_lines(row))


def _pair(a: float | None, b: float | None) -> str:
    before, after = ("-" if each is None else f"{each:,.0f}" for each in (a, b))
    return before if before == after else f"{before} -> {after}"
