"""A benchmark: seconds from starting `slimeline` to its title, and to the bot's board behind it.

Run `python -m tests.app.warm_start`. With no display, set SDL_VIDEODRIVER=dummy, and with no
sound card SDL_AUDIODRIVER=dummy.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 7
GAME = """
import os, sys, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from game.cli import main
from game.app.window import Window

show, frames = Window.show, []

def timed_show(window):
    show(window)
    frames.append((time.time(), time.process_time()))
    if len(frames) == int(sys.argv[1]):
        print(*frames[0], *frames[1])
        pygame.event.post(pygame.Event(pygame.QUIT))

Window.show = timed_show
main([])
"""


def start_game(home, frames):
    began = time.time()
    command = [sys.executable, "-c", GAME, str(frames)]
    # Warm means that the first run has left its compiled modules and sounds for the others.
    warm = {"SLIMELINE_HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONDONTWRITEBYTECODE": ""}
    printed = subprocess.check_output(command, env=os.environ | warm)
    title, title_cpu, board, board_cpu = map(float, printed.split())
    return title - began, title_cpu, board - began, board_cpu


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        start_game(home, frames=480)  # Long enough to fill the cache of sounds.
        runs = [start_game(home, frames=2) for _ in range(RUNS)]
    medians = map(statistics.median, zip(*runs, strict=True))
    print("title {:.2f} s ({:.2f} s of CPU), board {:.2f} s ({:.2f} s of CPU)".format(*medians))
