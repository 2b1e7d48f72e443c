"""The end of a match: what it earned, what it can teach, and what to do next."""

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

import pygame

from game.app.portraits import enemy_portrait
from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.screens.result_charts import draw_damage, draw_losses, draw_push_kills
from game.app.screens.result_leaks import LeakReport
from game.app.screens.result_rewards import OpenedLevel
from game.app.screens.result_score import draw_advice, draw_score, ways_to_do_better
from game.app.screens.upgrades import can_spend
from game.app.wording import (
    applicable,
    clock,
    coins,
    describe_mode,
    describe_setup,
    perk_points,
    stars,
)
from game.content.definitions.levels import Tile
from game.content.definitions.towers import FIRST_RANK
from game.control.loaded_config import LoadedConfig
from game.control.save_service import SaveService
from game.recording.errors import RecordingError
from game.recording.losses import lives_lost_by_wave
from game.recording.progress import Award
from game.recording.session import Session
from game.sim.commands import GoEndless
from game.sim.navigation.flow_field import cells_of
from game.sim.queries.offers import offered_towers
from game.sim.queries.score import most_stars, victory_of
from game.sim.setup import Setup
from game.sim.state.ledger import Ledger
from game.widgets import Box, Stack, Ui, button, choice, compact, tabs, theme

_STAR_SECONDS = 0.35
_NO_AWARD = Award(0, False, False, [])


@dataclass(eq=False)
class ResultScreen(Menu):
    """The results of a finished match, with the ways to go on from it."""

    session: Session
    config: LoadedConfig
    saves: SaveService
    ui: Ui

    def __post_init__(self) -> None:
        self._match = match = self.session.match
        content, setup = self.config.content, match.setup
        victory = victory_of(match.ctx) if match.outcome == "won" else None
        self._won = victory is not None
        self._for_stars = setup.challenge is None and setup.daily is None
        self._stars = (victory.stars if self._for_stars else 1) if victory else 0
        self._award = self.saves.award or _NO_AWARD
        opened = (key for key in self._award.unlocked if key in content.levels)
        self._opened = next((OpenedLevel(self.art, content, key) for key in opened), None)
        self._to_spend = 0
        earned = self._stars if self._won and self._for_stars else None
        self._ways = list(ways_to_do_better(match.world, earned, self._challenges_left()))
        self._read_waves()
        self._pages: dict[str, Callable[[Ui, Box], None]] = {"Score": self._score_page}
        report = LeakReport(match.world, self.art)
        self._leakers = [leak.enemy for leak in report.leaks]
        if report.leaks:
            leaks = {"What got through": report.draw}
            self._pages = self._pages | leaks if self._won else leaks | self._pages
        self._pages["Towers and waves"] = self._charts_page
        self._page = 0
        self._age = 0.0

    def take_argument(self, argument: str) -> None:
        """Counts the stars to spend, which may have changed on the upgrades' screen."""
        content, progress = self.config.content, self.saves.progress
        may_spend = self._won and can_spend(content, progress)
        self._to_spend = progress.free_stars(content) if may_spend else 0

    def _challenges_left(self) -> list[str]:
        """The names of this level's challenges that are open and not yet won."""
        content, progress, key = self.config.content, self.saves.progress, self._match.setup.level
        if key not in content.levels or not progress.is_won(content, key):
            return []
        won = progress.challenges_won(content, key)
        return [each.name for k, each in content.levels[key].challenges.items() if k not in won]

    def _read_waves(self) -> None:
        world = self._match.world
        reached = world.waves.current
        self._waves = [start.wave for start in self.session.wave_starts if start.wave <= reached]
        try:
            self._losses = lives_lost_by_wave(self.session)
        except RecordingError as error:
            self._losses = {reached: sum(world.ledger.leaks.values())}
            self.ui.toast(f"The chart cannot tell the waves apart: {error}.", "bad")
        self._retry = _last_fair_start(world.ledger, self._waves)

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
            buttons, room = room.cut_bottom(50, gap=12)
            stack = Stack(room, gap=10)
            self._headline(ui, stack.take(108))
            self._figures(ui, stack.take(56))
            names = list(self._pages)
            strip, aside = stack.take(32).cut_left(160 * len(names), gap=12)
            ui.text(aside, self._kept_apart(), theme.NOTE, align="right", may_cut=True)
            self._page = tabs(ui, "page", strip, names, self._page)
            self._pages[names[self._page]](ui, stack.rest)
            self._buttons(ui, buttons)
            close = Box(frame.right - 44, frame.y + 12, 32, 32)
            look = button(ui, close, id="look", icon="close", tip="Look at the board", hotkey="Esc")
            if look or ui.take_key(pygame.K_ESCAPE):
                self.navigator.act("back")

    def _score_page(self, ui: Ui, box: Box) -> None:
        score, side = box.cut_left(box.w * 0.5, gap=10)
        ui.panel(score, theme.INK, 12)
        draw_score(ui, score.inset(14, 10), self._match.world, self.art)
        if self._opened:
            place, side = side.cut_top(112, gap=8)
            self._opened.draw(ui, place)
        if self._to_spend:
            place, side = side.cut_top(40, gap=8)
            label = f"Spend {stars(self._to_spend)} on upgrades"
            if button(ui, place, label, id="upgrades", color=theme.TP, icon=self.icon("upgrade")):
                self.navigator.act("upgrades")
        ui.panel(side, theme.INK, 12)
        draw_advice(ui, side.inset(14, 8), self.art, self._ways)

    def _charts_page(self, ui: Ui, box: Box) -> None:
        damage, leaks = box.cut_left(box.w * 0.56, gap=10)
        ui.panel(damage, theme.INK, 12)
        draw_damage(ui, damage.inset(14, 10), self._match.world, self.art)
        if self._match.content.rules.throwing:
            kills, leaks = leaks.cut_top(88, gap=10)
            ui.panel(kills, theme.INK, 12)
            draw_push_kills(ui, kills.inset(14, 8), self._match.world.ledger)
        ui.panel(leaks, theme.INK, 12)
        draw_losses(ui, leaks.inset(14, 10), self._losses, self.art)

    def _headline(self, ui: Ui, box: Box) -> None:
        match = self._match
        emblem, words = box.centered(860, box.h).cut_left(280, gap=30)
        if self._won:
            self._draw_prizes(ui, emblem)
            word, color = "Challenge won!" if match.setup.challenge else "Victory!", theme.GOOD
        else:
            self._draw_hopping_slimes(ui, emblem)
            wave = match.world.waves.current
            word, color = (
                (f"Wave {wave}", theme.TP)
                if match.world.unending
                else (f"Overrun in wave {wave}", theme.BAD)
            )
        stack = Stack(words)
        ui.text(stack.take(60), word, theme.BANNER._replace(size=52), color)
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

    def _draw_prizes(self, ui: Ui, box: Box) -> None:
        """Draws the stars that this difficulty can give or, for special rules, one medal."""
        rules, difficulty = self._match.content.rules, self._match.setup.difficulty
        prize, most = ("star", most_stars(rules, difficulty)) if self._for_stars else ("medal", 1)
        side = min(94, box.w / max(1, most))
        for number, place in enumerate(box.centered(side * most, box.h).columns(most)):
            arc = math.sin(math.pi * (number + 0.5) / most)
            place = place.centered(side, side).inset(8 - 14 * arc).moved(0, 18 - 20 * arc)
            ui.picture(place.inset(8), self.icon(f"{prize}_empty"))
            flight = 1 if ui.reduced_motion else min(1, self._age / _STAR_SECONDS - number)
            if number < self._stars and flight > 0:
                swell = flight + 0.5 * math.sin(flight * math.pi)
                ui.picture(place.centered(place.w * swell, place.h * swell), self.icon(prize))

    def _draw_hopping_slimes(self, ui: Ui, box: Box) -> None:
        """Draws the slimes that got through, the worst of them in the middle."""
        content, leakers = self._match.content, self._leakers[:3]
        places = box.centered(box.w / 3 * len(leakers), box.h).columns(len(leakers))
        for number, (place, key) in enumerate(
            zip(places, leakers[1:2] + leakers[:1] + leakers[2:], strict=True)
        ):
            hop = ui.liveliness * abs(math.sin(ui.time * 4 + number)) * 10
            body = place.inset(-16 if key == leakers[0] else 0, 0).moved(0, 10 - hop)
            ui.picture(body, enemy_portrait(self.art, content, key))

    def _kept_apart(self) -> str:
        why_no_stars, mod = self.session.standing
        return "" if mod is None else f"{why_no_stars} Its own are kept under “{mod}”."

    def _news(self) -> str:
        award = self._award
        if self.saves.award is None:
            return self.session.standing.why_no_stars
        last = self.config.content.campaign()[-1:] == [self._match.setup.level]
        news = {
            "The campaign is won!": self._won and self._for_stars and last,
            f"You have earned {stars(award.new_stars, 'more')}!": award.new_stars > 0,
            "Your best today!" if self._match.setup.daily else "A new best score!": award.new_score,
            "Your furthest yet!": award.new_wave,
        }
        return "  ".join(applicable(news)) or ("" if self._won else self._advice())

    def _advice(self) -> str:
        world = self._match.world
        ledger, towers = world.ledger, (world.content.towers[key] for key in offered_towers(world))
        dearest = max((tower.rank(FIRST_RANK).cost for tower in towers), default=math.inf)
        unspent = [coins(ledger.tp)] * (ledger.tp >= dearest)
        unspent += [perk_points(ledger.sp)] * (ledger.sp > 1)
        if unspent:
            return f"You had {' and '.join(unspent)} to spend. Try again!"
        if cells_of(world.level, {Tile.FIELD}):
            return "Build across their way: a longer walk keeps them under fire."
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
            ("XP earned", f"{ledger.wp:,}", theme.XP),
            ("Time", clock(self._match.ticks), theme.TEXT),
        ]
        for place, figure in zip(box.columns(len(figures), gap=8), figures, strict=True):
            draw_figure(ui, place, *figure)

    def _buttons(self, ui: Ui, row: Box) -> None:
        onward, others = row.cut_right(420, gap=20)
        levels, others = others.cut_left(120, gap=10)
        again, replay = others.cut_right(160, gap=10)
        level = self._match.setup.level
        if button(ui, levels, "Map", icon=self.icon("flag")):
            self.navigator.act("leave", "levels" if self._opened else f"levels {level}")
        if button(ui, replay, "Watch the replay", icon=self.icon("play")):
            self.navigator.play(Session.watch(self.session.snapshot()))
        # Beside Retry, "Play again" would read as the same thing.
        afresh = "Play again" if self._won else "Start over"
        if button(ui, again, afresh, icon=self.icon("restart"), tip="Play from the first wave."):
            self.navigator.act("restart")
        if self._won:
            self._offer_more(ui, onward)
        elif self._waves:
            self._offer_retry(ui, onward)

    def _offer_more(self, ui: Ui, box: Box) -> None:
        content, setup = self.config.content, self._match.setup
        levels = content.campaign() if setup.daily is None else []
        later = levels[levels.index(setup.level) + 1 :] if setup.level in levels else []
        endless, onward = box.columns(2, gap=10) if later else (box, box)
        tip = "Keep your towers, and face waves that never stop. The victory still counts."
        color = None if later else theme.GOOD
        if button(
            ui,
            endless,
            "Go on, endless",
            color=color,
            icon=self.icon("wave"),
            tip=tip,
            default=not later,
        ):
            self.session.give(GoEndless())
            self.navigator.play(self.session)
        if later and button(
            ui,
            onward,
            "Next level",
            color=theme.GOOD,
            icon="play",
            style=theme.HEADING,
            disabled=self.saves.why_locked(content, later[0]),
            default=True,
        ):
            following = Setup(later[0], setup.seed, setup.difficulty)
            self.navigator.start(self.saves.progress.equip(content, following))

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
