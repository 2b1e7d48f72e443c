"""The wave graph: how a level's waves grow, and when one wave's enemies come."""

from contextlib import suppress
from dataclasses import dataclass

from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.settings import Settings
from game.app.wording import describe_setup
from game.app.workshop.before_and_after import BeforeAndAfter
from game.app.workshop.result_strip import RESULTS_HEIGHT, draw_results
from game.app.workshop.timeline import draw_timeline
from game.app.workshop.wave_figures import ENDLESS_SHOWN, MEASURES, WaveFigures
from game.control.loaded_config import LoadedConfig
from game.sim.forecast import wave_totals
from game.sim.match_rules import content_for
from game.sim.queries.waves import last_spawn
from game.sim.setup import Setup, SetupError
from game.widgets import Box, Stack, Ui, button, chart, compact, legend, tabs, theme, toggle

_TIPS = (
    "Slimes that come through the gates.",
    "Their hit points, with all the children that they can leave.",
    "Coins for killing them all, and for clearing the wave.",
)


def choose_measure(ui: Ui, box: Box, measure: int) -> int:
    """Draws a tab for each of the `MEASURES`, and gives the index of the chosen one."""
    return tabs(ui, "graph:measure", box, MEASURES, measure, tips=_TIPS)


def draw_wave_chart(
    ui: Ui, box: Box, figures: WaveFigures, measure: int, index: int, spare: float = 0
) -> int:
    """Draws a column for each wave, and gives the index of the chosen one.

    The legend leaves `spare` room at its right.
    """
    series = figures.series[MEASURES[measure]]
    key, plot = box.cut_top(16, gap=4)
    legend(ui, key.cut_right(spare)[1], series)
    index = min(index, len(figures.plans) - 1)
    return chart(ui, "graph:waves", plot, series, heading="Wave {}", selected=index) or 0


@dataclass(eq=False)
class WaveGraphScreen(Menu):
    """The graph of the open match's waves, or else of the level that is its argument."""

    config: LoadedConfig
    settings: Settings
    played: BeforeAndAfter

    def take_argument(self, argument: str) -> None:
        match = self.navigator.controller.match if self.navigator.controller else None
        chosen = Setup(argument, difficulty=self.settings.difficulty_in(self.config.content.rules))
        self._figures = (
            WaveFigures(match.content, match.setup)
            if match
            else WaveFigures(self.config.content, chosen)
        )
        # After a save the graph shows the files, as the results do, even if the match cannot.
        self._loaded = None if self.played.has_edit else self.config.content
        is_on_disk = self._figures.content.as_written == self.config.content
        self._is_modding = is_on_disk and bool(self.config.given or self.config.waves)
        self._measure = MEASURES.index("Total HP")
        self._index = max(0, match.world.waves.current - 1) if match else 0

    def draw(self, ui: Ui) -> None:
        self._follow_edits()
        figures = self._figures
        with self.page(ui, "Wave graph") as (top, body):
            endless, top = top.cut_right(130, gap=18)
            measures, top = top.cut_right(330, gap=18)
            where = describe_setup(figures.content, figures.setup)
            ui.text(top, where, theme.HEADING, theme.DIM, may_cut=True)
            self._measure = choose_measure(ui, measures.inset(0, 4), self._measure)
            tip = f"Shows the first {ENDLESS_SHOWN} endless waves too."
            if (
                toggle(ui, endless, "Endless", figures.setup.endless, tip=tip)
                != figures.setup.endless
            ):
                self._figures = WaveFigures(
                    figures.content, figures.setup._replace(endless=not figures.setup.endless)
                )
            # Someone who only plays is not told beforehand what will leak.
            wants_results = self._is_modding or self.played.has_edit
            upper, lower = body.cut_top(body.h * (0.6 if wants_results else 0.54), gap=14)
            facts, lower = lower.cut_left(300, gap=14)
            plot = sheet(ui, upper)
            if wants_results:
                plot = self._draw_results(ui, plot)
            self._index = draw_wave_chart(ui, plot, self._figures, self._measure, self._index)
            self._draw_facts(ui, sheet(ui, facts))
            plan = self._figures.plans[self._index]
            draw_timeline(ui, sheet(ui, lower), plan, figures.content, self.art)

    def _follow_edits(self) -> None:
        content, setup = self.config.content, self._figures.setup
        if content is not self._loaded:
            self._loaded = content
            with suppress(SetupError):
                setup._replace(wave=1).check(content)
                self._figures = WaveFigures(content_for(content, setup), setup)

    def _draw_results(self, ui: Ui, box: Box) -> Box:
        """Draws how the waves fare against the player's towers, and gives the room above."""
        if self.played.ask(self._figures.setup.level, self._index + 1):
            strip, box = box.cut_bottom(RESULTS_HEIGHT, gap=2)
            draw_results(ui, strip, self.played, len(self._figures.plans))
        else:
            line, box = box.cut_bottom(18, gap=2)
            hint = "Build some towers, and each save's waves will be played against them here."
            ui.text(line, hint, theme.NOTE, align="center")
        return box

    def _draw_facts(self, ui: Ui, box: Box) -> None:
        figures, index = self._figures, self._index
        plan = figures.plans[index]
        whole = wave_totals(figures.content, figures.setup.difficulty, plan)
        play, box = box.cut_bottom(36, gap=8)
        stack = Stack(box, gap=4)
        title = f"Wave {plan.number}" + (f": {plan.name}" if plan.name else "")
        ui.text(stack.take(24), title, theme.HEADING, may_cut=True)
        since = "a clear field" if plan.after_clear else "the last one is out"
        starts = f"Starts {compact(plan.countdown)} s after {since if index else 'the match'}."
        if plan.when:
            starts = f"Starts on {plan.when}, or on a clear field."
        spawning = compact(max(map(last_spawn, plan.streams), default=0))
        ui.text(stack.take(16), starts, theme.NOTE, may_cut=True)
        ui.text(stack.take(16), f"Spawns for {spawning} s.", theme.NOTE)
        bodies, hp, tp = stack.rest.centered(box.w, min(64, stack.rest.h)).columns(3, gap=6)
        draw_figure(ui, bodies, "bodies", compact(whole.bodies))
        draw_figure(ui, hp, "HP", compact(round(whole.hp)))
        draw_figure(ui, tp, "Coins", compact(round(whole.tp)), theme.TP)
        tip = "Opens a sandbox at this wave. An open match is saved first."
        if button(ui, play, "Try it in the sandbox", id="graph:try", color=theme.TP, tip=tip):
            self.navigator.start(figures.setup._replace(wave=plan.number, sandbox=True))
