"""The whole game works with no mouse."""

import pygame
import pytest

from tests.app.driver import key_events
from tests.app.launching import launch
from tests.app.scenes import GENTLE, SCENES, best_sites, launch_with_waves

AZERTY_ONE = ord("&"), 0, pygame.KSCAN_1


def steer(user, cell):
    selection = user.match_screen.hud.selection
    user.press("left")
    x, y = cell[0] - selection.cursor[0], cell[1] - selection.cursor[1]
    keys = ["right"] * x + ["left"] * -x + ["down"] * y + ["up"] * -y
    user.send(*(event for key in keys for event in key_events(key)))


def test_a_level_is_won_from_the_title_on_an_azerty_keyboard(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    user.press("return", "return")
    screen = user.match_screen
    for cell in best_sites(screen.controller.match)[4:6]:
        user.send(*key_events(*AZERTY_ONE))
        steer(user, cell)
        user.press("return")
    user.press("c", "u", "t", "n", *["f"] * 4)
    towers = screen.controller.match.world.towers.values()
    assert sorted((tower.rank, tower.targeting) for tower in towers) == [
        ("1", "first"),
        ("2", "last"),
    ]
    user.until(lambda: user.app.navigator.state == "results", dt=0.1)
    assert user.sees("Victory!")
    user.tab_to("Map")
    user.press("return", "escape")
    assert user.app.navigator.state == "title"


@pytest.mark.parametrize(
    "scene", ["title", "levels", "upgrades", "bestiary", "paused", "defeat", "replays"]
)
def test_the_arrows_reach_every_button_of_a_menu(scene):
    user = launch(size=(960, 540))
    SCENES[scene](user)
    user.press("down")
    reached, waiting = set(), [user.ui.input.focus]
    while waiting:
        reached.add(here := waiting.pop())
        for arrow in ("left", "right", "up", "down"):
            user.ui.input.focus = here
            user.press(arrow)
            if user.ui.input.focus not in {*reached, *waiting}:
                waiting.append(user.ui.input.focus)
    assert reached >= {each.id for each in user.widgets() if each.focusable}


def test_the_focus_returns_to_the_button_that_opened_a_page():
    user = launch()
    user.tab_to("Settings")
    user.press("return", "tab", "escape")
    assert (user.app.navigator.state, user.ui.input.focus) == ("title", "Settings")
