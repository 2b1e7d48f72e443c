"""`simulate`: a match with no window."""

import os
import time
from contextlib import ExitStack
from pathlib import Path

import click

from game.app.suggested_commands import game_command
from game.cli.match_options import FILE, MatchOptions, check_output, match_options
from game.cli.output import json_option, print_result
from game.content.problems import printable
from game.recording.container import read_blocks
from game.recording.disk import read_start, replacing
from game.recording.errors import Fault, RecordingError, headline
from game.recording.file import write_recording
from game.recording.library import Library
from game.recording.session import Session
from game.recording.trace import Trace
from game.sim.match import Match
from game.sim.match_rules import special_rules
from game.sim.units import TICKS_PER_SECOND


@click.command("simulate")
@match_options
@click.option(
    "--stop-at",
    type=click.IntRange(0),
    metavar="TICK",
    help="Stop at this tick, counted from the match's start. A second has 30.",
)
@click.option(
    "--trace",
    type=FILE,
    callback=check_output,
    metavar="FILE",
    help="Write every command and event here.",
)
@click.option("--record", type=FILE, metavar="FILE", help="Write a recording, which is a save too.")
@json_option
def command(
    options: MatchOptions,
    stop_at: int | None,
    trace: Path | None,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play a match with no window. By default meadow, with seed 1 and the expert bot."""
    _check_outputs(options, trace, record)
    journal = Trace() if trace else None
    session = options.session(bot="expert", journal=journal)
    if session.setup.sandbox and stop_at is None:
        raise click.UsageError("a sandbox never ends, so it needs --stop-at")
    _print_notices(session)
    first_tick, began = session.match.ticks, time.perf_counter()
    with ExitStack() as files:
        if trace and journal is not None:
            journal.file = files.enter_context(replacing(trace))
        failure = _run(session, stop_at)
        # The trace of a match that failed is kept too, since it shows what led there.
        if journal is not None:
            journal.finish(session.match)
    if failure:
        raise click.ClickException(failure)
    rate = max(0, session.match.ticks - first_tick) / (time.perf_counter() - began)
    _print_notices(session)
    if record:
        write_recording(record, session.snapshot())
    text = f"{describe(session.match)}\n{rate:,.0f} ticks a second"
    print_result(as_json, session.match.summary(), text)


def describe(match: Match) -> str:
    """Says in a few lines how a match has gone."""
    result, setup = match.summary(), match.setup
    minutes, seconds = divmod(match.ticks // TICKS_PER_SECOND, 60)
    of_waves = f" of {match.world.last_wave - setup.wave + 1}" if match.world.last_wave else ""
    special = [rules.name for rules in special_rules(match.content, setup)]
    mode = ", ".join((setup.difficulty, *(special or ["campaign"] * setup.campaign)))
    lines = (
        f"{match.world.level.name} ({mode}, seed {setup.seed}): {match.outcome} "
        f"at {minutes}:{seconds:02}, tick {match.ticks}",
        f"waves cleared {result['waves_cleared']}{of_waves}, lives {result['lives']:,}, "
        f"score {result['score']:,}, WP {result['wp']:,}",
        "spawned {spawned:,} = killed {killed:,} + leaked {leaked:,} + removed {removed:,} "
        "+ alive {alive:,}".format(**result),
        f"hash {result['hash']}",
    )
    return "\n".join(map(printable, lines))


def _run(session: Session, stop_at: int | None) -> str | None:
    """Plays the match. If the rules raise an exception, it gives the message for the user."""
    try:
        if stop_at is not None and stop_at < session.match.ticks:
            session.seek(stop_at)
        while not session.match.over and (stop_at is None or session.match.ticks < stop_at):
            session.tick()
    except (OSError, RecordingError):
        raise  # The trace's disk or the loaded file is at fault, not the match.
    except Exception as error:
        message = f"the match failed at tick {session.match.ticks} with {headline(error)}"
        if path := Library().write_crash(session, error):
            message += f"\nThis reproduces it: {game_command('replay', '--verify', path)}"
        return message
    return None


def _check_outputs(options: MatchOptions, trace: Path | None, record: Path | None) -> None:
    """Refuses, before the match is played, to write over anything that would be a loss."""
    others = (options.load, options.waves, record)
    taken = [os.path.realpath(path) for path in others if path]
    if trace and os.path.realpath(trace) in taken:
        raise click.UsageError("--trace needs a file of its own")
    if not record:
        return
    try:
        # An empty file is a place made ready, as by mktemp.
        if read_start(record, 1)[0]:
            read_blocks(record)
    except RecordingError as error:
        if error.fault is not Fault.MISSING:
            message = f"{error.about(record)}. It is left as it is; record to another name."
            raise click.ClickException(message) from None


def _print_notices(session: Session) -> None:
    for notice in session.take_notices():
        click.secho(notice, fg="yellow", err=True)
