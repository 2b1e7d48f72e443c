"""The end of a match: stars, figures, charts, and what to do next."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import pygame

from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.screens.result_charts import draw_damage, draw_losses, draw_push_kills
from game.app.wording import clock, coins, describe_mode, describe_setup, perk_points
from game.content.definitions.towers import FIRST_RANK
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.recording.errors import RecordingError
from game.recording.losses import lives_lost_by_wave
from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.state.ledger import Ledger, stars
from game.widgets import Box, Stack, Ui, button, choice, compact, theme

_STAR_SECONDS = 0.35


@dataclass(eq=False)
class ResultScreen(Menu):
    """The results of a finished match, with the ways to go on from it."""

    session: Session
    config: LoadedConfig
    saves: SaveService
    ui: Ui

    def __post_init__(self) -> None:
        self._match = match = self.session.match
        self._won = match.outcome == "won"
        self._stars = stars(match.content.rules, match.world.ledger) if self._won else 0
        reached = match.world.waves.current
        self._waves = [start.wave for start in self.session.wave_starts if start.wave <= reached]
        try:
            self._losses = lives_lost_by_wave(self.session)
        except RecordingError as error:
            self._losses = {reached: sum(match.world.ledger.leaks.values())}
            self.ui.toast(f"The chart cannot tell the waves apart: {error}.", "bad")
        self._retry = _last_fair_start(match.world.ledger, self._waves)
        self._age = 0.0

    def update(self, dt: float) -> None:
        landed = int(self._age / _STAR_SECONDS)
        self._age += dt
        if landed < int(self._age / _STAR_SECONDS) <= self._stars:
            self.ui.on_cue("coin")

    def draw(self, ui: Ui) -> None:
        ui.backdrop(self.backdrop.draw)
        with ui.modal(shade=0.82):
            frame = ui.screen.centered(min(1000, ui.screen.w - 32), min(668, ui.screen.h - 24))
            room = sheet(ui, frame).inset(6, 2)
            buttons, room = room.cut_bottom(50, gap=14)
            stack = Stack(room, gap=12)
            self._headline(ui, stack.take(116))
            self._figures(ui, stack.take(60))
            damage, leaks = stack.rest.cut_left(room.w * 0.56, gap=10)
            ui.panel(damage, theme.INK, 12)
            draw_damage(ui, damage.inset(14, 10), self._match.world, self.art)
            if self._match.content.rules.throwing:
                kills, leaks = leaks.cut_top(92, gap=10)
                ui.panel(kills, theme.INK, 12)
                draw_push_kills(ui, kills.inset(14, 8), self._match.world.ledger)
            ui.panel(leaks, theme.INK, 12)
            draw_losses(ui, leaks.inset(14, 10), self._losses, self.art)
            self._buttons(ui, buttons)
            close = Box(frame.right - 44, frame.y + 12, 32, 32)
            look = button(ui, close, id="look", icon="close", tip="Look at the board", hotkey="Esc")
            if look or ui.take_key(pygame.K_ESCAPE):
                self.navigator.act("back")

    def _headline(self, ui: Ui, box: Box) -> None:
        match = self._match
        emblem, words = box.centered(800, box.h).cut_left(270, gap=30)
        if self._won:
            self._draw_stars(ui, emblem)
            word, color = "Victory!", theme.GOOD
        else:
            self._draw_hopping_slimes(ui, emblem)
            wave = match.world.waves.current
            word, color = (
                (f"Wave {wave}", theme.TP)
                if match.setup.endless
                else (f"Overrun in wave {wave}", theme.BAD)
            )
        stack = Stack(words)
        ui.text(stack.take(64), word, theme.BANNER._replace(size=54), color)
        self._draw_terms(ui, stack.take(26))
        ui.text(stack.take(24), self._news(), theme.BODY, theme.TP, may_cut=True)

    def _draw_terms(self, ui: Ui, row: Box) -> None:
        """Names the level, the difficulty, the mode and the seed. Only the names may be cut."""
        match = self._match
        where, mode = describe_setup(match.content, match.setup), f"· {describe_mode(match.setup)}"
        most = row.w - ui.text_width(mode, theme.LABEL) - 6
        left, right = row.cut_left(min(most, ui.text_width(where, theme.LABEL) + 1), gap=4)
        ui.text(left, where, theme.LABEL, may_cut=True)
        ui.text(right, mode, theme.LABEL)

    def _draw_stars(self, ui: Ui, box: Box) -> None:
        places = box.columns(max(1, len(self._match.content.rules.stars)))
        for number, place in enumerate(places):
            arc = math.sin(math.pi * (number + 0.5) / len(places))
            place = place.centered(place.w, place.w).inset(8 - 14 * arc).moved(0, 16 - 22 * arc)
            ui.picture(place.inset(8), self.icon("star_empty"))
            flight = 1 if ui.reduced_motion else min(1, self._age / _STAR_SECONDS - number)
            if number < self._stars and flight > 0:
                swell = flight + 0.5 * math.sin(flight * math.pi)
                ui.picture(place.centered(place.w * swell, place.h * swell), self.icon("star"))

    def _draw_hopping_slimes(self, ui: Ui, box: Box) -> None:
        for number, (place, slime) in enumerate(
            zip(box.columns(3), ("zip", "blob", "drip"), strict=True)
        ):
            hop = 0 if ui.reduced_motion else abs(math.sin(ui.time * 4 + number)) * 10
            body = place.inset(-16 if slime == "blob" else 0, 0).moved(0, 10 - hop)
            ui.picture(body, partial(self.art.enemy, slime))

    def _news(self) -> str:
        award, levels = self.saves.award, self.config.content.levels
        why_no_stars = self.session.standing.why_no_stars
        if award is None:
            return why_no_stars
        if not (self._won or self._match.setup.endless) and why_no_stars:
            return self._advice()  # A defeat earns no stars anyway.
        news = [why_no_stars] * bool(why_no_stars)
        news += [f"{levels[key].name} is open!" for key in award.unlocked if key in levels]
        if not why_no_stars:
            news += ["A new best score!"] * award.new_score
            news += ["Your furthest yet!"] * award.new_wave
        return "  ".join(news) or ("" if self._won else self._advice())

    def _advice(self) -> str:
        ledger, towers = self._match.world.ledger, self._match.content.towers.values()
        dearest = max((tower.rank(FIRST_RANK).cost for tower in towers), default=math.inf)
        unspent = [coins(ledger.tp)] * (ledger.tp >= dearest)
        unspent += [perk_points(ledger.sp)] * (ledger.sp > 1)
        if unspent:
            return f"You had {' and '.join(unspent)} to spend. Try again!"
        return "Go back a wave or two, and build anew."

    def _figures(self, ui: Ui, box: Box) -> None:
        world = self._match.world
        ledger, last = world.ledger, world.last_wave
        figures = [
            ("Score", f"{ledger.score:,}", theme.TP),
            (
                "Waves cleared",
                f"{world.waves.cleared:,}" + (f" / {last:,}" if last else ""),
                theme.TEXT,
            ),
            ("Lives", f"{compact(ledger.lives)} / {compact(ledger.starting_lives)}", theme.BAD),
            ("Slimes popped", f"{ledger.killed:,}", theme.GOOD),
            ("Level reached", str(ledger.level), theme.XP),
            ("Time", clock(self._match.ticks), theme.TEXT),
        ]
        for place, figure in zip(box.columns(len(figures), gap=8), figures, strict=True):
            draw_figure(ui, place, *figure)

    def _buttons(self, ui: Ui, row: Box) -> None:
        onward, others = row.cut_right(350, gap=24)
        levels, replay, again = others.columns(3, gap=10)
        if button(ui, levels, "Levels", icon=self.icon("flag")):
            self.navigator.act("leave", "levels")
        if button(ui, replay, "Watch the replay", icon=self.icon("play")):
            self.navigator.play(Session.watch(self.session.snapshot()))
        if button(ui, again, "Play again", icon=self.icon("restart")):
            self.navigator.act("restart")
        if self._won:
            self._offer_more(ui, onward)
        elif self._waves:
            self._offer_retry(ui, onward)

    def _offer_more(self, ui: Ui, box: Box) -> None:
        setup = self._match.setup
        levels = self.config.content.campaign()
        later = levels[levels.index(setup.level) + 1 :] if setup.level in levels else []
        label = "Next level" if later else "Play it endless"
        locked = self.saves.why_locked(self.config.content, later[0]) if later else ""
        if button(
            ui,
            box,
            label,
            color=theme.GOOD,
            icon="play",
            style=theme.HEADING,
            disabled=locked,
            default=True,
        ):
            level = later[0] if later else setup.level
            self.navigator.start(Setup(level, setup.seed, setup.difficulty, endless=not later))

    def _offer_retry(self, ui: Ui, box: Box) -> None:
        retry, wave = box.columns(2, gap=10)
        labels = [f"From wave {number}" for number in self._waves]
        self._retry = choice(ui, "retry wave", wave.inset(0, 4), labels, self._retry)
        tip = "Go back to the start of that wave, with the towers and coins that you had then."
        if button(
            ui,
            retry,
            "Retry",
            color=theme.TP,
            icon="again",
            style=theme.HEADING,
            tip=tip,
            default=True,
        ):
            self.session.retry(self._waves[self._retry])
            self.navigator.play(self.session, paused=True)


def _last_fair_start(ledger: Ledger, waves: list[int]) -> int:
    """The index of the wave that cost half the lives. A retry from any later one is hopeless."""
    lost = list(accumulate(ledger.leaks.get(wave, 0) for wave in waves))
    return min(bisect_right(lost, ledger.starting_lives / 2), len(waves) - 1)
