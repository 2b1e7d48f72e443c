"""Plays the game under trial with a real pointer and keyboard, and sees only the screen.

Every input also goes to a twin, which is the game in this process. The twin tells where a widget
lies and how it should look, and the player waits until the screen shows that.
"""

import json

import numpy as np
import pygame
from PIL import Image

from game.app.settings import SETTINGS_MIGRATIONS
from game.recording.migrations import current_version
from game.sim.match import load
from game.sim.setup import Setup
from game.tools.pictures.guide import as_image
from tests.app.driver import mouse
from tests.app.launching import launch
from tests.desktop.desktop import PATIENCE, wait_until

SIZE = (1280, 720)
CORNER = (2, 2)
"""Where the pointer rests, so that it opens no tip."""
NO_PROMPTS = {"tutorial": False, "slimes_met": ("drip", "blob")}


def mosaic(image):
    """The mean colours of nine parts, since each platform spaces its letters in its own way."""
    return np.asarray(image.resize((3, 3), Image.Resampling.BOX), int)


class Player:
    def __init__(self, program, desktop):
        self.program, self.desktop = program, desktop
        self.process = self.window = self.twin = None
        self.store("settings", current_version(SETTINGS_MIGRATIONS), **NO_PROMPTS)

    def store(self, name, version, **data):
        """Writes one of the player's files, before the game is opened."""
        document = {"format": f"slimeline-{name}", "version": version, "data": data}
        self.program.home.mkdir(exist_ok=True)
        (self.program.home / f"{name}.json").write_text(json.dumps(document))

    def open(self, *arguments, name=None, mod=None):
        """Starts the game, and a twin on the title screen."""
        self._close_twin()
        self.process = self.program.start(*arguments, name=name)
        self.twin = launch(load(mod), SIZE, config=mod)
        self.twin.app.preferences.change(**NO_PROMPTS)
        self.window = self.wait(lambda: self.desktop.find_window("Slimeline"), "the window")
        self.desktop.xdotool("windowactivate", "--sync", self.window)
        self.follow_size()

    def open_lane(self, mod):
        """Starts a paused match on the mod's level."""
        self.open("play", "lane", "--config", mod, "--seed", 1, "--speed", 0.125, mod=mod)
        self.twin.app.navigator.start(Setup("lane", seed=1))
        self.see("build:dart")
        self.press("space")

    @property
    def area(self):
        return self.desktop.area(self.window)

    def follow_size(self):
        self.twin.resize(self.area.size)
        self._point_at(CORNER)

    def wait(self, condition, what):
        def checked():
            assert self.process.poll() is None, f"It has ended: {self.process.communicate()}"
            return condition()

        return wait_until(checked, what)

    def see(self, target):
        """Waits until a widget, or a rectangle, looks on the screen as it does in the twin."""
        self.twin.frames(6, dt=0.2)
        rect = self.twin.ui.rect(self.twin.find(target).seen) if isinstance(target, str) else target
        wanted = mosaic(as_image(self.twin.ui.surface.subsurface(rect)))
        pygame.image.save(self.twin.ui.surface, self.program.folder / "last-twin.png")

        def alike():
            shown = mosaic(self.desktop.screenshot(rect.move(self.area.topleft)))
            return abs(shown - wanted).max() < 20

        self.wait(alike, f"{target} to look as in {self.program.folder / 'last-twin.png'}")

    def press(self, key):
        self.desktop.xdotool("key", key)
        self.twin.press(key)

    def click(self, target):
        if isinstance(target, str):
            self.see(target)
        point = self.twin.point(target)
        self._point_at(point)
        self.desktop.xdotool("click", 1)
        self.twin.click(point)
        self._point_at(CORNER)

    def tile(self, cell):
        self.twin.frames(2)
        return self.twin.match_screen.view.camera.cell_rect(cell)

    def build(self, cell):
        """Builds a dart with its hotkey and a click, and waits to see it stand."""
        self.see("build:dart")
        self.press("1")
        self.click(self.tile(cell).center)
        towers = self.twin.match_screen.controller.match.world.towers
        self.twin.until(lambda: cell in [tower.cell for tower in towers.values()])
        self.see(self.tile(cell))

    def quit(self):
        """Closes the window, after which the game must end well and in silence."""
        self.desktop.xdotool("key", "alt+F4")
        printed = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, *printed) == (0, "", "")

    def end(self):
        self._close_twin()
        if self.process:
            self.process.kill()
            self.process.wait()

    def _close_twin(self):
        if self.twin:
            self.twin.app.close()

    def _point_at(self, point):
        self.desktop.xdotool("mousemove", *pygame.Rect(point, (0, 0)).move(self.area.topleft)[:2])
        self.twin.send(mouse(pygame.MOUSEMOTION, point))
