"""An X server of its own with a window manager, and the tools that work it."""

import os
import subprocess
import time
from contextlib import contextmanager

import pygame
from PIL import ImageGrab

SCREEN = pygame.Rect(0, 0, 1600, 900)
PATIENCE = 180


def wait_until(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still waiting for {what}."
        time.sleep(0.5)
    return value


class Desktop:
    def __init__(self, display):
        self.display = display
        self.env = os.environ | {"DISPLAY": display}

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        options = {"env": self.env, "capture_output": True, "text": True, "timeout": PATIENCE}
        return subprocess.run(command, check=False, **options).stdout.strip()

    def find_window(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", f"^{title}$")

    def area(self, window):
        """Where a window's inside lies on the screen."""
        # xdotool would count the window manager's frame twice.
        printed = subprocess.check_output(["xwininfo", "-id", window], env=self.env, text=True)
        facts = dict(line.strip().split(":", 1) for line in printed.splitlines() if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return pygame.Rect([int(facts[name]) for name in names])

    def screenshot(self, area=SCREEN):
        return ImageGrab.grab((*area.topleft, *area.bottomright), xdisplay=self.display)


@contextmanager
def open_desktop():
    screen = ["-screen", "0", f"{SCREEN.w}x{SCREEN.h}x24"]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset"]
    with _running(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}")
        quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        with _running(["openbox"], env=desktop.env, **quiet):
            wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
            yield desktop


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
