"""The wave graph: how a level's waves grow, and when one wave's enemies come."""

from typing import TYPE_CHECKING

from game.app.screens.page import Menu, sheet
from game.app.wording import describe_setup
from game.app.workshop.curve import ENDLESS_SHOWN, MEASURES, Curve
from game.app.workshop.timeline import draw_timeline, last_spawn
from game.sim.setup import Setup
from game.widgets import Box, Stack, Ui, button, chart, compact, legend, tabs, theme, toggle

if TYPE_CHECKING:
    from game.app.app import App

_TIPS = (
    "Slimes that come through the gates.",
    "Their hit points, with all the children that they can leave.",
    "TP for killing them all, and for clearing the wave.",
)


class WaveGraphScreen(Menu):
    """It follows the config, so each save of a wave file redraws it."""

    def __init__(self, app: "App", level: str) -> None:
        super().__init__(app)
        match = app.match_screen.match if app.match_screen else None
        chosen = Setup(level, difficulty=app.settings.difficulty_in(app.content.rules))
        self._curve = Curve(match.content, match.setup) if match else Curve(app.content, chosen)
        self._loaded = app.content
        self._measure = MEASURES.index("Total HP")
        self._index = max(0, match.world.waves.current - 1) if match else 0

    def draw(self, ui: Ui) -> None:
        self._follow_edits()
        curve = self._curve
        with self.page(ui, "Wave graph") as (top, body):
            endless, top = top.cut_right(130, gap=18)
            measures, top = top.cut_right(330, gap=18)
            where = describe_setup(curve.content, curve.setup)
            ui.text(top, where, theme.HEADING, theme.DIM, may_cut=True)
            self._measure = tabs(
                ui, "graph:measure", measures.inset(0, 4), MEASURES, self._measure, tips=_TIPS
            )
            tip = f"Shows the first {ENDLESS_SHOWN} endless waves too."
            if toggle(ui, endless, "Endless", curve.setup.endless, tip=tip) != curve.setup.endless:
                self._curve = Curve(
                    curve.content, curve.setup._replace(endless=not curve.setup.endless)
                )
            upper, lower = body.cut_top(body.h * 0.54, gap=14)
            facts, lower = lower.cut_left(300, gap=14)
            self._draw_chart(ui, sheet(ui, upper))
            self._draw_facts(ui, sheet(ui, facts))
            plan = self._curve.plans[self._index]
            draw_timeline(ui, sheet(ui, lower), plan, curve.content, self.app.art)

    def _follow_edits(self) -> None:
        content, setup = self.app.content, self._curve.setup
        if content is not self._loaded:
            self._loaded = content
            if setup.level in content.levels and setup.difficulty in content.rules.difficulties:
                self._curve = Curve(content, setup)

    def _draw_chart(self, ui: Ui, box: Box) -> None:
        series = self._curve.series[MEASURES[self._measure]]
        key, plot = box.cut_top(16, gap=4)
        legend(ui, key, series)
        index = min(self._index, len(self._curve.plans) - 1)
        self._index = chart(ui, "graph:waves", plot, series, heading="Wave {}", selected=index) or 0

    def _draw_facts(self, ui: Ui, box: Box) -> None:
        curve, index = self._curve, self._index
        plan, whole = curve.plans[index], curve.whole(index)
        play, box = box.cut_bottom(36, gap=8)
        stack = Stack(box, gap=4)
        title = f"Wave {plan.number}" + (f": {plan.name}" if plan.name else "")
        ui.text(stack.take(24), title, theme.HEADING, may_cut=True)
        since = "a clear field" if plan.after_clear else "the last one is out"
        starts = f"Starts {compact(plan.countdown)} s after {since if index else 'the match'}."
        spawning = compact(max(map(last_spawn, plan.streams), default=0))
        ui.text(stack.take(16), starts, theme.NOTE)
        ui.text(stack.take(16), f"Spawns for {spawning} s.", theme.NOTE)
        bodies, hp, tp = stack.rest.centered(box.w, min(64, stack.rest.h)).columns(3, gap=6)
        self.figure(ui, bodies, "bodies", compact(whole.bodies))
        self.figure(ui, hp, "HP", compact(round(whole.hp)))
        self.figure(ui, tp, "TP", compact(round(whole.tp)), theme.TP)
        tip = "Opens a sandbox at this wave. An open match is saved first."
        if button(ui, play, "Try it in the sandbox", id="graph:try", color=theme.TP, tip=tip):
            self.app.start(curve.setup._replace(wave=plan.number, sandbox=True))
