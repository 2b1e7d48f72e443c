"""Trials of the game from outside, as a player meets it. They are slow, so they run only by name:

    python -m pytest tests/desktop/try_*.py --program dist/slimeline

`.ci/windows` runs them under Wine. They need Xvfb, openbox and xdotool.
"""

import shutil
from pathlib import Path

import pytest

from tests.app.workshop.conftest import mod as mod
from tests.desktop.desktop import open_desktop
from tests.desktop.player import Player
from tests.desktop.program import Program

ROOT = Path(__file__).parents[2]


def pytest_addoption(parser):
    parser.addoption(
        "--program",
        type=Path,
        default=ROOT / "dist/slimeline",
        help="What the trials run: a standalone folder, or a Python that is to run main.py.",
    )


@pytest.fixture(scope="session")
def desktop():
    with open_desktop() as desktop:
        yield desktop


@pytest.fixture(scope="session")
def installed(request, tmp_path_factory):
    """The Python under trial, or a copy of the folder at an awkward path far from the checkout."""
    given = request.config.getoption("program").absolute()
    if not given.is_dir():
        return given
    return shutil.copytree(given, tmp_path_factory.mktemp("Gämes [x86]") / "Slime line", True)


@pytest.fixture
def program(installed, desktop, tmp_path):
    if installed.is_dir():
        return Program([next(installed.glob("slimeline*"))], desktop.display, tmp_path)
    return Program([installed, ROOT / "main.py"], desktop.display, tmp_path)


@pytest.fixture
def player(program, desktop, tmp_path):
    player = Player(program, desktop)
    yield player
    desktop.screenshot().save(tmp_path / "last-screen.png")
    player.end()
