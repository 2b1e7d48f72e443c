"""Run, step and speed, and a map of the tick that shows where the loop has stopped."""

from itertools import accumulate
from typing import Protocol

from game.engine import Stage
from game.engine.events import Backlog
from game.inspector.panels import palette
from game.inspector.probe import Probe, Stride
from game.inspector.state import InspectorState, Page
from game.sim.units import ticks
from game.widgets import Box, Canvas, Ui, button, choice, stroke, theme

SPEEDS = {"1/8×": 0.125, "1/4×": 0.25, "1/2×": 0.5} | {f"{n}×": n for n in (1, 2, 4, 8, 16)}
STRIDES = {
    Stride.TICK: "Runs to the end of the tick.",
    Stride.PHASE: "Runs to the end of the next commit.",
    Stride.PASS: "Runs the next pass of systems.",
    Stride.WAVE: "Runs until the next event wave is delivered.",
    Stride.STAGE: "The smallest step: one pass, one flush or one event wave.",
}
_OPTIONS = (Page.BREAKPOINTS, Page.LAYERS, Page.EXPORT)
_WARNING_TICKS = ticks(5)


class TransportKeys(Protocol):
    """The player's key bindings."""

    def pressed(self, ui: Ui, action: str) -> bool: ...
    def label(self, action: str) -> str: ...


def draw_transport(ui: Ui, box: Box, inquiry: InspectorState, keys: TransportKeys) -> None:
    probe, style = inquiry.probe, palette.NAME
    labels = ["Pause", "Back", "STEP", *map(_label, STRIDES), *_OPTIONS]
    places = _spread(box, [ui.text_width(label, style) + 18 for label in labels], gap=4)
    run, back, title, *steps = places[: -len(_OPTIONS)]
    label, color = ("Run", theme.GOOD) if probe.paused else ("Pause", None)
    if button(ui, run, label, id="run", color=color, style=style, hotkey=keys.label("pause")):
        probe.paused = not probe.paused
    tip, key = "Rewinds by one tick, which makes the match practice.", keys.label("step_back")
    if button(ui, back, "Back", id="step:back", style=style, tip=tip, hotkey=key):
        probe.step_back()
    ui.text(title.inset(2, 0), "STEP", theme.CAPTION, align="right")
    for place, (stride, tip) in zip(steps, STRIDES.items(), strict=True):
        key = keys.label(f"step_{stride}")
        if button(ui, place, _label(stride), id=f"step:{stride}", style=style, tip=tip, hotkey=key):
            probe.step(stride)
    in_use = {Page.BREAKPOINTS: bool(probe.breakpoints), Page.LAYERS: bool(inquiry.layers)}
    for place, page in zip(places[-len(_OPTIONS) :], _OPTIONS, strict=True):
        lit = theme.FOCUS if inquiry.page is page else None
        if button(ui, place, page, color=lit, style=style):
            inquiry.page = Page.QUEUES if lit else page
        if in_use.get(page):
            ui.panel(Box(place.right - 8, place.y - 2, 10, 10), theme.TP, 5, border=theme.PANEL)


def _label(stride: Stride) -> str:
    return "Event wave" if stride is Stride.WAVE else stride.title()


def _spread(box: Box, widths: list[float], gap: float) -> list[Box]:
    """Side by side, stretched or squeezed alike to fill the box."""
    unit = (box.w - gap * (len(widths) - 1)) / sum(widths)
    lefts = accumulate((width * unit + gap for width in widths), initial=box.x)
    return [Box(x, box.y, width * unit, box.h) for x, width in zip(lefts, widths, strict=False)]


def draw_speed(ui: Ui, box: Box, probe: Probe) -> None:
    speeds = list(SPEEDS.values())
    now = min(range(len(speeds)), key=lambda index: abs(speeds[index] - probe.speed))
    if (chosen := choice(ui, "slow motion", box, list(SPEEDS), now, tip="Speed")) != now:
        probe.speed = speeds[chosen]


@stroke
def draw_tick_map(ui: Canvas, box: Box, probe: Probe) -> None:
    """The schedule, with the part that has just run lit."""
    engine = probe.match.engine
    parts = [
        (phase, name)
        for phase, passes in engine.schedule.items()
        for name in ("", *(each.name for each in passes), "commit")
    ]
    here = None
    if probe.inside_tick:
        here = engine.ctx.phase, engine.pass_name if engine.stage is Stage.PASS else "commit"
    reached = parts.index(here) if here in parts else -1
    widths = [ui.text_width(name or phase.upper(), palette.TINY) + 10 for phase, name in parts]
    for index, place in enumerate(_spread(box, widths, gap=3)):
        phase, name = parts[index]
        if not name:
            ui.text(place, phase.upper(), theme.CAPTION, align="center")
        elif index == reached:
            ui.panel(place, theme.FOCUS, 6)
            ui.text(place, name, palette.TINY, theme.INK, "center")
        else:
            ui.panel(place, theme.LINE if index < reached else palette.STRIPE, 6)
            ui.text(place, name, palette.TINY, theme.TEXT if index < reached else None, "center")


def status(inquiry: InspectorState) -> tuple[str, theme.Color]:
    """One sentence on where the loop is, or on what needs attention."""
    probe, match = inquiry.probe, inquiry.match
    engine, ctx = match.engine, match.ctx
    if probe.notice:
        return probe.notice, theme.TP
    if not probe.inside_tick:
        if warning := overflow_warning(engine.backlog, match.ticks):
            return warning, theme.BAD
        if inquiry.holding and not probe.paused:
            return "Running. The figures hold still while the pointer is over a list.", theme.TP
        if probe.recall and probe.paused:
            return f"Rebuilding the journal of earlier ticks: {probe.recall.share:.0%}", theme.DIM
        return f"Paused before tick {match.ticks:,}." if probe.paused else "Running.", theme.DIM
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
    if probe.hit:
        return f"Stopped on {probe.hit.why}: {words}", theme.TP
    return f"Tick {match.ticks:,}, {ctx.phase.title()}: {words}", theme.TEXT


def overflow_warning(backlog: Backlog, tick: int) -> str:
    if not backlog.overflows or tick - backlog.last_tick > _WARNING_TICKS:
        return ""
    return f"Cascade overflow at tick {backlog.last_tick:,}: {backlog.last_size:,} carried on"
