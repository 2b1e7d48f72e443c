"""`report --layout`: each wave played against the towers of a recording."""

from itertools import zip_longest
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from game.bots.records import wave_hp
from game.cli.match_options import MatchOptions
from game.content.catalog import Content
from game.content.problems import printable
from game.content.reading.spelling import fold
from game.recording.analysis.layout import Layout, WaveResult, verdict
from game.recording.analysis.wave_versions import Results, Version, play_versions
from game.recording.file import read_recording
from game.recording.session import Session
from game.sim.match_rules import content_for
from game.sim.setup import Setup, SetupError


def layout_report(
    recording: Path, options: MatchOptions, against: tuple[Path, MatchOptions] | None
) -> dict[str, Any]:
    """Plays the config of `options`, and that of `against` if there is one, as plain data."""
    layout = Layout.of(Session.resume(read_recording(recording)).match.world)
    setup = layout.setup
    if options.level is not None and fold(options.level) != fold(setup.level):
        raise click.UsageError(
            printable(f"the towers of {recording} stand on {setup.level}, not on {options.level}")
        )
    contents = [_load(options, setup, "this config")]
    if against:
        contents.append(_load(against[1], setup, str(against[0])))
    versions = [Version.of(content, setup.level) for content in contents]
    results = _play(layout, versions)
    played = [[results[key] for key in version.keys] for version in versions]
    report = {
        "difficulty": setup.difficulty,
        "seeds": 1,
        "first_seed": setup.seed,
        "campaign": setup.campaign,
        "challenge": setup.challenge,
        "daily": setup.daily,
        "layout": {"path": str(recording), "towers": len(layout.towers), "perks": layout.perks},
        **_side(contents[0], setup, played[0]),
    }
    if against:
        report["against"] = {"path": str(against[0]), **_side(contents[1], setup, played[1])}
        report["changes"] = [
            "removed" if not after else "added" if not before else verdict(before, after)
            for after, before in zip_longest(*played)
        ]
    return report


def _load(options: MatchOptions, setup: Setup, name: str) -> Content:
    content = options.loaded(setup.level).content
    try:
        setup.check(content)
    except SetupError as error:
        words = f"{name} lacks what the recording was played with: {error}"
        raise click.ClickException(printable(words)) from None
    return content


def _play(layout: Layout, versions: list[Version]) -> Results:
    results: Results = {}
    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Playing each wave", total=1)
        for share, so_far in play_versions(layout, versions, most=None):
            results = so_far
            progress.update(task, completed=share)
    return results


def _side(content: Content, setup: Setup, results: list[WaveResult]) -> dict[str, Any]:
    hp = wave_hp(content_for(content, setup), setup.level, setup.difficulty)
    waves = zip(content.waves_of(setup.level).waves, hp, results, strict=True)
    return {
        "level": setup.level,
        "name": content.levels[setup.level].name,
        "waves": [{"name": w.name, "hp": round(total), **r._asdict()} for w, total, r in waves],
    }
