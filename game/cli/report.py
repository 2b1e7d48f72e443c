"""`report`: how the bots fare, over the campaign or wave by wave on one level."""

from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from game.bots.records import LevelRecord, Records, find_spikes, gather, wave_hp
from game.bots.roster import bot_names
from game.bots.targets import judge, winning_builds
from game.bots.trials import Trial, play_trials
from game.cli.match_options import (
    FILE,
    MatchOptions,
    check_output,
    config_option,
    difficulty_option,
    named_bot,
    waves_option,
)
from game.cli.output import counted, json_option, print_json
from game.cli.report_tables import print_campaign, print_level
from game.content.catalog import Content
from game.recording.disk import write_atomically

_LEVEL_BOTS = ("idle", "novice", "expert")


@click.command("report")
@click.argument("level", required=False)
@click.option(
    "--seeds",
    type=click.IntRange(1, 1000),
    default=5,
    metavar="N",
    help="Seeds 1 to N. Default: 5.",
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME",
    help="Repeat it for several. Default: all for the campaign; idle, novice, expert for a level.",
)
@waves_option
@config_option
@difficulty_option
@click.option(
    "--plot", type=FILE, callback=check_output, metavar="PNG", help="Draw the report here too."
)
@json_option
def command(
    level: str | None,
    seeds: int,
    bots: tuple[str, ...],
    waves: Path | None,
    config: Path | None,
    difficulty: str | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Say how bots fare on LEVEL, or on the whole campaign."""
    options = MatchOptions(level=level, waves=waves, config=config, difficulty=difficulty)
    content = options.content()
    # One session, never played, checks the options just as `simulate` does.
    setup = options.session(content).setup
    one_level = level is not None or waves is not None
    levels = [setup.level] if one_level else content.campaign()
    if not levels:
        raise click.UsageError("no level has an `order`, so there is no campaign; name a level")
    names = _checked_bots(content, bots) or (_LEVEL_BOTS if one_level else bot_names(content))
    if plot:
        _check_plot(plot)
    trials = [
        Trial(key, bot, seed, setup.difficulty)
        for key in levels
        for bot in names
        for seed in range(1, seeds + 1)
    ]
    records = _play(content, trials)
    report: dict[str, Any] = {"difficulty": setup.difficulty, "seeds": seeds}
    if one_level:
        report |= _level_report(content, setup.level, setup.difficulty, records[setup.level])
    else:
        report |= _campaign_report(content, records)
    if not as_json:
        (print_level if one_level else print_campaign)(report)
    if plot:
        # Only a plot needs pygame, which is slow to import.
        from game.cli.report_plot import plot_campaign, plot_level

        write_atomically(plot, (plot_level if one_level else plot_campaign)(report))
    if as_json:
        print_json(report)


def _checked_bots(content: Content, names: tuple[str, ...]) -> list[str]:
    for name in names:
        named_bot(name, content)
    return list(dict.fromkeys(name.strip().lower() for name in names))


def _check_plot(path: Path) -> None:
    """Checks the plot's path before the slow matches. The suffix protects a mistyped YAML name."""
    if path.suffix.lower() != ".png" or path.is_dir():
        raise click.BadParameter("give a file's name that ends in .png", param_hint="--plot")
    path.parent.mkdir(parents=True, exist_ok=True)


def _play(content: Content, trials: list[Trial]) -> Records:
    title, console = f"Playing {counted(len(trials), 'match', 'es')}", Console(stderr=True)
    try:
        return gather(track(play_trials(content, trials), title, len(trials), console=console))
    except BrokenExecutor:
        raise click.ClickException("a worker was killed, perhaps for lack of memory") from None


def _level_report(
    content: Content, level: str, difficulty: str, records: dict[str, LevelRecord]
) -> dict[str, Any]:
    hp = wave_hp(content, level, difficulty)
    waves = zip(content.waves_of(level).waves, hp, strict=True)
    spikes = find_spikes(hp, records, content.levels[level].lives)
    return {
        "level": level,
        "name": content.levels[level].name,
        "waves": [{"name": wave.name, "hp": round(total)} for wave, total in waves],
        "bots": {
            bot: _summary(record) | {"leaks": record.leaks, "tp": record.tp}
            for bot, record in records.items()
        },
        "spikes": [spike._asdict() for spike in spikes],
    }


def _campaign_report(content: Content, records: Records) -> dict[str, Any]:
    return {
        "levels": {
            level: {bot: _summary(record) for bot, record in row.items()}
            for level, row in records.items()
        },
        "targets": [target._asdict() for target in judge(content, records)],
        "winning_builds": winning_builds(content, records),
    }


def _summary(record: LevelRecord) -> dict[str, Any]:
    return {
        "wins": record.wins,
        "win_rate": record.wins / record.played,
        "lives_lost": round(record.lives_lost, 2),
        "last_waves": [result.last_wave for result in record.results],
        "winning_minutes": [round(minutes, 2) for minutes in record.winning_minutes],
    }
