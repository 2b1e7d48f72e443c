"""How `query` and `diff` print their rows, and show their progress."""

import sys
from collections.abc import Iterator
from typing import Any, TypeVar

import click

from game.content.definitions.sources import GroupSource
from game.engine.journal import trace_line
from game.inspector.messages.findings import row_words
from game.inspector.messages.wording import fate, type_name
from game.recording.analysis.runs import Row

Result = TypeVar("Result")
_MOST_LINES = 12


def with_progress(label: str, steps: Iterator[tuple[float, Result]]) -> Result:
    """Runs the steps and gives their last result. A terminal shows the share that is done."""
    shown, is_terminal = -1, sys.stderr is not None and sys.stderr.isatty()
    try:
        for share, result in steps:  # noqa: B007
            if is_terminal and (percent := int(100 * share)) != shown:
                shown = percent
                click.echo(f"\r{label}: {percent}%", nl=False, err=True)
    finally:
        if is_terminal:
            click.echo(f"\r{' ' * (len(label) + 6)}\r", nl=False, err=True)
    return result


def row_to_plain(row: Row) -> dict[str, Any]:
    """A row as a trace has it, with its `wave` and, for a leak, who had hurt its enemy."""
    plain = trace_line(row.ticket) | {"wave": row.wave}
    if row.hurt_by is not None:
        plain["hurt_by"] = [
            {"entity": source, "name": row.names(source), "damage": hp}
            for source, hp in row.hurt_by
        ]
    return plain


def row_line(row: Row) -> str:
    """A row on one line."""
    ticket = row.ticket
    verdict = "" if ticket.outcome in ("applied", "delivered") else f"  [{fate(ticket)}]"
    when = f"tick {ticket.tick:<6} wave {row.wave:<3}"
    return f"{when} {type_name(ticket):<16} {row_words(row)}{verdict}"


def source_lines(row: Row) -> Iterator[str]:
    """Yields the place of the group that ordered a spawn, and then its YAML."""
    if isinstance(source := row.ticket.source, GroupSource):
        yield str(source)
        for number, text in source.numbered_lines()[:_MOST_LINES]:
            yield f"{number:>6} | {text[:200]}"
