"""Run, step and speed, and a map of the tick that shows where the loop has stopped."""

from functools import partial
from itertools import accumulate
from typing import Protocol

from game.control.match_controller import MatchController, StepSize
from game.control.pacing import SPEEDS, speed_label
from game.engine import Stage
from game.engine.events import Backlog
from game.inspector.panels import palette
from game.inspector.state import InspectorState, Page
from game.sim.units import ticks
from game.widgets import Box, Canvas, Ui, button, choice, stroke, theme

_SPEED_LABELS = list(map(speed_label, SPEEDS))
_STEPS = {
    StepSize.TICK: ("Tick", "Runs to the end of the tick."),
    StepSize.PHASE: ("Phase", "Runs to the end of the next commit."),
    StepSize.PASS: ("Pass", "Runs the next pass of systems."),
    StepSize.WAVE: ("Event wave", "Runs until the next event wave is delivered."),
    StepSize.STAGE: ("Stage", "The smallest step: one pass, one flush or one event wave."),
}
"""Each step button's label and tip."""
OPTIONS = (Page.BREAKPOINTS, Page.LAYERS, Page.EXPORT)
_WARNING_TICKS = ticks(5)


class TransportKeys(Protocol):
    """The part of the player's key bindings that the inspector uses."""

    def pressed(self, ui: Ui, action: str) -> bool: ...
    def label(self, action: str) -> str: ...


def draw_transport(ui: Ui, box: Box, state: InspectorState, keys: TransportKeys) -> None:
    """Draws the run, back and step buttons, and those of the option pages."""
    controller, style = state.controller, palette.NAME
    labels = ["Pause", "Back", "STEP", *(label for label, _ in _STEPS.values()), *OPTIONS]
    places = spread(box, [ui.text_width(label, style) + 18 for label in labels], gap=4)
    run, back, title, *steps = places[: -len(OPTIONS)]
    label, color = ("Run", theme.GOOD) if controller.paused else ("Pause", None)
    if button(ui, run, label, id="run", color=color, style=style, hotkey=keys.label("pause")):
        controller.paused = not controller.paused
    tip, key = "Rewinds by one tick, which makes the match practice.", keys.label("step_back")
    if button(ui, back, "Back", id="step:back", style=style, tip=tip, hotkey=key):
        rewind(ui, controller, controller.tick_before)
    ui.text(title.inset(2, 0), "STEP", theme.CAPTION, align="right")
    for place, (size, (label, tip)) in zip(steps, _STEPS.items(), strict=True):
        key = keys.label(f"step_{size}")
        if button(ui, place, label, id=f"step:{size}", style=style, tip=tip, hotkey=key):
            controller.step(size)
    in_use = {Page.BREAKPOINTS: bool(state.tracer.breakpoints), Page.LAYERS: bool(state.layers)}
    for place, page in zip(places[-len(OPTIONS) :], OPTIONS, strict=True):
        lit = theme.FOCUS if state.page is page else None
        if button(ui, place, page, color=lit, style=style):
            state.page = Page.FLOW if lit else page
        if in_use.get(page):
            ui.panel(Box(place.right - 8, place.y - 2, 10, 10), theme.TP, 5, border=theme.PANEL)


def rewind(ui: Ui, controller: MatchController, tick: int) -> None:
    """Goes to a recorded tick. It asks first if going there would make the match practice."""
    goes_back = max(0, tick) < controller.match.ticks + controller.inside_tick
    warning = controller.practice_warning if goes_back else ""
    ui.ask("Rewind?", warning, "Rewind", partial(controller.rewind, tick))


def spread(box: Box, widths: list[float], gap: float) -> list[Box]:
    """Places boxes side by side, stretched or squeezed alike to fill `box`."""
    unit = (box.w - gap * (len(widths) - 1)) / sum(widths)
    lefts = accumulate((width * unit + gap for width in widths), initial=box.x)
    return [Box(x, box.y, width * unit, box.h) for x, width in zip(lefts, widths, strict=False)]


def draw_speed(ui: Ui, box: Box, controller: MatchController) -> None:
    """Draws the control that sets the speed, slow motion included."""
    now = min(range(len(SPEEDS)), key=lambda index: abs(SPEEDS[index] - controller.speed))
    if (chosen := choice(ui, "slow motion", box, _SPEED_LABELS, now, tip="Speed")) != now:
        controller.speed = SPEEDS[chosen]


@stroke
def draw_tick_map(ui: Canvas, box: Box, controller: MatchController) -> None:
    """Draws the schedule, with the part that has just run lit.

    Where room is short, only the phase in which the loop has stopped names its parts.
    """
    engine = controller.match.engine
    parts = [
        (phase, name)
        for phase, passes in engine.schedule.items()
        for name in ("", *(each.name for each in passes), "commit")
    ]
    here = None
    if controller.inside_tick:
        here = engine.ctx.phase, engine.pass_name if engine.stage is Stage.PASS else "commit"
    reached = parts.index(here) if here in parts else -1
    labels = [name or phase.upper() for phase, name in parts]
    if sum(ui.text_width(label, palette.TINY) + 3 for label in labels) > box.w:
        labels = [
            label if not name or (here and here[0] == phase) else ""
            for label, (phase, name) in zip(labels, parts, strict=True)
        ]
    widths = [ui.text_width(label, palette.TINY) + 10 for label in labels]
    for index, place in enumerate(spread(box, widths, gap=3)):
        (_, name), label = parts[index], labels[index]
        if not name:
            ui.text(place, label, theme.CAPTION, align="center")
        elif index == reached:
            ui.panel(place, theme.FOCUS, 6)
            ui.text(place, label, palette.TINY, theme.INK, "center")
        else:
            ui.panel(place, theme.LINE if index < reached else palette.STRIPE, 6)
            ui.text(place, label, palette.TINY, theme.TEXT if index < reached else None, "center")


def status(state: InspectorState) -> tuple[str, theme.Color]:
    """Gives one sentence and its colour, on where the loop is or on what needs attention."""
    controller, tracer, match = state.controller, state.tracer, state.match
    engine, ctx = match.engine, match.ctx
    if controller.notice:
        return controller.notice, theme.TP
    if not controller.inside_tick:
        if warning := overflow_warning(engine.backlog, match.ticks):
            return warning, theme.BAD
        if state.holding and not controller.paused:
            return "Running. The figures hold still while the pointer is over a list.", theme.TP
        if tracer.rebuild and controller.paused:
            return f"Rebuilding the journal of earlier ticks: {tracer.rebuild.share:.0%}", theme.DIM
        return (
            f"Paused before tick {match.ticks:,}." if controller.paused else "Running.",
            theme.DIM,
        )
    commands, events = len(engine.queues.tickets()), len(engine.bus.waiting)
    batched = sum(len(manager.batch) for manager in engine.managers)
    done = {
        Stage.PASS: f"pass {engine.pass_name} has run",
        Stage.EVENTS: f"event wave {ctx.event_wave} delivered",
    }.get(engine.stage, engine.stage.value)
    counts = {"in the queues": commands, "in batches": batched, "events to deliver": events}
    counts["inputs for the next tick"] = len(engine.inputs)
    waiting = ", ".join(f"{count:,} {where}" for where, count in counts.items() if count)
    words = f"{done}; {waiting or 'nothing waits'}."
    if tracer.hit:
        return f"Stopped on {tracer.hit.why}: {words}", theme.TP
    return f"Tick {match.ticks:,}, {ctx.phase.title()}: {words}", theme.TEXT


def overflow_warning(backlog: Backlog, tick: int) -> str:
    """The warning about a recent cascade overflow, or nothing if there was none."""
    if not backlog.overflows or tick - backlog.last_tick > _WARNING_TICKS:
        return ""
    return f"Cascade overflow at tick {backlog.last_tick:,}: {backlog.last_size:,} carried on"
