"""A match on the small config in `yard/` or `quarry/`, so that no test depends on the balance."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.recording.session import Session
from game.sim.match import load
from game.sim.setup import Setup
from tests.app.launching import launch

SMALL_WINDOW = (960, 540)


def _own_content(folder, **own):
    """The config in a folder, cut down to the keys named for each table."""
    content = load(Path(__file__).parent / folder)
    tables = {name: {key: getattr(content, name)[key] for key in own[name]} for name in own}
    return replace(content, **tables)


@cache
def yard():
    return _own_content(
        "yard",
        towers=("sling", "drum", "folly"),
        perks=("root", "twig", "leaf"),
        abilities=("zap",),
        levels=("yard", "plot"),
        waves=("yard",),
    )


@cache
def quarry():
    """A config with a pit, a shove, devices and a wall."""
    return _own_content(
        "quarry",
        towers=("sling", "boot", "sluice", "brick"),
        abilities=("heave", "zap"),
        levels=("quarry", "paddock"),
        waves=("quarry",),
    )


class Table:
    """A driver, with the match that it plays."""

    def __init__(self, content=None, level="yard", tutorial=False, prompts=False, **setup):
        self.content = content or yard()
        self.driver = launch(self.content, SMALL_WINDOW, prompts=prompts)
        self.app = self.driver.app
        self.app.preferences.change(tutorial=tutorial)
        self.open(Session.start(self.content, Setup(level, **setup)))

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def open(self, session, **options):
        self.app.navigator.play(session, **options)
        self.frames(2)
        # However busy the machine, a frame runs every tick that is due.
        self.screen.controller.pacer.budget = float("inf")

    @property
    def screen(self):
        return self.match_screen

    @property
    def match(self):
        return self.screen.controller.match

    @property
    def world(self):
        return self.match.world

    def tile(self, cell):
        return self.screen.view.camera.cell_rect(cell).center

    def spot(self, point):
        return self.screen.view.camera.pixel(point)

    def build(self, kind, cell):
        self.click(f"build:{kind}")
        self.click(self.tile(cell))
        return self.world.tower_on(cell)

    def run_until(self, condition, speed=16):
        self.screen.controller.speed = speed
        self.until(condition, dt=0.1 if speed == 16 else 1 / 30)
        self.screen.controller.speed = 1
