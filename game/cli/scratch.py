"""A game that runs by itself, for the commands that measure it or take its picture."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from unittest.mock import patch

from game.cli.launching import open_app
from game.content.catalog import Content
from game.control.loaded_config import LoadedConfig

if TYPE_CHECKING:
    from game.app.app import App


@contextmanager
def scratch_app(content: Content, size: tuple[int, int]) -> Iterator["App"]:
    """Opens the app on a temporary home, so that the player's saves and settings play no part."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        patch.dict(os.environ, SLIMELINE_HOME=home),
    ):
        app = open_app(LoadedConfig(content), size=size, unattended=True)
        app.preferences.change(tutorial=False)
        yield app
        app.close()
