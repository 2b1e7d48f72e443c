"""`check`: every problem in config files or folders, with its place."""

from pathlib import Path
from typing import Any

import click

from game.cli.output import json_option, print_json, print_problems
from game.content.checks.files import check_path
from game.content.definitions.waves import WaveFile
from game.content.paths import CONFIG
from game.content.plurals import counted
from game.sim.behaviors import VOCABULARY


@click.command("check")
@click.argument(
    "paths", metavar="[PATH...]", nargs=-1, type=click.Path(path_type=Path, readable=False)
)
@click.option(
    "--level",
    metavar="LEVEL",
    help="The level whose gates a lone wave file must fit. Default: its namesake, or meadow.",
)
@click.option(
    "--config",
    "under",
    type=click.Path(path_type=Path, readable=False),
    multiple=True,
    metavar="PATH",
    help="A mod that lies under what is checked. May be repeated.",
)
@json_option
def command(
    paths: tuple[Path, ...], level: str | None, under: tuple[Path, ...], as_json: bool
) -> None:
    """Check YAML files, folders or zips; the shipped config by default."""
    results = [check_path(path, VOCABULARY, level, under) for path in paths or (CONFIG,)]
    problems = list(dict.fromkeys(problem for result in results for problem in result.problems))
    errors = sum(problem.severity == "error" for problem in problems)
    waves = results[0].waves if len(results) == 1 else None
    if as_json:
        answer = {"problems": [problem.to_plain() for problem in problems]}
        print_json(answer | ({"waves": _as_understood(waves)} if waves else {}), ok=not errors)
    else:
        print_problems(problems)
        click.echo(_verdict(errors, len(problems) - errors, waves))
    if errors:
        raise click.exceptions.Exit(1)


def _as_understood(file: WaveFile) -> list[dict[str, Any]]:
    """The waves, with what each takes from the file's settings filled in too."""
    waves: list[dict[str, Any]] = VOCABULARY.to_plain(file)["waves"]
    for number, wave in enumerate(waves, 1):
        wave.update(countdown=file.countdown_of(number), start=wave["start"] or file.start)
    return waves


def _verdict(errors: int, warnings: int, waves: WaveFile | None) -> str:
    parts = [counted(errors, "error")] if errors else ["OK"]
    if warnings:
        parts.append(counted(warnings, "warning"))
    if waves:
        parts += [counted(len(waves.waves), "wave"), _spawns(waves)]
    return ", ".join(parts) + "."


def _spawns(file: WaveFile) -> str:
    """Words how many enemies a file sends: a range, if the seed or the difficulty decides."""
    groups = [group for wave in file.waves for group in wave.groups]
    difficulties = {"normal", *(name for group in groups for name in group.difficulty)}
    played = [[group for group in groups if group.plays_on(name)] for name in difficulties]
    least = min(sum(g.count * g.repeat for g in each) for each in played)
    most = max(sum((g.max_count or g.count) * g.repeat for g in each) for each in played)
    return f"{least:,} to " * (least < most) + counted(most, "spawn")
