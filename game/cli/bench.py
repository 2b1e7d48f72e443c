"""`bench`: measures the real game."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from game.bots.horde import MOST_TOWERS
from game.bots.roster import make_bot
from game.cli.launching import scratch_app
from game.cli.output import json_option, print_result
from game.cli.play import size_option
from game.sim.match import load
from game.sim.setup import Setup
from game.tools.bench.building import measure_building
from game.tools.bench.memory import peak_megabytes
from game.tools.bench.recording import measure_recording
from game.tools.bench.soak import measure_soak

SCENES = ("horde", "late-wave", "inspector", "idle", "recording", "soak", "building")

_count_option = partial(click.option, show_default=True, metavar="N")


@click.command("bench")
@_count_option(
    "--enemies", type=click.IntRange(1, 10_000), default=2000, help="Enemies in the horde."
)
@_count_option(
    "--towers", type=click.IntRange(0, MOST_TOWERS), default=60, help="Towers that fire on it."
)
@click.option("--scene", type=click.Choice(SCENES), default=SCENES[0], help="What to measure.")
@_count_option("--frames", type=click.IntRange(1, 100_000), default=600, help="Frames to time.")
@click.option("--minutes", type=click.FloatRange(0.1, 1440), default=120, help="Of the soak.")
@size_option
@json_option
def command(
    enemies: int,
    towers: int,
    scene: str,
    frames: int,
    minutes: float,
    size: tuple[int, int] | None,
    as_json: bool,
) -> None:
    """Measure the game. By default, a frame under a horde, with its cost by system."""
    content = load()
    if scene == "soak":
        figures = measure_soak(content, minutes)
    elif scene == "building":
        figures = measure_building(content)
    elif scene == "recording":
        level = content.campaign()[-1]
        figures = measure_recording(content, Setup(level), make_bot("expert", content))
    else:
        with scratch_app(content, size or (1280, 720)) as app:
            # Imported late, so that the other scenes and `--help` do not need pygame.
            from game.tools.bench.frames import measure_horde, measure_late_wave
            from game.tools.bench.idle import measure_idle
            from game.tools.bench.inspector import measure_inspector

            # A first start synthesises the sounds on a thread, which would take one of the cores.
            app.speaker.wait_until_ready()
            if scene == "inspector":
                figures = measure_inspector(app)
            elif scene == "idle":
                figures = measure_idle(app)
            elif scene == "late-wave":
                figures = measure_late_wave(app, frames)
            else:
                figures = measure_horde(app, enemies, towers, frames)
    figures["peak_memory_mb"] = peak_megabytes()
    print_result(as_json, figures, "\n".join(_lines(figures)))


def _lines(figures: dict[str, Any], indent: str = "") -> Iterator[str]:
    for name, figure in figures.items():
        if isinstance(figure, dict):
            yield from (name, *_lines(figure, "  "))
        else:
            yield f"{indent + name:<32} {round(figure, 3) if isinstance(figure, float) else figure}"
