"""`report`: how the bots fare, over the campaign or wave by wave on one level."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from game.bots.controls import play_controls
from game.bots.records import LevelRecord, Records, find_spikes, gather, wave_hp
from game.bots.roster import ONLY, bot_names
from game.bots.targets import judge, judge_controls, judge_play, winning_builds
from game.bots.trials import Trial, TrialResult, play_trials
from game.cli.match_options import (
    FILE,
    MatchOptions,
    campaign_option,
    challenge_option,
    check_output,
    config_option,
    daily_option,
    difficulty_option,
    named_bot,
    waves_option,
)
from game.cli.output import counted, json_option, print_json
from game.cli.report_tables import print_campaign, print_level
from game.content.campaign import is_bare_wall
from game.content.catalog import Content
from game.recording.disk import write_atomically
from game.sim.match_rules import content_for

_LEVEL_BOTS = ("idle", "novice", "expert")
_CONTROL_BOTS = ("novice", "expert")


@click.command("report")
@click.argument("level", required=False)
@click.option(
    "--seeds",
    type=click.IntRange(1, 1000),
    default=5,
    metavar="N",
    help="How many seeds to play. Default: 5.",
)
@click.option(
    "--first-seed",
    type=int,
    metavar="N",
    help="The first seed. Default: 1, or that of --daily.",
)
@click.option(
    "--controls",
    is_flag=True,
    help="Play expert under handicaps too. It adds novice and expert to any --bot.",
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
@campaign_option
@challenge_option
@daily_option
@click.option(
    "--plot", type=FILE, callback=check_output, metavar="PNG", help="Draw the report here too."
)
@json_option
def command(
    level: str | None,
    seeds: int,
    first_seed: int | None,
    controls: bool,
    bots: tuple[str, ...],
    waves: Path | None,
    config: tuple[Path, ...],
    difficulty: str | None,
    campaign: bool,
    challenge: str | None,
    daily: str | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Say how bots fare on LEVEL, or on the whole campaign."""
    options = MatchOptions(level=level, waves=waves, config=config, difficulty=difficulty)
    options = options._replace(campaign=campaign, challenge=challenge, daily=daily)
    content = options.content()
    # One session, never played, checks the options just as `simulate` does.
    setup = options.session(content).setup
    one_level = any(each is not None for each in (level, waves, challenge, daily))
    levels = [setup.level] if one_level else content.campaign()
    if not levels:
        raise click.UsageError("no level has an `order`, so there is no campaign; name a level")
    names = _checked_bots(content, bots) or (_LEVEL_BOTS if one_level else _usual_bots(content))
    if controls:
        names = list(dict.fromkeys((*names, *_CONTROL_BOTS)))
    if plot:
        _check_plot(plot)
    if first_seed is None:
        first_seed = setup.seed
    trials = [
        Trial(key, bot, seed, setup.difficulty, None, setup.campaign, setup.challenge, setup.daily)
        for key in levels
        for bot in names
        for seed in range(first_seed, first_seed + seeds)
    ]
    records = gather(_play(content, trials))
    report: dict[str, Any] = {
        "difficulty": setup.difficulty,
        "seeds": seeds,
        "first_seed": first_seed,
        "campaign": setup.campaign,
        "challenge": setup.challenge,
        "daily": setup.daily,
    }
    if one_level:
        played_under = content_for(content, setup)
        report |= _level_report(played_under, setup.level, setup.difficulty, records[setup.level])
    else:
        report |= _campaign_report(content, records)
    if controls:
        played = play_controls(content, records, partial(_play, content))
        targets = [*(judge_play(records) if one_level else ()), *judge_controls(played)]
        report["targets"] = report.get("targets", []) + [each._asdict() for each in targets]
        report["controls"] = played._asdict()
    if not as_json:
        (print_level if one_level else print_campaign)(report)
    if plot:
        # Only a plot needs pygame, which is slow to import.
        from game.cli.report_plot import plot_campaign, plot_level

        write_atomically(plot, (plot_level if one_level else plot_campaign)(report))
    if as_json:
        print_json(report)


def _usual_bots(content: Content) -> list[str]:
    """Every bot, but for those that could build nothing but walls."""
    walls = {ONLY + key for key in content.towers if is_bare_wall(content, key)}
    return [name for name in bot_names(content) if name not in walls]


def _checked_bots(content: Content, names: tuple[str, ...]) -> list[str]:
    for name in names:
        named_bot(name, content)
    return list(dict.fromkeys(name.strip().lower() for name in names))


def _check_plot(path: Path) -> None:
    """Checks the plot's path before the slow matches. The suffix protects a mistyped YAML name."""
    if path.suffix.lower() != ".png" or path.is_dir():
        raise click.BadParameter("give a file's name that ends in .png", param_hint="--plot")
    path.parent.mkdir(parents=True, exist_ok=True)


def _play(content: Content, trials: Sequence[Trial]) -> list[TrialResult]:
    title, console = f"Playing {counted(len(trials), 'match', 'es')}", Console(stderr=True)
    try:
        return list(track(play_trials(content, trials), title, len(trials), console=console))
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
        "scores": [result.score for result in record.results],
        "push_kills": round(record.push_kills, 3),
        "circle_kills": round(record.circle_kills, 3),
    }
