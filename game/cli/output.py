"""How every sub-command prints: one JSON object, or located problems with a caret."""

import io
import json
import sys
import unicodedata
from collections.abc import Mapping, Sequence

import click

from game.content.problems import Problem

MOST_SHOWN = 200

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object and nothing else."
)


def tolerate_any_text() -> None:
    """Keeps a name in any script from crashing a terminal or a pipe with a narrow encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(result: Mapping[str, object]) -> None:
    click.echo(json.dumps(result, allow_nan=False))


def print_problems(problems: Sequence[Problem], to_stderr: bool = False) -> None:
    for problem in problems[:MOST_SHOWN]:
        color = "red" if problem.severity == "error" else "yellow"
        click.secho(str(problem), fg=color, err=to_stderr)
        line, before = problem.excerpt()
        if line.strip():
            click.echo(f"    {line}\n    {' ' * _width(before)}^", err=to_stderr)
    if len(problems) > MOST_SHOWN:
        click.echo(f"... and {len(problems) - MOST_SHOWN:,} more", err=to_stderr)


def _width(text: str) -> int:
    """Terminal cells: two for a wide letter, none for an accent."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
