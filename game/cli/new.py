"""`new`: an editable copy of the shipped config."""

import os
from pathlib import Path

import click

from game.cli.output import command_line, json_option, print_result
from game.content.paths import CONFIG
from game.content.problems import printable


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
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as copy:
            copy.write((CONFIG / name).read_bytes())
    print_result(
        as_json,
        {"folder": str(folder), "files": [name.as_posix() for name in names]},
        f"Wrote {len(names)} files. Edit {printable(str(folder / 'waves' / 'meadow.yaml'))}\n"
        f"and see each save with: {command_line('play', '--config', folder)}",
    )
