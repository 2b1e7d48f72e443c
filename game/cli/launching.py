"""Opens the game's window, and runs the app in it.

The app is imported inside each function, so that `--help` and a bad file are answered without
pygame. `require_pygame_ce` always comes first, since plain pygame cannot even import the app.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from game.app.suggested_commands import pip_command
from game.cli.match_options import MatchOptions
from game.cli.output import print_problems
from game.content.catalog import Content
from game.content.mods.layer import as_stack
from game.content.problems import ContentError, Problem
from game.control.loaded_config import LoadedConfig
from game.control.mod_library import ModLibrary
from game.control.mod_reviews import playable, review_stack
from game.recording.session import Session

if TYPE_CHECKING:
    from game.app.app import App


def require_pygame_ce() -> None:
    """Stops, with the cure, if plain pygame has been installed over pygame-ce."""
    import pygame

    if not getattr(pygame, "IS_CE", False):
        remove = pip_command("uninstall", "-y", "pygame", "pygame-ce")
        cure = f"{remove}; {pip_command('install', 'pygame-ce')}"
        raise click.ClickException(f"plain pygame has overwritten pygame-ce; run: {cure}")


def open_app(
    config: LoadedConfig,
    *,
    size: tuple[int, int] | None = None,
    unattended: bool = False,
) -> "App":
    """Opens the window, and makes the app in it on the title screen."""
    require_pygame_ce()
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


def load_with_mods(options: MatchOptions, level: str | None = None) -> LoadedConfig:
    """Loads what a window plays: the options' config, over the mods that the player turned on.

    A mod with an error is left out with a warning, so that none can keep the game from opening.
    """
    on = mods = ModLibrary().turned_on()
    given = as_stack(options.config)
    try:
        content, warnings = options._replace(config=(*on, *given)).loaded(level)
    except ContentError:
        if (mods := playable(review_stack(on))) == on:
            raise
        content, warnings = options._replace(config=(*mods, *given)).loaded(level)
    message = "this mod has errors, so it is left out; the Mods screen shows them"
    left_out = [Problem(str(mod), 1, 1, "warning", message) for mod in on if mod not in mods]
    print_problems(left_out, to_stderr=True)
    # A player is not greeted by the warnings of a friend's mod, which the Mods screen shows too.
    shown = (p for p in warnings if not any(map(Path(p.file).is_relative_to, mods)))
    return LoadedConfig(content, given, options.waves, None, (*left_out, *shown), mods)


def run_with_shipped_config(session: Session | None = None) -> None:
    """Runs the game, with the player's mods, on the title screen or else on that session."""
    app = open_app(load_with_mods(MatchOptions()))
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
