"""Tells someone who ran `main.py` without its packages how to get them."""

import sys

from game.app.suggested_commands import CHECKOUT, pip_command, shell_command


def explain_missing_package(error: ImportError) -> str:
    """Returns one sentence that names the package and the cure. The game's own fault is raised."""
    package = (error.name or "game").partition(".")[0]
    if package == "game":
        raise error
    absent = isinstance(error, ModuleNotFoundError) and error.name == package
    fault = "lacks" if absent else f"cannot load ({error})"
    return f"Slimeline needs the package {package}, which this Python {fault}; {_cure()}"


def _cure() -> str:
    if sys.prefix != sys.base_prefix:
        return f"run: {pip_command('install', '-r', CHECKOUT / 'requirements.txt')}"
    python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
    if (own := CHECKOUT / ".venv" / python).is_file():
        return f"use the game's own: {shell_command(own, CHECKOUT / 'main.py', *sys.argv[1:])}"
    # A system's own Python may refuse to install anything, so pip is not suggested for it.
    return f"the first command in {CHECKOUT / 'README.md'} installs all that it needs."
