"""Opens a level in the editors, and uses them with the mouse."""

from functools import cache

import pygame

from game.sim.match import load
from tests.app.launching import launch

YARD = """\
# The yard behind the shed.
Name: Yard   # no more than that
map: |
  ..............
  A######.......
  ..oo..#.......
  ......######*.
  ..............
"""
WAVES = """\
waves:
  # A gentle start.
  - groups:
      - &pack {type: drip, amount: 5, interval: 1000ms}
  - reward: 10
    groups:
      - *pack
      - {type: blob, amount: 2}  # they split
"""


def write_mod(folder, level=YARD, waves=WAVES, key="yard"):
    for kind, text in (("levels", level), ("waves", waves)):
        (folder / kind).mkdir(parents=True, exist_ok=True)
        (folder / kind / f"{key}.yaml").write_bytes(text.encode())
    return folder


first_config = cache(load)


def editing(mod, page="levels"):
    """The editor reads the mod for itself, so the game need not have loaded it."""
    driver = launch(first_config(), config=mod, size=(960, 540))
    driver.app.navigator.act("editor", "yard")
    draft = driver.app.current_screen().workbench.draft
    draft.cursor = draft.cursor._replace(page=page)
    driver.frames(1)
    return driver


def tile(driver, x, y):
    """The pixel in the middle of a tile."""
    return driver.app.current_screen().map_page.camera.cell_rect((x, y)).center


def seconds_along(driver, start, seconds):
    """The pixel that is so many seconds to the right of a widget, on the timeline."""
    marks = {drawn.text: drawn.ink.centerx for drawn in driver.ui.audit if drawn.text[-2:] == " s"}
    x, y = driver.point(start)
    return x + round((marks["20 s"] - marks["10 s"]) * seconds / 10), y


def saved(driver, mod, kind):
    driver.click("save")
    return (mod / kind / "yard.yaml").read_bytes().decode()


def undo(driver):
    driver.press("z", mod=pygame.KMOD_LCTRL)


def look_at_the_disk(driver):
    driver.frames(3, dt=0.1)
