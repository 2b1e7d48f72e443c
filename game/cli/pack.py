"""`pack`: checks a mod, and writes it as one file to give to a friend."""

from pathlib import Path

import click

from game.app.suggested_commands import game_command
from game.cli.output import json_option, print_problems, print_result
from game.content.plurals import counted
from game.content.problems import printable
from game.control.mod_packing import pack

_PATH = click.Path(path_type=Path, readable=False)
_MOST_NAMED = 5


@click.command("pack")
@click.argument("folder", metavar="DIR", type=_PATH)
@click.argument("target", metavar="ZIP", type=_PATH)
@click.option(
    "--config",
    "under",
    type=_PATH,
    multiple=True,
    metavar="PATH",
    help="A mod that this one needs. It is not packed. May be repeated.",
)
@json_option
def command(folder: Path, target: Path, under: tuple[Path, ...], as_json: bool) -> None:
    """Check a mod, and write it as one zip."""
    if target.suffix.lower() != ".zip":
        raise click.BadParameter("the name must end in .zip", param_hint="ZIP")
    packed = pack(folder, target, under)
    print_problems(packed.warnings, to_stderr=True)
    lines = [f"Wrote {counted(len(packed.files), 'file')} to {target}."]
    if names := packed.left_out:
        more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        lines.append(f"Left out, as the game reads none: {', '.join(names[:_MOST_NAMED])}{more}.")
    configs: list[str | Path] = []
    for mod in (*under, target):
        configs += "--config", mod
    lines.append(f"Drop it on the game's window, or: {game_command('play', *configs)}")
    result = {
        "zip": str(target),
        "files": packed.files,
        "left_out": packed.left_out,
        "problems": [problem.to_plain() for problem in packed.warnings],
    }
    print_result(as_json, result, "\n".join(map(printable, lines)))
