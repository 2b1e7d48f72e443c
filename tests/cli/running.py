"""Runs the command line in this process."""

from typing import NamedTuple

import pytest

from game.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main([str(argument) for argument in arguments])
    return Ran(ended.value.code, *capsys.readouterr())
