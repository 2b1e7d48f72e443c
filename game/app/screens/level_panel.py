"""The panel under the map: the chosen level, the ways to play it, and the button that starts it."""

import random
from dataclasses import dataclass

from game.app.navigator import Navigator
from game.app.screens.level_facts import LevelFacts
from game.app.screens.level_thumbnails import draw_thumbnail
from game.app.screens.menu import CHOSEN, draw_figure, draw_stars, icon
from game.app.settings import Preferences
from game.app.wording import for_the_player, lives, stars
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.sim.queries.score import most_stars, on_difficulty
from game.sim.setup import Setup
from game.sim.state.ledger import lives_for
from game.view.art import Art
from game.widgets import (
    Box,
    Fact,
    Tip,
    Ui,
    button,
    card,
    choice,
    glyph,
    scroll_list,
    text_field,
    theme,
)

_SEED_DIGITS = 9
_MODE_ROW = 47
_MOST_TABS = 4
_FINE = theme.NOTE._replace(size=12)
_OLD_SCORE = "Release 1.0.0 counted the score in another way, so that best is kept apart."


@dataclass(eq=False)
class LevelPanel:
    """Shows one level, and keeps the player's choices for the next match."""

    navigator: Navigator
    art: Art
    config: LoadedConfig
    saves: SaveService
    preferences: Preferences

    def __post_init__(self) -> None:
        self._endless = False
        self._seed = _fresh_seed()
        self.choose(self.saves.suggested_level(self.config.content))

    @property
    def difficulty(self) -> str:
        """The key of the difficulty that is chosen."""
        return self.preferences.settings.difficulty_in(self.config.content.rules)

    def choose(self, level: str) -> None:
        """Turns to a level, as the config in force has it, with none of its challenges chosen."""
        self.level = level
        self._challenge: str | None = None
        self._facts = LevelFacts(self.art, self.config.content, level)

    def follow_config(self) -> None:
        """Reads the level again from the config in force, and drops a choice that it lacks."""
        content, challenge = self.config.content, self._challenge
        kept = self.level in content.levels
        self.choose(self.level if kept else self.saves.suggested_level(content))
        if kept and challenge in content.levels[self.level].challenges:
            self._challenge = challenge

    def setup(self) -> Setup:
        """The match that Start would open, before the player's upgrades are added."""
        mode = Setup(self.level, int(self._seed or 1), self.difficulty, campaign=True)
        return mode._replace(endless=self._endless, challenge=self._challenge)

    def start(self, ui: Ui) -> None:
        if locked := self._why_locked(self._challenge):
            ui.refuse(locked)
        else:
            self.navigator.start(self.saves.progress.equip(self.config.content, self.setup()))

    def _why_locked(self, challenge: str | None) -> str:
        content = self.config.content
        if challenge is not None and not self.saves.progress.is_won(content, self.level):
            return f"Win {content.levels[self.level].name} first."
        return self.saves.why_locked(content, self.level)

    def draw(self, ui: Ui, room: Box) -> None:
        content, width = self.config.content, room.w
        left, room = room.cut_left(width * 0.215, gap=16)
        terms, room = room.cut_right(width * 0.21, gap=12)
        modes, facts = room.cut_right(width * 0.255, gap=14)
        tools, picture = left.cut_bottom(30, gap=8)
        draw_thumbnail(ui, self.art, picture, self.level, content.levels[self.level])
        self._facts.draw(ui, facts)
        self._modes(ui, modes)
        start, terms = terms.cut_bottom(54, gap=8)
        difficulties, records = terms.cut_top(56, gap=8)
        self._difficulties(ui, difficulties)
        self._records(ui, records)
        self._start_button(ui, start)
        self._tools(ui, tools)

    def _tools(self, ui: Ui, row: Box) -> None:
        """Offers the workshop's ways into the level."""
        edit, row = row.cut_right(row.w * 0.22, gap=4)
        sandbox, graph = row.cut_left(row.w * 0.43, gap=4)
        hint = "Free building, any wave and any slime. It earns no stars."
        if button(ui, sandbox, "Sandbox", tip=hint):
            self.navigator.start(
                Setup(self.level, self.setup().seed, self.difficulty, sandbox=True)
            )
        if button(ui, graph, "Wave graph", tip="How the waves grow."):
            self.navigator.act("graph", self.level)
        if button(ui, edit, "Edit", tip="Change its map and its waves, in a mod of your own."):
            self.navigator.act("editor", self.level)

    def _modes(self, ui: Ui, box: Box) -> None:
        """Lists the ways to play: the level itself, each of its challenges, and endless."""
        keys = [None, *self.config.content.levels[self.level].challenges]
        box = box._replace(h=box.h + 4)
        with scroll_list(ui, "modes", box, len(keys) + 1, _MODE_ROW) as rows:
            for index, row in rows:
                row = row.cut_bottom(4)[1]
                if index == len(keys):
                    self._endless_row(ui, row)
                elif (key := keys[index]) is not None:
                    self._challenge_row(ui, row, key)
                else:
                    self._level_row(ui, row)

    def _level_row(self, ui: Ui, row: Box) -> None:
        content = self.config.content
        shares, start = sorted(content.rules.stars), content.levels[self.level].lives
        # The fewest lives come last, and so stand for a number of stars that several earn.
        needs = {
            on_difficulty(content.rules, self.difficulty, count): lives_for(share, start)
            for count, share in reversed(list(enumerate(shares, start=1)))
        }
        facts = [
            Fact(stars(count), f"keep {need:,} of {lives(start)}" if need > 1 else "any victory")
            for count, need in needs.items()
        ]
        tip = Tip("Campaign", "The more lives you keep, the more stars you earn.", facts)
        mark = self._mode(
            ui, row, "mode:campaign", tip, "Keep lives to earn stars.", None, width=74
        )
        earned = self.saves.progress.best(self.level, content=content).stars
        draw_stars(ui, self.art, mark.inset(0, 9), earned, max(earned, len(shares)))

    def _challenge_row(self, ui: Ui, row: Box, key: str) -> None:
        content = self.config.content
        challenge, locked = content.levels[self.level].challenges[key], self._why_locked(key)
        won = key in self.saves.progress.challenges_won(content, self.level)
        prize = Fact("Challenge", "won" if won else "earns a star, on any difficulty")
        tip = Tip(challenge.name, for_the_player(challenge.blurb), [prize], warning=locked)
        mark = self._mode(ui, row, f"challenge:{key}", tip, tip.text, key)
        name = "medal" if won else "lock" if locked else "medal_empty"
        ui.picture(mark.inset(4 if name == "lock" else 0), icon(self.art, name))

    def _endless_row(self, ui: Ui, row: Box) -> None:
        tip = Tip("Endless", "The waves never stop. The same seed brings the same waves.")
        left, seed = row.cut_left(row.w - 128, gap=6) if self._endless else (row, None)
        note = "With this seed:" if seed else "The waves never stop."
        self._mode(ui, left, "mode:endless", tip, note, None, endless=True, width=0)
        if seed:
            self._seed_field(ui, seed.inset(0, 5))

    def _mode(
        self,
        ui: Ui,
        row: Box,
        id: str,
        tip: Tip,
        note: str,
        challenge: str | None,
        *,
        endless: bool = False,
        width: float = 28,
    ) -> Box:
        """Draws one way to play, and gives the room at its right for what it has earned."""
        chosen = (challenge, endless) == (self._challenge, self._endless)
        color = CHOSEN if chosen else theme.RAISED
        if card(ui, id, row, label=tip.title, selected=chosen, color=color, tip=tip).clicked:
            self._challenge, self._endless = challenge, endless
        dot, words = row.inset(8, 0).cut_left(18, gap=7)
        dot = dot.centered(18, 18)
        ui.panel(dot, theme.TP if chosen else theme.INK, 9, border=None if chosen else theme.LINE)
        if chosen:
            ui.picture(dot.inset(2), glyph("check", theme.INK))
        mark, words = words.cut_right(width, gap=4)
        name, below = words.inset(0, 4).cut_top(19)
        ui.text(name, tip.title, theme.LABEL._replace(size=15))
        ui.text(below, note, _FINE, may_cut=True)
        return mark

    def _difficulties(self, ui: Ui, box: Box) -> None:
        rules = self.config.content.rules
        keys, picked = list(rules.difficulties), self.difficulty
        if len(keys) > _MOST_TABS:
            names = [f"{rules.difficulties[k].name}, {stars(most_stars(rules, k))}" for k in keys]
            picked = keys[choice(ui, "difficulty", box, names, keys.index(picked))]
        else:
            for index, place in enumerate(box.columns(len(keys), gap=6)):
                if self._difficulty(ui, place, index, keys[index]):
                    picked = keys[index]
        if picked != self.difficulty:
            self.preferences.change(difficulty=picked)

    def _difficulty(self, ui: Ui, box: Box, index: int, key: str) -> bool:
        rules = self.config.content.rules
        each, most, chosen = rules.difficulties[key], most_stars(rules, key), key == self.difficulty
        facts = [Fact("Earns up to", stars(most)), Fact("Score", f"×{each.score:g}")]
        response = card(
            ui,
            f"difficulty:{index}",
            box,
            label=each.name,
            color=CHOSEN if chosen else theme.RAISED,
            selected=chosen,
            tip=Tip(each.name, for_the_player(each.blurb), facts),
        )
        name, worth = box.inset(5, 7).cut_top(22, gap=2)
        ui.text(name, each.name, theme.LABEL, theme.TP if chosen else theme.TEXT, "center")
        draw_stars(ui, self.art, worth, most, most)
        return response.clicked

    def _records(self, ui: Ui, box: Box) -> None:
        content = self.config.content
        note = self._why_locked(self._challenge)
        if self._challenge is not None and not note:
            note = for_the_player(content.levels[self.level].challenges[self._challenge].blurb)
        if note or self._challenge is not None:
            ui.panel(box, theme.INK, 10)
            height = min(box.h - 6, ui.paragraph_height(note, box.w - 16, theme.SMALL))
            words = box.centered(box.w - 16, height)
            ui.paragraph(words, note, theme.SMALL, align="center", may_cut=True)
            return
        best = self.saves.progress.best(self.level, self.difficulty, content)
        if best.old_score and not self._endless:
            box, old = box.columns(2, gap=6)
            draw_figure(ui, old, "Best in 1.0.0", f"{best.old_score:,}", theme.DIM)
            ui.interact("old score", old, tip=_OLD_SCORE, focusable=False)
        feat, record = (
            ("Best wave", best.endless_wave) if self._endless else ("Best score", best.score)
        )
        draw_figure(ui, box, feat, f"{record:,}" if record else "–", theme.TP)

    def _start_button(self, ui: Ui, box: Box) -> None:
        locked = self._why_locked(self._challenge)
        label, mark = ("Locked", "lock") if locked else ("Start", "play")
        large = theme.HEADING._replace(size=24)
        if button(
            ui, box, label, id="start", color=theme.GOOD, icon=mark, style=large, disabled=locked
        ):
            self.start(ui)

    def _seed_field(self, ui: Ui, box: Box) -> None:
        dice, field = box.cut_left(30, gap=4)
        typed = text_field(ui, "seed", field, self._seed, hint="Seed", longest=_SEED_DIGITS)
        self._seed = "".join(mark for mark in typed if mark in "0123456789")
        if button(ui, dice, id="new seed", icon="again", tip="Another seed"):
            self._seed = _fresh_seed()


def _fresh_seed() -> str:
    return str(random.randrange(1, 100_000))
