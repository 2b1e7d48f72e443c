"""`play`: a match in a window."""

import math
import random
import re
from pathlib import Path

import click

from game.cli.launching import load_with_mods, open_app, run_app
from game.cli.match_options import FILE, MatchOptions, check_output, match_options
from game.content.mods.layer import as_stack
from game.control.mod_library import ModLibrary
from game.control.mod_reviews import playable, review_stack

_SMALLEST, _LARGEST = (320, 180), (7680, 4320)
_SLOWEST, _FASTEST = 1 / 8, 16


def _size(_: click.Context, __: click.Parameter, typed: str | None) -> tuple[int, int] | None:
    if typed is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5}) *[xX×] *([0-9]{1,5})", typed.strip())
    if not found:
        raise click.BadParameter("write a width and a height, such as 1280x720")
    width, height = int(found[1]), int(found[2])
    if not (_SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]):
        raise click.BadParameter("choose from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST))
    return width, height


size_option = click.option(
    "--size", callback=_size, metavar="WxH", help="Of the window, such as 1280x720."
)
frames_option = click.option(
    "--frames",
    type=click.IntRange(1),
    metavar="N",
    help="Draw N frames of 1/60 s as fast as possible, then quit.",
)
screenshot_option = click.option(
    "--screenshot",
    type=FILE,
    callback=check_output,
    metavar="PNG",
    help="Write the last frame here.",
)


def check_screenshot_folder(screenshot: Path | None) -> None:
    """Fails before a window opens, if the picture could not be written as it closes."""
    if screenshot and not screenshot.parent.is_dir():
        raise click.ClickException(f"{screenshot}: its folder does not exist")


def _speed(_: click.Context, __: click.Parameter, typed: str) -> float:
    try:
        speed = float(typed.strip().rstrip("xX×"))
    except ValueError:
        speed = math.nan
    if not _SLOWEST <= speed <= _FASTEST:
        raise click.BadParameter(f"write a number from {_SLOWEST} to {_FASTEST}")
    return speed


@click.command("play")
@match_options
@click.option("--sandbox", is_flag=True, help="Build for free, and call any wave or enemy.")
@click.option("--speed", default="1", callback=_speed, metavar="X", help="From 0.125 to 16.")
@click.option("--inspect", is_flag=True, help="Open the inspector.")
@size_option
@frames_option
@screenshot_option
def command(
    options: MatchOptions,
    speed: float,
    inspect: bool,
    size: tuple[int, int] | None,
    frames: int | None,
    screenshot: Path | None,
) -> None:
    """Play a match in a window."""
    check_screenshot_folder(screenshot)
    if options.load:
        # The mods that are on reach a loaded match only beside files that were named.
        on = ModLibrary().turned_on() if options.config or options.waves else ()
        mods = playable(review_stack(on))
        session = options._replace(config=(*mods, *as_stack(options.config))).session()
        config = load_with_mods(options, session.setup.level if options.waves else None)
    else:
        # A run of so many frames is for a script, which wants the same picture each time.
        seed = 1 if frames else random.randrange(1, 100_000)
        config = load_with_mods(options)
        session = options.session(config.content, seed=seed)
    config.level = session.setup.level if options.waves else None
    app = open_app(config, size=size, unattended=bool(frames))
    app.navigator.play(session, speed=speed, inspect=inspect)
    run_app(app, frames, screenshot)
