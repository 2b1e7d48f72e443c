"""`new`: an editable copy of the shipped config."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from game.app.suggested_commands import game_command
from game.cli.output import json_option, print_result
from game.content.paths import CONFIG
from game.content.problems import printable
from game.recording.disk import creating, retry_while_held


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Write an editable copy of the config, with schemas. Never overwrites a file."""
    names = sorted(
        path.relative_to(CONFIG) for path in CONFIG.rglob("*") if path.suffix in (".yaml", ".json")
    )
    for name in names:
        if os.path.lexists(folder / name):
            taken = printable(str(folder / name))
            raise click.ClickException(f"{taken} exists, so nothing was written; name a new folder")
    _copy_all_or_nothing(names, folder)
    print_result(
        as_json,
        {"folder": str(folder), "files": [name.as_posix() for name in names]},
        f"Wrote {len(names)} files. Edit {printable(str(folder / 'waves' / 'meadow.yaml'))}\n"
        f"and see each save with: {game_command('play', '--config', folder)}",
    )


def _copy_all_or_nothing(names: list[Path], folder: Path) -> None:
    """Copies shipped files. A failure removes what it has made, which would block the next try."""
    with ExitStack() as undo:
        for name in names:
            path, data = folder / name, (CONFIG / name).read_bytes()
            for parent in reversed(path.parents):
                if not os.path.lexists(parent):
                    undo.callback(_remove_if_empty, parent)
            with creating(path) as copy:
                copy.write(data)
            undo.callback(retry_while_held, path.unlink)
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
