"""The daily match: today's level, its two rules, and the player's best try."""

import datetime
from dataclasses import dataclass

from game.app.screens.level_facts import draw_exhibits, tower_exhibit
from game.app.screens.level_thumbnails import draw_thumbnail
from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.wording import for_the_player
from game.control.loaded_config import LoadedConfig
from game.recording.progress import Progress
from game.sim.match_rules import MatchLimits, special_rules
from game.sim.setup import daily_setup
from game.widgets import Box, Fact, Stack, Tip, Ui, button, glyph, theme

_WEEK = 7


def now() -> datetime.datetime:
    """The time by the player's own clock, whose date picks the daily match."""
    return datetime.datetime.now()


@dataclass(eq=False)
class DailyScreen(Menu):
    """Today's match. It turns to the next at midnight."""

    config: LoadedConfig
    progress: Progress

    def __post_init__(self) -> None:
        self._turn_to(now().date())

    def _turn_to(self, date: datetime.date) -> None:
        content = self._content = self.config.content
        self._date, self._setup = date, daily_setup(content, date)
        self._rules = special_rules(content, self._setup)
        towers = MatchLimits(content, self._setup).towers
        self._towers = [tower_exhibit(self.art, content, key) for key in towers]
        days = (date - datetime.timedelta(back) for back in reversed(range(_WEEK)))
        self._week = {day: self.progress.daily_best(content, day) for day in days}

    def draw(self, ui: Ui) -> None:
        time = now()
        if self._content is not self.config.content or time.date() != self._date:
            self._turn_to(time.date())
        with self.page(ui, "Daily match") as (top, body):
            left = 24 * 60 - time.hour * 60 - time.minute
            ui.text(
                top, f"The next comes in {left // 60} h {left % 60} min.", theme.NOTE, align="right"
            )
            room = sheet(ui, body.centered(min(body.w, 1000), min(body.h, 520))).inset(6, 6)
            place, terms = room.cut_left(room.w * 0.5, gap=24)
            self._draw_level(ui, place)
            self._draw_terms(ui, terms)

    def _draw_level(self, ui: Ui, box: Box) -> None:
        key = self._setup.level
        week, box = box.cut_bottom(66, gap=4)
        caption, box = box.cut_bottom(20, gap=8)
        towers, box = box.cut_bottom(38, gap=2)
        label, picture = box.cut_bottom(20, gap=10)
        draw_thumbnail(ui, self.art, picture, key, self._content.levels[key])
        ui.text(label, "YOU MAY BUILD", theme.CAPTION)
        draw_exhibits(ui, "offered", towers, self._towers)
        ui.text(caption, "YOUR WEEK", theme.CAPTION)
        for tile, (day, best) in zip(week.columns(_WEEK, gap=6), self._week.items(), strict=True):
            today = day == self._date
            ui.panel(tile, theme.INK, 10, border=theme.TP if today else None)
            name, mark = tile.inset(3, 6).cut_top(18, gap=2)
            ui.text(name, "Today" if today else f"{day:%a}", theme.CAPTION, align="center")
            facts = [Fact("Not played")]
            if best:
                ui.picture(mark, self.icon("medal" if best.won else "skull"))
                outcome = "Victory" if best.won else f"Overrun in wave {best.wave}"
                facts = [Fact(outcome, f"{best.score:,}")]
            else:
                ui.picture(mark.inset(8), glyph("minus", theme.LINE))
            ui.interact(f"day:{day}", tile, tip=Tip(_in_words(day), facts=facts), focusable=False)

    def _draw_terms(self, ui: Ui, box: Box) -> None:
        start, box = box.cut_bottom(58, gap=10)
        bests, box = box.cut_bottom(60, gap=6)
        stack = Stack(box, gap=8)
        date, name = stack.take(62).cut_top(22)
        ui.text(date, _in_words(self._date), theme.LABEL, theme.TP)
        ui.text(name, self._content.levels[self._setup.level].name, theme.TITLE._replace(size=34))
        for number, rule in enumerate(self._rules, start=1):
            frame = stack.take(88)
            ui.panel(frame, theme.RAISED, 12)
            badge, words = frame.inset(12, 9).cut_left(40, gap=12)
            ui.panel(badge.centered(40, 40), theme.XP, 20)
            ui.text(badge, str(number), theme.HEADING, theme.INK, "center")
            text = for_the_player(rule.blurb)
            height = min(words.h, 26 + ui.paragraph_height(text, words.w))
            title, blurb = words.centered(words.w, height).cut_top(26)
            ui.text(title, rule.name, theme.HEADING)
            ui.paragraph(blurb, text, may_cut=True)
        note = "Everyone gets this level, seed and set of upgrades today. Try as often as you like."
        ui.paragraph(stack.rest, note, theme.NOTE)
        best, (score, outcome) = self._week[self._date], bests.columns(2, gap=8)
        draw_figure(ui, score, "Today's best score", f"{best.score:,}" if best else "–", theme.TP)
        reached = "–" if not best else "Victory" if best.won else f"Wave {best.wave}"
        draw_figure(ui, outcome, "How far it got", reached)
        label, large = "Try again" if best else "Start", theme.HEADING._replace(size=24)
        if button(
            ui, start, label, id="start", color=theme.GOOD, icon="play", style=large, default=True
        ):
            self.navigator.start(self._setup)


def _in_words(day: datetime.date) -> str:
    return f"{day:%A}, {day.day} {day:%B}"
