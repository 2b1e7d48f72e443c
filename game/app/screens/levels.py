"""The campaign's map, with the chosen level's terms under it."""

from dataclasses import dataclass

from game.app.screens.level_panel import LevelPanel
from game.app.screens.menu import Menu
from game.app.screens.world_map.map_view import MapView
from game.app.settings import Preferences
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.widgets import Box, Ui, theme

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
        self._map = self._new_map()

    def _new_map(self) -> MapView:
        content = self.config.content
        if self.panel.level not in content.levels:
            self.panel.choose(self.saves.suggested_level(content))
        return MapView(content, self.saves, self.art, self.panel.level)

    def update(self, dt: float) -> None:
        """Leaves the demo waiting, since the map covers it."""

    def draw(self, ui: Ui) -> None:
        if self._map.content is not self.config.content:
            self._map = self._new_map()
        with ui.modal(shade=0):
            foot, sea = ui.screen.cut_bottom(_PANEL)
            pressed = self._map.draw(ui, sea, self.panel.level)
            if pressed == self.panel.level:
                self.panel.start(ui)
            elif pressed:
                self.panel.choose(pressed)
            ui.fill(foot, theme.PANEL)
            ui.fill(foot.cut_top(3)[0], theme.INK)
            room = foot.centered(min(foot.w, _WIDEST_PANEL), foot.h)
            self.panel.draw(ui, room.inset(16, 13).moved(0, 1))
            self._top_row(ui, sea.inset(16, 12).cut_top(44)[0])

    def _top_row(self, ui: Ui, row: Box) -> None:
        content = self.config.content
        back, row = row.cut_left(104, gap=12)
        pill, row = row.cut_right(124, gap=10)
        self._star_count(ui, pill.inset(0, 2))
        row = self._map.draw_pager(ui, row)
        if (mod := self.saves.progress.mod_of(content, self.panel.setup())) is not None:
            note = f"This level is changed, so its stars are kept apart, under “{mod}”."
            plate = row._replace(w=min(row.w, ui.text_width(note, theme.SMALL) + 24)).inset(0, 8)
            ui.panel(plate, theme.faded(theme.INK, 0.85), 8)
            ui.text(plate.inset(10, 0), note, theme.SMALL, may_cut=True)
        self.back_button(ui, back)

    def _star_count(self, ui: Ui, pill: Box) -> None:
        content = self.config.content
        ui.panel(pill, theme.PANEL, 20, border=theme.RAISED)
        star, words = pill.inset(12, 6).cut_left(28, gap=4)
        ui.picture(star, self.icon("star"))
        most = len(content.levels) * len(content.rules.stars)
        earned = self.saves.progress.total_stars(content)
        ui.text(words, f"{earned} / {most}", theme.LABEL, theme.TP, "center")
