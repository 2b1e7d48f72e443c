"""The screens outside the match, one for each state of the game."""

from typing import TYPE_CHECKING

from game.app.screen import Screen
from game.app.screens.bestiary import BestiaryScreen
from game.app.screens.levels import LevelScreen
from game.app.screens.pause import PauseScreen
from game.app.screens.replays import ReplayScreen
from game.app.screens.results import ResultScreen
from game.app.screens.settings import SettingsScreen
from game.app.screens.title import TitleScreen

if TYPE_CHECKING:
    from game.app.app import App

_MENUS = {
    "title": TitleScreen,
    "levels": LevelScreen,
    "bestiary": BestiaryScreen,
    "replays": ReplayScreen,
    "settings": SettingsScreen,
    "paused": PauseScreen,
    "results": ResultScreen,
}


def screen_for(app: "App", state: str, argument: str) -> Screen:
    if state == "graph":
        from game.app.workshop.graph import WaveGraphScreen

        return WaveGraphScreen(app, argument)
    return _MENUS[state](app)
