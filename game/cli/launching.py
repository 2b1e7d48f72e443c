"""Opens the game's window, and runs the app in it.

The app is imported inside each function, so that `--help` and a bad file are answered without
pygame. The window's module always comes first: it says so if pygame is the wrong one.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from game.cli.match_options import MatchOptions
from game.content.catalog import Content
from game.control.loaded_config import LoadedConfig
from game.recording.session import Session

if TYPE_CHECKING:
    from game.app.app import App


def open_app(
    config: LoadedConfig,
    *,
    size: tuple[int, int] | None = None,
    unattended: bool = False,
) -> "App":
    """Opens the window, and makes the app in it on the title screen."""
    from game.app.window import Window, WindowError

    try:
        window = Window(size, unattended=unattended)
    except WindowError as error:
        raise click.ClickException(str(error)) from None
    from game.app.app import App

    return App(window, config)


def run_app(app: "App", frames: int | None = None, screenshot: Path | None = None) -> None:
    """Runs the main loop, and exits with status 1 after a crash."""
    from game.app.main_loop import run

    if not run(app, frames, screenshot):
        raise click.exceptions.Exit(1)


def run_with_shipped_config(session: Session | None = None) -> None:
    """Runs the game on the title screen, or else on that session."""
    content, warnings = MatchOptions().loaded()
    app = open_app(LoadedConfig(content, warnings=warnings))
    if session:
        app.navigator.play(session)
    run_app(app)


@contextmanager
def scratch_app(content: Content, size: tuple[int, int]) -> Iterator["App"]:
    """Opens the app on a temporary home, so that the player's saves and settings play no part."""
    from unittest.mock import patch

    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        patch.dict(os.environ, SLIMELINE_HOME=home),
    ):
        app = open_app(LoadedConfig(content), size=size, unattended=True)
        app.preferences.change(tutorial=False)
        yield app
        app.close()
