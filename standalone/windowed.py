"""Starts the standalone folder's `Play Slimeline`, which has no console to print an error in."""

import io
import os
from contextlib import redirect_stderr
from multiprocessing import freeze_support

from game.cli import main
from game.content.paths import CONFIG

MOST_LINES = 24


def play() -> None:
    """Runs the game. If that fails, as after a mistake in the config, a message box says why."""
    try:
        with redirect_stderr(io.StringIO()) as printed:
            main()
    except SystemExit as end:
        text = printed.getvalue().replace(f"{CONFIG.parent}{os.sep}", "")
        # The game's own window has told of a crash already.
        if end.code in (1, 2) and "Traceback (most recent call last)" not in text:
            import pygame

            words = "\n".join(text.splitlines()[:MOST_LINES])
            pygame.display.message_box("Slimeline has stopped", words, "error")
        raise


if __name__ == "__main__":
    # A worker process is this same program, and turns off here.
    freeze_support()
    play()
