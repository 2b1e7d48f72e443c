"""Opens the whole game for a test."""

import os
from functools import cache
from unittest.mock import patch

from game.app.app import App
from game.app.window import Window
from game.sim.match import load
from tests.app.driver import Driver

shipped = cache(load)


def launch(content=None, size=(1280, 720), watches_shipped=False, **files):
    """A driver on the title screen. `files` are `App`'s `config`, `waves` and `level`.

    Unless asked to, it does not watch `config/`, where an edit would disturb a running test.
    """
    # With no audio device no sound is synthesised, which would cost seconds in each fresh home.
    with patch.dict(os.environ, SDL_AUDIODRIVER="none"):
        app = App(Window(size), content or shipped(), watches_shipped=watches_shipped, **files)
    return Driver(app)
