"""A small mod, and a game that plays it while a test edits its files."""

import time

from game.sim.match import load
from game.sim.setup import Setup
from tests.app.launching import launch

LEVEL = """\
name: Lane
tp: 1000
lives: 500
map: |
  ..............
  A############*
  ..............
"""
WAVES = """\
waves:
  - groups: [{enemy: drip, count: 3, interval: 0.2}]
  - groups: [{enemy: blob, count: 2}]
"""


def playing(mod, **setup):
    driver = launch(load(mod), config=mod)
    driver.app.navigator.start(Setup("lane", **setup))
    driver.frames(2)
    return driver


def match_of(driver):
    return driver.match_screen.controller.match


def wait_for(driver, words):
    """The watcher goes by the wall clock. No game time passes meanwhile."""
    deadline = time.monotonic() + 30
    while not driver.sees(words):
        assert time.monotonic() < deadline, driver.texts()
        time.sleep(0.05)
        driver.send(dt=0)
