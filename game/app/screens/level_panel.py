"""The panel under the map: the chosen level, the ways to play it, and the button that starts it."""

import random
from dataclasses import dataclass

from game.app.navigator import Navigator
from game.app.screens.level_facts import draw_level_facts
from game.app.screens.level_thumbnails import draw_thumbnail
from game.app.screens.menu import draw_figure
from game.app.settings import Preferences
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.sim.setup import Setup
from game.view.art import Art
from game.widgets import Box, Tip, Ui, button, tabs, text_field, theme, toggle

_SEED_DIGITS = 9


@dataclass(eq=False)
class LevelPanel:
    """Shows one level, and keeps the player's choices for the next match."""

    navigator: Navigator
    art: Art
    config: LoadedConfig
    saves: SaveService
    preferences: Preferences

    def __post_init__(self) -> None:
        self.level = self.saves.suggested_level(self.config.content)
        self._endless = False
        self._seed = _fresh_seed()

    @property
    def difficulty(self) -> str:
        """The key of the difficulty that is chosen."""
        return self.preferences.settings.difficulty_in(self.config.content.rules)

    def choose(self, level: str) -> None:
        self.level = level

    def setup(self) -> Setup:
        """The match that Start would open."""
        return Setup(self.level, int(self._seed or 1), self.difficulty, endless=self._endless)

    def start(self, ui: Ui) -> None:
        if locked := self.saves.why_locked(self.config.content, self.level):
            ui.refuse(locked)
        else:
            self.navigator.start(self.setup())

    def draw(self, ui: Ui, room: Box) -> None:
        content, width = self.config.content, room.w
        left, room = room.cut_left(width * 0.215, gap=16)
        terms, room = room.cut_right(width * 0.215, gap=14)
        modes, facts = room.cut_right(width * 0.235, gap=14)
        tools, picture = left.cut_bottom(30, gap=8)
        draw_thumbnail(ui, self.art, picture, self.level, content.levels[self.level])
        draw_level_facts(ui, self.art, facts, content, self.level)
        self._modes(ui, modes)
        self._terms(ui, terms)
        self._tools(ui, tools)

    def _tools(self, ui: Ui, row: Box) -> None:
        """Offers the workshop's ways into the level, in a row that has room for three."""
        sandbox, graph = row.columns(2, gap=6)
        hint = "Free building, any wave and any slime. It earns no stars."
        if button(ui, sandbox, "Sandbox", tip=hint):
            self.navigator.start(
                Setup(self.level, self.setup().seed, self.difficulty, sandbox=True)
            )
        if button(ui, graph, "Wave graph", tip="How the waves grow."):
            self.navigator.act("graph", self.level)

    def _modes(self, ui: Ui, box: Box) -> None:
        switch, seed = box.cut_bottom(40)[0].cut_left(130, gap=6)
        hint = "The waves never stop. The same seed brings the same waves."
        self._endless = toggle(ui, switch, "Endless", self._endless, tip=hint)
        if self._endless:
            self._seed_field(ui, seed.inset(0, 4))

    def _terms(self, ui: Ui, box: Box) -> None:
        content = self.config.content
        start, box = box.cut_bottom(54, gap=8)
        choices, records = box.cut_top(52, gap=8)
        difficulties = content.rules.difficulties
        keys, names = list(difficulties), [each.name for each in difficulties.values()]
        tips = [Tip(each.name, each.blurb) for each in difficulties.values()]
        chosen = keys[
            tabs(ui, "difficulty", choices, names, keys.index(self.difficulty), tips=tips)
        ]
        if chosen != self.difficulty:
            self.preferences.change(difficulty=chosen)
        best = self.saves.progress.best(self.level, self.difficulty, content)
        feat, record = (
            ("Best wave", best.endless_wave) if self._endless else ("Best score", best.score)
        )
        draw_figure(ui, records, feat, f"{record:,}" if record else "–", theme.TP)
        locked = self.saves.why_locked(content, self.level)
        label, mark = ("Locked", "lock") if locked else ("Start", "play")
        large = theme.HEADING._replace(size=24)
        if button(
            ui, start, label, id="start", color=theme.GOOD, icon=mark, style=large, disabled=locked
        ):
            self.start(ui)

    def _seed_field(self, ui: Ui, box: Box) -> None:
        dice, field = box.cut_left(32, gap=6)
        typed = text_field(ui, "seed", field, self._seed, hint="Seed", longest=_SEED_DIGITS)
        self._seed = "".join(mark for mark in typed if mark in "0123456789")
        if button(ui, dice, id="new seed", icon="again", tip="Another seed"):
            self._seed = _fresh_seed()


def _fresh_seed() -> str:
    return str(random.randrange(1, 100_000))
