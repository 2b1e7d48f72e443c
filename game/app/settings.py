"""What the player has chosen, and keeping it between runs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from game.app.actions import ACTIONS
from game.app.key_bindings import KeyBindings
from game.app.placement import Placement
from game.content.definitions.rules import Rules
from game.content.paths import settings_folder
from game.recording.migrations.settings import SETTINGS_MIGRATIONS
from game.recording.store import Store

INTERFACE_SCALES = (0.8, 0.9, 1.0, 1.1, 1.2)
BoardResolution = Literal["auto", "full", "half"]
HALVED_FROM = 2160
"""In a window with this many rows, `auto` draws the board at half its resolution."""
_Volume = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    """All that the player can choose on the settings screen, as it is stored."""

    volume: _Volume = 0.8
    effects_volume: _Volume = 1.0
    music_volume: _Volume = 0.6
    interface_scale: Annotated[float, Field(ge=INTERFACE_SCALES[0], le=INTERFACE_SCALES[-1])] = 1.0
    full_screen: bool = False
    window: Placement | None = None
    """Where the window was left. The player chooses this by moving it."""
    board_resolution: BoardResolution = "auto"
    """Whether the board is drawn at the window's resolution or at half of it. The HUD never is."""
    reduced_motion: bool = False
    reduced_flashing: bool = False
    color_blind: bool = False
    auto_wave: bool = False
    pause_unfocused: bool = True
    tutorial: bool = True
    difficulty: str = "normal"
    slimes_met: tuple[str, ...] = ()
    """The kinds of enemy that were met before `Progress` kept the cards seen. They get no card."""
    keys: dict[str, str] = field(default_factory=dict)
    """The key of each action that is not on its usual one."""

    def board_grain(self, rows: int) -> int:
        """How many pixels of a window with so many rows, each way, show one of the board's."""
        large = self.board_resolution == "auto" and rows >= HALVED_FROM
        return 2 if large or self.board_resolution == "half" else 1

    def difficulty_in(self, rules: Rules) -> str:
        """The chosen difficulty, or the default one if these rules do not have it."""
        return self.difficulty if self.difficulty in rules.difficulties else Settings.difficulty


class Preferences:
    """The player's settings and key bindings. A change holds at once, and is stored by `write`.

    `on_change` is given each change, by the setting's name.
    """

    def __init__(self, on_change: Callable[[dict[str, Any]], None]) -> None:
        self.store = Store(settings_folder() / "settings.json", Settings, SETTINGS_MIGRATIONS)
        self.settings = self.store.value
        self.keys = KeyBindings(self.settings.keys)
        self._on_change = on_change
        self._written = self.settings

    def change(self, **changes: Any) -> None:
        """Gives new values to the settings that are named."""
        self.settings = replace(self.settings, **changes)
        self.keys.set_to(self.settings.keys)
        self._on_change(changes)

    def write(self) -> None:
        """Stores the changes made since the last call, on top of whatever the file now holds."""
        if self.settings is not self._written:
            self.store.update(partial(_with_changes, self._written, self.settings))
            self._written = self.settings

    def flush(self) -> None:
        """Stores every change, and tries again those that could not be written before."""
        self.write()
        self.store.flush()


def _with_changes(old: Settings, new: Settings, stored: Settings) -> Settings:
    """Applies the differences between `old` and `new` to `stored`, each key binding on its own."""
    changes = {name: value for name, value in vars(new).items() if value != getattr(old, name)}
    keys = KeyBindings(stored.keys)
    for name, action in ACTIONS.items():
        if (key := new.keys.get(name, action.key)) != old.keys.get(name, action.key):
            keys.bind(name, key)
    of_later_releases = {name: key for name, key in stored.keys.items() if name not in ACTIONS}
    return replace(replace(stored, **changes), keys=of_later_releases | keys.changed())
