"""How every sub-command prints: one JSON object, and problems with their places."""

import io
import json
import os
import sys
from collections.abc import Mapping, Sequence

import click
from rich.cells import cell_len

from game.content.problems import Problem

MOST_SHOWN = 200

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object and nothing else."
)


def tolerate_any_text() -> None:
    """Writes UTF-8 to a pipe or a file, and lets no name crash a terminal's narrow encoding.

    Windows would give a pipe the ANSI code page, which lacks most scripts. `PYTHONIOENCODING` wins.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            encoding = stream.encoding if chosen else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def print_json(result: Mapping[str, object], ok: bool = True) -> None:
    """Prints a command's one JSON object. `ok` is whether the command exits with 0."""
    click.echo(json.dumps({"ok": ok, **result}, allow_nan=False))


def print_result(as_json: bool, result: Mapping[str, object], text: str) -> None:
    """Prints a command's result: as its JSON object if that was asked for, or else as the text."""
    if as_json:
        print_json(result)
    else:
        click.echo(text)


def print_problems(problems: Sequence[Problem], to_stderr: bool = False) -> None:
    """Prints each problem with its source line and a caret, up to `MOST_SHOWN` of them."""
    for problem in problems[:MOST_SHOWN]:
        color = "red" if problem.severity == "error" else "yellow"
        click.secho(str(problem), fg=color, err=to_stderr)
        line, before = problem.excerpt()
        if line.strip():
            click.echo(f"    {line}\n    {' ' * cell_len(before)}^", err=to_stderr)
    if len(problems) > MOST_SHOWN:
        click.echo(f"... and {len(problems) - MOST_SHOWN:,} more", err=to_stderr)


def drop_unwritable_output() -> None:
    """Discards output that cannot be written, which Python would retry on exit with status 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
