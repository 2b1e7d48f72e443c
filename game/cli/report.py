"""`report`: how the bots fare, over the campaign or on one level, or how a layout does."""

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
from game.cli.launching import require_pygame_ce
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
from game.cli.output import json_option, print_json
from game.cli.report_layout import layout_report
from game.cli.report_tables import print_campaign, print_comparison, print_layout, print_level
from game.content.campaign import is_bare_wall
from game.content.catalog import Content
from game.content.plurals import counted
from game.content.problems import printable
from game.content.reading.config_files import is_config_file
from game.recording.disk import write_atomically
from game.sim.match_rules import content_for
from game.sim.setup import Setup, SetupError

_LEVEL_BOTS = ("idle", "novice", "expert")
_CONTROL_BOTS = ("novice", "expert")
_WITH_LAYOUT = ("level", "waves", "config", "against", "layout", "plot", "as_json")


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
@click.option(
    "--against",
    type=FILE,
    metavar="PATH",
    help="Set this wave file, config folder or zip beside the level, as the version before.",
)
@click.option(
    "--layout",
    type=FILE,
    metavar="RECORDING",
    help="Play each wave against that match's towers, in place of the bots.",
)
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
    against: Path | None,
    layout: Path | None,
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
    if plot:
        _check_plot(plot)
    if layout:
        _refuse_bots_options()
        beside = (against, _other(options, against)) if against else None
        _show(layout_report(layout, options, beside), plot, as_json)
        return
    content = options.content()
    # One session, never played, checks the options just as `simulate` does.
    setup = options.session(content).setup
    one_level = any(each is not None for each in (level, waves, challenge, daily, against))
    levels = [setup.level] if one_level else content.campaign()
    if not levels:
        raise click.UsageError("no level has an `order`, so there is no campaign; name a level")
    names = _checked_bots(content, bots) or (_LEVEL_BOTS if one_level else _usual_bots(content))
    if controls:
        names = list(dict.fromkeys((*names, *_CONTROL_BOTS)))
    other = against and _load_other(_other(options, against), against, setup, names)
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
        report |= _level_report(content, trials[0], records)
    else:
        report |= _campaign_report(content, records)
    if other:
        before = _level_report(other, trials[0], gather(_play(other, trials)))
        report["against"] = {"path": str(against), **before}
    if controls:
        played = play_controls(content, records, partial(_play, content))
        targets = [*(judge_play(records) if one_level else ()), *judge_controls(played)]
        report["targets"] = report.get("targets", []) + [each._asdict() for each in targets]
        report["controls"] = played._asdict()
    _show(report, plot, as_json)


def _show(report: dict[str, Any], plot: Path | None, as_json: bool) -> None:
    if not as_json:
        print_one = print_layout if "layout" in report else print_level
        (print_one if "level" in report else print_campaign)(report)
        if "against" in report:
            print_comparison(report)
    if plot:
        # Only a plot needs pygame, which is slow to import.
        from game.cli.report_plot import plot_report

        write_atomically(plot, plot_report(report))
    if as_json:
        print_json(report)


def _refuse_bots_options() -> None:
    context = click.get_current_context()
    for each in context.command.params:
        source = context.get_parameter_source(each.name or "")
        if source is click.core.ParameterSource.COMMANDLINE and each.name not in _WITH_LAYOUT:
            raise click.UsageError(
                f"--layout plays with no bot, on its match's own seed and rules, "
                f"so it takes no {each.opts[0]}"
            )


def _other(options: MatchOptions, path: Path) -> MatchOptions:
    """The options of `--against`. A wave file replaces the waves, and a config replaces all."""
    if is_config_file(path) and not path.is_dir():
        return options._replace(waves=path)
    return options._replace(config=(path,), waves=None)


def _load_other(options: MatchOptions, path: Path, setup: Setup, bots: Sequence[str]) -> Content:
    """Loads the other version, and checks before any match that the bots can play it too."""
    content = options.loaded(setup.level).content
    try:
        setup._replace(upgrades=()).check(content)
    except SetupError as error:
        raise click.ClickException(printable(f"in {path}, {error}")) from None
    _checked_bots(content, tuple(bots))
    return content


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
    require_pygame_ce()
    path.parent.mkdir(parents=True, exist_ok=True)


def _play(content: Content, trials: Sequence[Trial]) -> list[TrialResult]:
    title, console = f"Playing {counted(len(trials), 'match', 'es')}", Console(stderr=True)
    try:
        return list(track(play_trials(content, trials), title, len(trials), console=console))
    except BrokenExecutor:
        raise click.ClickException("a worker was killed, perhaps for lack of memory") from None


def _level_report(written: Content, trial: Trial, by_level: Records) -> dict[str, Any]:
    content, level = content_for(written, trial.setup(written)), trial.level
    hp, records = wave_hp(content, level, trial.difficulty), by_level[level]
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
