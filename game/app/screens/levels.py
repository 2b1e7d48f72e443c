"""Level select: every map on the left, and the chosen one's terms on the right."""

import math
import random
from dataclasses import dataclass
from functools import partial

from game.app.screens.level_thumbnails import draw_thumbnail
from game.app.screens.menu import Menu, sheet
from game.app.settings import Preferences
from game.content.definitions.levels import Level
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.sim.queries.waves import debuts
from game.sim.setup import Setup
from game.widgets import (
    Box,
    Fact,
    Stack,
    Tip,
    Ui,
    button,
    card,
    first_few,
    scroll_list,
    tabs,
    text_field,
    theme,
    toggle,
)

_ACROSS = 3
_GAP = 12
_SIDE = 370
_SEED_DIGITS = 9


@dataclass(eq=False)
class LevelScreen(Menu):
    """The list of levels, from which a match, a sandbox or the wave graph is opened."""

    config: LoadedConfig
    saves: SaveService
    preferences: Preferences

    def __post_init__(self) -> None:
        self.level = self.saves.suggested_level(self.config.content)
        self.endless = False
        self.seed = _fresh_seed()
        self._debuts: tuple[object, dict[str, int]] = (None, {})

    @property
    def difficulty(self) -> str:
        """The key of the difficulty that is chosen."""
        return self.preferences.settings.difficulty_in(self.config.content.rules)

    def draw(self, ui: Ui) -> None:
        levels = self.config.content.levels
        if self.level not in levels:
            self.level = next(iter(levels))
        with self.page(ui, "Choose a level") as (top, body):
            self._star_count(ui, top)
            side, maps = body.cut_right(_SIDE, gap=16)
            self._maps(ui, maps, list(levels))
            self._level_details(ui, sheet(ui, side.cut_bottom(4)[1]), levels[self.level])

    def _star_count(self, ui: Ui, top: Box) -> None:
        content = self.config.content
        if (mod := self.saves.progress.mod_of(content, self._setup())) is not None:
            note = f"This level is changed, so its stars are kept apart, under “{mod}”."
            ui.text(top.cut_right(130, gap=12)[1], note, theme.NOTE, align="right", may_cut=True)
        earned = self.saves.progress.total_stars(content)
        pill = top.cut_right(130)[0].inset(0, 2)
        ui.panel(pill, theme.PANEL, 20, border=theme.RAISED)
        star, words = pill.inset(12, 6).cut_left(28, gap=4)
        ui.picture(star, self.icon("star"))
        most = len(content.levels) * len(content.rules.stars)
        ui.text(words, f"{earned} / {most}", theme.LABEL, theme.TP, "center")

    def _maps(self, ui: Ui, box: Box, keys: list[str]) -> None:
        down = math.ceil(len(keys) / _ACROSS)
        box = box._replace(h=box.h + _GAP)
        height = box.h / (3 if down <= 3 else 3.3)
        with scroll_list(
            ui, "maps", box, down, height, reveal=keys.index(self.level) // _ACROSS
        ) as rows:
            for row, line in rows:
                places = line.cut_bottom(_GAP)[1].columns(_ACROSS, _GAP)
                for key, place in zip(keys[row * _ACROSS :], places, strict=False):
                    self._map_card(ui, place, key)

    def _map_card(self, ui: Ui, box: Box, key: str) -> None:
        content = self.config.content
        level, chosen = content.levels[key], key == self.level
        response = card(
            ui, f"level:{key}", box, selected=chosen, radius=14, border=theme.LINE, default=chosen
        )
        if response.clicked and chosen:
            self._start(ui)
        elif response.clicked:
            self.level = key
        foot, picture = box.inset(6).cut_bottom(30, gap=2)
        draw_thumbnail(ui, self.art, picture, key, level)
        locked = self.saves.why_locked(content, key)
        if locked:
            ui.panel(picture, theme.faded(theme.INK, 0.45), 9)
            ui.picture(picture.centered(46, 46), self.icon("lock"))
        mark = "Extra" if level.order is None else str(content.campaign().index(key) + 1)
        badge = Box(
            picture.x + 6, picture.y + 6, max(26, ui.text_width(mark, theme.LABEL) + 16), 26
        )
        ui.panel(badge, theme.TP if chosen else theme.INK, 13)
        ui.text(badge, mark, theme.LABEL, theme.INK if chosen else theme.TEXT, "center")
        stars, name = foot.inset(6, 3).cut_right(72, gap=4)
        ui.text(name, level.name, theme.LABEL, theme.DIM if locked else theme.TEXT)
        earned = self.saves.progress.best(key, content=content).stars
        self.stars(ui, stars, earned, len(content.rules.stars))

    def _level_details(self, ui: Ui, room: Box, level: Level) -> None:
        controls, room = room.cut_bottom(196, gap=8)
        stack = Stack(room, gap=6)
        ui.text(stack.take(36), level.name, theme.TITLE)
        ui.paragraph(stack.take(42), level.blurb, color=theme.DIM, may_cut=True)
        waves = len(self.config.content.waves_of(self.level).waves)
        best = self.saves.progress.best(self.level, self.difficulty, self.config.content)
        feat, record = (
            ("Best wave", best.endless_wave) if self.endless else ("Best score", best.score)
        )
        figures = {
            "Waves": "No end" if self.endless else f"{waves:,}",
            "Lives": f"{level.lives:,}",
            feat: f"{record:,}" if record else "–",
        }
        for place, label in zip(stack.take(56).columns(3, gap=6), figures, strict=True):
            self.figure(ui, place, label, figures[label], theme.TP if label == feat else theme.TEXT)
        ui.text(stack.take(22), "WHO IS COMING", theme.CAPTION)
        self._enemy_grid(ui, stack.rest)
        self._controls(ui, Stack(controls, gap=8))

    def _enemy_grid(self, ui: Ui, box: Box) -> None:
        content = self.config.content
        file = content.waves_of(self.level)
        if self._debuts[0] is not file:
            self._debuts = file, debuts(file)
        kinds = self._debuts[1]
        across = next((n for n in (4, 5, 6, 7) if n * (box.h // (box.w / n)) >= len(kinds)), 8)
        side = box.w / across
        down = int(box.h // side)
        places = box._replace(h=down * side).grid(across, down, gap=4)
        shown, more = first_few(list(kinds), len(places))
        if more and places:
            ui.text(places[-1], f"+{more}", theme.LABEL, theme.DIM, "center")
        for key, place in zip(shown, places, strict=False):
            enemy = content.enemies[key]
            tip = Tip(enemy.name, enemy.blurb, [Fact("First comes in", f"wave {kinds[key]}")])
            ui.interact(f"coming:{key}", place, tip=tip, focusable=False)
            ui.panel(place, theme.mix(theme.PANEL, theme.BAD if enemy.boss else theme.LINE, 0.3))
            ui.picture(place.inset(2), partial(self.art.enemy, enemy.art or key))

    def _controls(self, ui: Ui, stack: Stack) -> None:
        difficulties = self.config.content.rules.difficulties
        keys, names = list(difficulties), [each.name for each in difficulties.values()]
        tips = [Tip(each.name, each.blurb) for each in difficulties.values()]
        chosen = keys[
            tabs(ui, "difficulty", stack.take(36), names, keys.index(self.difficulty), tips=tips)
        ]
        if chosen != self.difficulty:
            self.preferences.change(difficulty=chosen)
        switch, seed = stack.take(36).cut_left(140, gap=10)
        hint = "The waves never stop. The same seed brings the same waves."
        self.endless = toggle(ui, switch, "Endless", self.endless, tip=hint)
        if self.endless:
            self._seed_field(ui, seed.inset(0, 2))
        locked = self.saves.why_locked(self.config.content, self.level)
        label, icon = ("Locked", "lock") if locked else ("Start", "play")
        large = theme.HEADING._replace(size=24)
        if button(
            ui,
            stack.take(58),
            label,
            id="start",
            color=theme.GOOD,
            icon=icon,
            style=large,
            disabled=locked,
        ):
            self._start(ui)
        sandbox, graph = stack.take(40).columns(2, gap=8)
        hint = "Free building, any wave and any slime. It earns no stars."
        if button(ui, sandbox, "Sandbox", icon=self.icon("wave"), tip=hint):
            self.navigator.start(self._setup()._replace(endless=False, sandbox=True))
        if button(ui, graph, "Wave graph", icon=self.icon("chart"), tip="How the waves grow."):
            self.navigator.act("graph", self.level)

    def _seed_field(self, ui: Ui, box: Box) -> None:
        label, box = box.cut_left(40)
        dice, field = box.cut_left(32, gap=6)
        ui.text(label, "Seed", theme.NOTE)
        typed = text_field(ui, "seed", field, self.seed, hint="1", longest=_SEED_DIGITS)
        self.seed = "".join(mark for mark in typed if mark in "0123456789")
        if button(ui, dice, id="new seed", icon="again", tip="Another seed"):
            self.seed = _fresh_seed()

    def _setup(self) -> Setup:
        seed = int(self.seed or 1)
        return Setup(self.level, seed, self.difficulty, endless=self.endless)

    def _start(self, ui: Ui) -> None:
        if locked := self.saves.why_locked(self.config.content, self.level):
            ui.refuse(locked)
        else:
            self.navigator.start(self._setup())


def _fresh_seed() -> str:
    return str(random.randrange(1, 100_000))
