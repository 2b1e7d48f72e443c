"""Opens the whole game for a test."""

import os
from functools import cache
from unittest.mock import patch

from game.app.app import App
from game.app.window import Window
from game.control.loaded_config import LoadedConfig
from game.sim.match import load
from tests.app.driver import Driver

shipped = cache(load)


def launch(
    content=None, size=(1280, 720), watches_shipped=False, config=None, prompts=False, **files
):
    """A driver on the title. `config` is a mod's folder, and `files` are as `LoadedConfig`'s.

    Unless asked to, it does not watch `config/`, where an edit would disturb a running test,
    and opens no card by itself.
    """
    # With no audio device no sound is synthesised, which would cost seconds in each fresh home.
    with patch.dict(os.environ, SDL_AUDIODRIVER="none"):
        loaded = LoadedConfig(content or shipped(), config, **files)
        app = App(Window(size), loaded, watches_shipped=watches_shipped, prompts=prompts)
    return Driver(app)
