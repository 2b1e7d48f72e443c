"""Seeded clicks, keys and resizes over every screen raise nothing.

The whole run is 20,000 inputs, which takes three minutes. So that the suite stays under ten, it
gives the first quarter of each visit's inputs unless `SLIMELINE_WHOLE_MONKEY` is set.
"""

import math
import os
import random

import pygame
import pytest

from game.app.actions import ACTIONS
from tests.app.driver import click_events, key_events, mouse
from tests.app.launching import launch
from tests.app.scenes import SCENES, go_home

INPUTS = 20_000 if os.environ.get("SLIMELINE_WHOLE_MONKEY") else 5_000
VISITS = 2
"""To each screen, since random input soon wanders off."""
SIZES = [(960, 540), (1000, 700), (1280, 720), (640, 900), (1500, 420), (200, 120)]
MENU_KEYS = ["tab", "return", "up", "down", "left", "right"] * 4
OTHER_KEYS = ["escape", "backspace", "delete", "home", "page down", "left shift", "z", "0", "f1"]
KEYS = [
    action.key.removeprefix("ctrl+") for name, action in ACTIONS.items() if name != "full_screen"
]


class Monkey:
    def __init__(self, user, seed):
        self.user = user
        self.dice = random.Random(seed)

    def play(self, inputs):
        while inputs > 0:
            burst = min(inputs, self.dice.randint(1, 40))
            inputs -= burst
            if self.dice.random() < 0.06:
                self.user.app.window.resize(self.dice.choice(SIZES))
            events = [event for _ in range(burst) for event in self.input()]
            self.user.send(*events, dt=self.dice.choice([0, 1 / 60, 1 / 60, 0.1]))

    def input(self):
        kinds = {self.click: 45, self.key: 42, self.half_click: 5, self.wheel: 4, self.other: 4}
        return self.dice.choices(list(kinds), list(kinds.values()))[0]()

    def place(self):
        """Mostly on a widget, since most of a screen is not one."""
        ui, dice = self.user.ui, self.dice
        widgets = self.user.widgets()
        box = dice.choice(widgets).box if widgets and dice.random() < 0.6 else ui.screen.inset(-9)
        area = ui.rect(box)
        return dice.randint(area.left, area.right), dice.randint(area.top, area.bottom)

    def click(self):
        return click_events(self.place(), self.dice.choices([1, 2, 3], [18, 1, 2])[0])

    def half_click(self):
        kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION]
        return [mouse(self.dice.choice(kinds), self.place())]

    def key(self):
        key = self.dice.choice(KEYS + MENU_KEYS + OTHER_KEYS)
        return key_events(
            key, self.dice.choices([0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL], [10, 2, 1])[0]
        )

    def wheel(self):
        turn = pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.dice.randint(-9, 9))
        return [mouse(pygame.MOUSEMOTION, self.place()), turn]

    def other(self):
        typed = pygame.Event(pygame.TEXTINPUT, text=self.dice.choice(["7", "a", "#", "é日", "\\("]))
        away = [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWLEAVE)]
        return [self.dice.choice([typed, typed, *away])]


@pytest.mark.parametrize("scene", SCENES)
def test_random_input_raises_nothing_and_leaves_a_working_game(scene):
    random.seed(scene)  # The level list draws each match's seed from here.
    for visit in range(VISITS):
        user = launch(size=SIZES[0])
        user.app.preferences.change(keys={}, interface_scale=1.0, full_screen=False)
        user.frames()
        SCENES[scene](user)
        Monkey(user, f"{scene}/{visit}").play(math.ceil(INPUTS / VISITS / len(SCENES)))
        if screen := user.match_screen:
            screen.controller.finish_tick()
            counts = screen.controller.match.summary()
            fates = sum(counts[fate] for fate in ("killed", "leaked", "removed", "alive"))
            assert counts["spawned"] == fates
            assert screen.controller.match.world.ledger.tp >= 0
        go_home(user)
        user.app.close()
