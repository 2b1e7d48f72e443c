"""Writes the commands that the game suggests, so that each runs as printed.

It needs the standard library alone, since it also words the advice for a missing package.
"""

import re
import shlex
import shutil
import sys
from pathlib import Path

from game.content.problems import printable

CHECKOUT = Path(__file__).resolve().parents[2]
"""The folder that holds `main.py`, if the game runs from a checkout."""

_PLAIN_IN_POWERSHELL = re.compile(r"[\w./\\:-]+")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[$`"“”„]')
_SINGLE_QUOTES = re.compile("['\u2018-\u201b]")


def game_command(*arguments: str | Path) -> str:
    """Returns a command that starts this copy of the game, from any folder."""
    return shell_command(*_program(), *arguments)


def pip_command(*arguments: str | Path) -> str:
    """Returns a command that runs the pip of this Python, which a bare `pip` may not be."""
    return shell_command(sys.executable, "-m", "pip", *arguments)


def shell_command(*words: str | Path) -> str:
    """Joins a program and its arguments for PowerShell on Windows, or else for a POSIX shell.

    Each `Path` is made absolute, so that the command does not depend on the current folder.
    """
    line = " ".join(shell_word(w if isinstance(w, str) else str(w.absolute())) for w in words)
    # To PowerShell a quoted program is only a string, until `&` calls it.
    return f"& {line}" if sys.platform == "win32" and line.startswith(("'", '"')) else line


def shell_word(text: str) -> str:
    """Quotes one argument, if the shell would otherwise split or expand it."""
    text = printable(text)
    if sys.platform != "win32":
        return shlex.quote(text)
    if _PLAIN_IN_POWERSHELL.fullmatch(text):
        return text
    if not _SPECIAL_IN_DOUBLE_QUOTES.search(text):
        return f'"{text}"'  # The Command Prompt reads these quotes too.
    return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", text) + "'"


def _program() -> tuple[str | Path, ...]:
    if getattr(sys, "frozen", False):
        return (sys.executable,)
    if (CHECKOUT / "main.py").is_file() and (CHECKOUT / "pyproject.toml").is_file():
        return sys.executable, CHECKOUT / "main.py"
    on_path = shutil.which("slimeline")
    if on_path and Path(on_path).parent == Path(sys.argv[0]).absolute().parent:
        return ("slimeline",)
    # With -P, nothing called `game` in the current folder can stand in for the package.
    return sys.executable, "-P", "-m", "game.cli"
