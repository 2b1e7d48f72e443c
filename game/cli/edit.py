"""`edit`: the map and wave editors, in a window."""

from pathlib import Path

import click

from game.cli.launching import load_with_mods, open_app, run_app
from game.cli.match_options import FILE, MatchOptions
from game.cli.play import check_screenshot_folder, frames_option, screenshot_option, size_option
from game.content.catalog import FOLDERS
from game.content.editing.new_level import key_for
from game.content.problems import ContentError
from game.content.reading.spelling import fold
from game.control.loaded_config import LoadedConfig


@click.command("edit")
@click.argument("level")
@click.option(
    "--config",
    type=FILE,
    multiple=True,
    metavar="DIR",
    help="Save in this folder, and not in a mod in the mods folder. If repeated, in the last.",
)
@size_option
@frames_option
@screenshot_option
def command(
    level: str,
    config: tuple[Path, ...],
    size: tuple[int, int] | None,
    frames: int | None,
    screenshot: Path | None,
) -> None:
    """Edit a level's map and waves in a window. A new name makes a new level."""
    if not key_for(level):
        raise click.BadParameter("a level's name needs a letter or a digit", param_hint="LEVEL")
    check_screenshot_folder(screenshot)
    if config and config[-1].suffix.lower() != ".zip" and not config[-1].exists():
        config[-1].mkdir(parents=True)
    app = open_app(_loaded(level, config), size=size, unattended=bool(frames))
    app.navigator.act("editor", level)
    run_app(app, frames, screenshot)


def _loaded(level: str, config: tuple[Path, ...]) -> LoadedConfig:
    """Loads the config. Errors in the level's own files do not keep it from being opened."""
    try:
        return load_with_mods(MatchOptions(config=config))
    except ContentError as error:
        files = (Path(problem.file) for problem in error.errors)
        if not all(fold(f.stem) == fold(level) and fold(f.parent.name) in FOLDERS for f in files):
            raise
        loaded = load_with_mods(MatchOptions(config=config[:-1]))
        loaded.given, loaded.warnings = config, ()
        return loaded
