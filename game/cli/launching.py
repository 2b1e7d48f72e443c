"""Opens the game's window, and runs the app in it.

The app is imported inside each function, so that `--help` and a bad file are answered without
pygame. The window's module always comes first: it says so if pygame is the wrong one.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.match_options import MatchOptions
from game.content.catalog import Content
from game.recording.session import Session

if TYPE_CHECKING:
    from game.app.app import App


def open_app(
    content: Content,
    config: Path | None = None,
    waves: Path | None = None,
    level: str | None = None,
    *,
    size: tuple[int, int] | None = None,
    unattended: bool = False,
) -> "App":
    """`config`, `waves` and `level` say what `content` was loaded with, for hot reload."""
    from game.app.window import Window, WindowError

    try:
        window = Window(size, unattended=unattended)
    except WindowError as error:
        raise click.ClickException(str(error)) from None
    from game.app.app import App

    return App(window, content, config, waves, level)


def run_app(app: "App", frames: int | None = None, screenshot: Path | None = None) -> None:
    from game.app.running import run

    if not run(app, frames, screenshot):
        raise click.exceptions.Exit(1)


def show_title() -> None:
    run_app(open_app(MatchOptions().content()))


def watch(session: Session) -> None:
    app = open_app(MatchOptions().content())
    app.play(session)
    run_app(app)
