"""`query`: searches and counts the commands and events of a whole recording."""

from collections.abc import Iterator
from pathlib import Path

import click

from game.cli.findings import row_line, row_to_plain, source_lines, with_progress
from game.cli.match_options import FILE
from game.cli.output import json_option, print_result
from game.content.plurals import counted
from game.content.problems import printable, quote
from game.engine import Outcome
from game.inspector.messages.wording import figure
from game.recording.analysis.query import Query
from game.recording.analysis.search import Findings, Search
from game.recording.analysis.trace_keys import QueryError, check_key, find_type
from game.recording.file import read_recording

_OUTCOMES = [outcome.value for outcome in Outcome if outcome is not Outcome.SUBMITTED]
_MOST_ROWS = 100_000


@click.command("query")
@click.argument("recording", type=FILE)
@click.option("--type", "kind", metavar="NAME", help="Only this command or event, such as Damage.")
@click.option("--outcome", type=click.Choice(_OUTCOMES, case_sensitive=False), help="Only these.")
@click.option(
    "--wave", type=click.IntRange(0), metavar="N", help="Only from this wave's start to the next's."
)
@click.option("--entity", type=click.IntRange(1), metavar="ID", help="Only what makes or names it.")
@click.option(
    "--line", type=click.IntRange(1), metavar="N", help="Only the spawns of this wave file line."
)
@click.option("--where", multiple=True, metavar="KEY=VALUE", help="Only with this in the trace.")
@click.option("--by", metavar="KEY", help="Count by a trace key, such as reason, or by wave.")
@click.option(
    "--limit",
    type=click.IntRange(0, _MOST_ROWS),
    default=50,
    metavar="N",
    help="List at most this many. Default: 50.",
)
@click.option("--skip", type=click.IntRange(0), default=0, metavar="N", help="List from here on.")
@json_option
def command(
    recording: Path,
    kind: str | None,
    outcome: str | None,
    wave: int | None,
    entity: int | None,
    line: int | None,
    where: tuple[str, ...],
    by: str | None,
    limit: int,
    skip: int,
    as_json: bool,
) -> None:
    """Search a whole recorded match, and list or count its commands and events."""
    try:
        query = Query(
            kind=None if kind is None else find_type(kind),
            outcome=Outcome(outcome) if outcome else None,
            wave=wave,
            entity=entity or 0,
            line=line or 0,
            where=tuple(map(_condition, where)),
        )
        search = Search(query, None if by is None else check_key(by), skip, limit)
    except QueryError as error:
        raise click.UsageError(str(error)) from None
    findings = with_progress("Searching", search.steps(read_recording(recording)))
    for note in findings.notes:
        click.secho(printable(note), fg="yellow", err=True)
    result = {"count": findings.count, "rows": list(map(row_to_plain, findings.rows))}
    groups = {"groups": dict(findings.groups.most_common())} if by else {}
    text = "\n".join(map(printable, _lines(search, findings)))
    print_result(as_json, result | groups | {"notes": findings.notes}, text)


def _condition(typed: str) -> tuple[str, str]:
    key, equals, value = typed.partition("=")
    if not equals:
        raise QueryError(f"--where {quote(typed)} needs a value, as in --where payload.resource=TP")
    return check_key(key.strip()), value.strip()


def _lines(search: Search, findings: Findings) -> Iterator[str]:
    if search.by:
        groups = findings.groups_in_order(search.by)[search.skip :][: search.most_rows]
        yield from (f"{count:>9,}  {value}" for value, count in groups)
        listed, total, noun = len(groups), len(findings.groups), "value"
    else:
        yield from _row_lines(findings)
        listed, total, noun = len(findings.rows), findings.count, "row"
    if (more := total - search.skip - listed) > 0:
        yield f"... and {counted(more, f'more {noun}')}; --limit and --skip list them"
    yield f"{findings.count:,} found: {search.query}" + f", by {search.by}" * bool(search.by)


def _row_lines(findings: Findings) -> Iterator[str]:
    shown = ""
    for row in findings.rows:
        if row.ticket.source and str(row.ticket.source) != shown:
            shown = str(row.ticket.source)
            yield from source_lines(row)
        yield row_line(row)
        for source, hp in row.hurt_by or ():
            yield f"{figure(hp):>32} HP from {row.names(source)}"
