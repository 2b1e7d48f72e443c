"""A game that runs by itself, for the commands that measure it or take its picture."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.cli.launching import open_app
from game.content.catalog import Content
from game.control.loaded_config import LoadedConfig

if TYPE_CHECKING:
    from game.app.app import App

_HOME = "SLIMELINE_HOME"


@contextmanager
def scratch_app(content: Content, size: tuple[int, int]) -> Iterator["App"]:
    """The whole app on a temporary home, so that the player's saves and settings play no part."""
    before = os.environ.get(_HOME)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as os.environ[_HOME]:
        try:
            app = open_app(LoadedConfig(content), size=size, unattended=True)
            app.preferences.change(tutorial=False)
            yield app
            app.close()
        finally:
            if before is None:
                del os.environ[_HOME]
            else:
                os.environ[_HOME] = before
