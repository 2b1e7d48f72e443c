"""`replay`: watches a recording, or checks that it still gives the same match."""

import traceback
from pathlib import Path

import click

from game.app.suggested_commands import game_command
from game.cli.launching import run_with_shipped_config
from game.cli.match_options import FILE
from game.cli.output import json_option, print_json, print_result
from game.cli.simulate import describe
from game.content.problems import printable
from game.recording.errors import headline, reading
from game.recording.file import read_recording
from game.recording.playhead import Divergence
from game.recording.recording import Recording
from game.recording.session import Session
from game.recording.verifying import Verdict, verify


@click.command("replay")
@click.argument("file", type=FILE)
@click.option("--verify", "verifying", is_flag=True, help="Re-run it with no window, and compare.")
@json_option
def command(file: Path, verifying: bool, as_json: bool) -> None:
    """Watch a recording, or verify it. You can pause, seek and take it over at any point."""
    if as_json and not verifying:
        raise click.UsageError("--json needs --verify")
    with reading(file):
        recording = read_recording(file)
        if verifying:
            _report(recording, verify(recording), as_json)
        else:
            run_with_shipped_config(Session.watch(recording))


def _report(recording: Recording, verdict: Verdict, as_json: bool) -> None:
    if divergence := verdict.divergence:
        message = _explain(recording, verdict, divergence)
        if as_json:
            found = {"tick": divergence.tick, "parts": divergence.parts}
            differences = divergence.environment.differences()
            print_json({"error": message, **found, "differences": differences}, ok=False)
        click.secho(message, fg="red", err=True)
        if recording.path and not recording.crash:
            click.echo(f"This shows what differs: {game_command('diff', recording.path)}", err=True)
        raise click.exceptions.Exit(1)
    if recording.crash:
        failure = printable(recording.crash.error)
        click.echo(f"It was written after {failure}, which the rules do not raise.", err=True)
    text = f"{describe(verdict.match)}\nVerified: every tick matches the recording."
    print_result(as_json, verdict.match.summary(), text)


def _explain(recording: Recording, verdict: Verdict, divergence: Divergence) -> str:
    if recording.crash and verdict.error and headline(verdict.error) == recording.crash.error:
        # A crash recording is run for its traceback.
        lines = "".join(traceback.format_exception(verdict.error)).splitlines()
        opening = f"The recorded crash is reproduced at tick {verdict.match.ticks}:"
        return "\n".join(map(printable, [opening, *lines]))
    return f"The replay {divergence}. {divergence.environment.explain_differences()}"
