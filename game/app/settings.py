"""What the player has chosen, and keeping it between runs."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pydantic import Field

from game.content.definitions.rules import Rules
from game.content.paths import settings_folder
from game.recording.migrations.settings import SETTINGS_MIGRATIONS
from game.recording.store import Store

INTERFACE_SCALES = (0.8, 0.9, 1.0, 1.1, 1.2)
_Volume = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    volume: _Volume = 0.8
    effects_volume: _Volume = 1.0
    music_volume: _Volume = 0.6
    interface_scale: Annotated[float, Field(ge=INTERFACE_SCALES[0], le=INTERFACE_SCALES[-1])] = 1.0
    full_screen: bool = False
    reduced_motion: bool = False
    reduced_flashing: bool = False
    auto_wave: bool = False
    pause_unfocused: bool = True
    tutorial: bool = True
    difficulty: str = "normal"
    keys: dict[str, str] = field(default_factory=dict)
    """Only the actions that are not on their usual keys."""

    def difficulty_in(self, rules: Rules) -> str:
        """The chosen one, unless it came from another config."""
        return self.difficulty if self.difficulty in rules.difficulties else Settings.difficulty


class Preferences:
    """Changes hold at once, and reach the disk with the next `write`."""

    def __init__(self) -> None:
        self.store = Store(settings_folder() / "settings.json", Settings, SETTINGS_MIGRATIONS)
        self.settings = self.store.value
        self._unwritten: dict[str, Any] = {}

    def change(self, changes: dict[str, Any]) -> None:
        self.settings = replace(self.settings, **changes)
        self._unwritten |= changes

    def write(self) -> None:
        changes, self._unwritten = self._unwritten, {}
        if changes:
            self.store.update(lambda stored: replace(stored, **changes))
