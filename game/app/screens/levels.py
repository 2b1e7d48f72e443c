"""The campaign's map, with the chosen level's terms under it."""

import math
from dataclasses import dataclass

from game.app.navigator import NEW_LEVEL
from game.app.screens.level_panel import LevelPanel
from game.app.screens.menu import Menu, draw_star_count
from game.app.screens.upgrades import can_spend
from game.app.screens.world_map.map_view import MapView
from game.app.settings import Preferences
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.recording.progress import stars_to_earn
from game.widgets import Box, Ui, button, theme

_PANEL = 212
_WIDEST_PANEL = 1400


@dataclass(eq=False)
class LevelScreen(Menu):
    """The map of the levels, from which a match, a sandbox or the wave graph is opened."""

    config: LoadedConfig
    saves: SaveService
    preferences: Preferences

    def __post_init__(self) -> None:
        self.panel = LevelPanel(self.navigator, self.art, self.config, self.saves, self.preferences)
        self._map: MapView | None = None

    def take_argument(self, argument: str) -> None:
        """Turns to the level of that key, if there is one, and looks at the progress afresh."""
        if argument in self.config.content.levels:
            self.panel.choose(argument)
        self._map = None

    def _current_map(self) -> MapView:
        content, progress = self.config.content, self.saves.progress
        if self._map and self._map.content is content:
            return self._map
        self.panel.follow_config()
        self._map = MapView(content, self.saves, self.art, self.panel.level)
        self._stars = f"{progress.total_stars(content)} / {stars_to_earn(content)}"
        self._to_spend = progress.free_stars(content) if can_spend(content, progress) else 0
        return self._map

    def update(self, dt: float) -> None:
        """Leaves the demo waiting, since the map covers it."""

    def draw(self, ui: Ui) -> None:
        view = self._current_map()
        with ui.modal(shade=0):
            foot, sea = ui.screen.cut_bottom(_PANEL)
            pressed = view.draw(ui, sea, self.panel.level)
            if pressed == self.panel.level:
                self.panel.start(ui)
            elif pressed:
                self.panel.choose(pressed)
            ui.fill(foot, theme.PANEL)
            ui.fill(foot.cut_top(3)[0], theme.INK)
            room = foot.centered(min(foot.w, _WIDEST_PANEL), foot.h)
            self.panel.draw(ui, room.inset(16, 13).moved(0, 1))
            self._top_row(ui, sea.inset(16, 12).cut_top(44)[0], view)

    def _top_row(self, ui: Ui, row: Box, view: MapView) -> None:
        content = self.config.content
        back, row = row.cut_left(104, gap=12)
        pill, row = row.cut_right(128, gap=10)
        draw_star_count(ui, self.art, pill, self._stars)
        if content.upgrades:
            place, row = row.cut_right(236 if self._to_spend else 140, gap=10)
            self._offer_upgrades(ui, place)
        place, row = row.cut_right(156, gap=10)
        hint = "One level and two rules, the same for everyone today."
        if button(ui, place, "Daily match", icon=self.icon("calendar"), tip=hint):
            self.navigator.act("daily")
        place, row = row.cut_left(136, gap=12)
        if button(ui, place, "New level", icon="plus", tip="Draw a map, and time its waves."):
            self.navigator.act("editor", NEW_LEVEL)
        row = view.draw_pager(ui, row)
        if (mod := self.saves.progress.mod_of(content, self.panel.setup())) is not None:
            note = f"This level is changed, so its stars are kept apart, under “{mod}”."
            plate = row._replace(w=min(row.w, ui.text_width(note, theme.SMALL) + 24)).inset(0, 8)
            ui.panel(plate, theme.faded(theme.INK, 0.85), 8)
            ui.text(plate.inset(10, 0), note, theme.SMALL, may_cut=True)
            ui.interact("kept apart", plate, tip=note, focusable=False)
        self.back_button(ui, back)

    def _offer_upgrades(self, ui: Ui, box: Box) -> None:
        """The button glows, and counts the stars, while they would buy something."""
        label, color = "Upgrades", None
        if self._to_spend:
            label, color = f"Upgrades: {self._to_spend} to spend", theme.TP
            swell = 0.5 + round(ui.liveliness * (abs(math.sin(ui.time * 2.2)) - 0.5) * 8) / 8
            ui.panel(box.inset(-2 - 4 * swell), theme.faded(theme.TP, 0.35), 16)
        hint = "Stars buy upgrades that last. Moving them is free."
        if button(ui, box, label, id="upgrades", color=color, icon=self.icon("upgrade"), tip=hint):
            self.navigator.act("upgrades")
