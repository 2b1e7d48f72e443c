"""Run, step and speed, and a map of the tick that shows where the loop has stopped."""

from typing import Protocol

from game.engine import Stage
from game.engine.events import Backlog
from game.inspector.inquiry import Inquiry, Page
from game.inspector.panels import palette
from game.inspector.probe import Probe, Stride
from game.sim.units import ticks
from game.widgets import Box, Ui, button, choice, theme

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


class Keys(Protocol):
    """The player's key bindings."""

    def pressed(self, ui: Ui, action: str) -> bool: ...
    def label(self, action: str) -> str: ...


def draw_transport(ui: Ui, box: Box, inquiry: Inquiry, keys: Keys) -> None:
    probe = inquiry.probe
    widths = [54, 48, 44, 54, 46, 50, 52, 86, 84, 58, 58]
    unit = (box.w - 4 * (len(widths) - 1)) / sum(widths)
    places = []
    for width in widths:
        place, box = box.cut_left(width * unit, gap=4)
        places.append(place)
    run, back, *steps, speed = places[: -len(_OPTIONS)]
    label, color = ("Run", theme.GOOD) if probe.paused else ("Pause", None)
    style = palette.NAME
    if button(ui, run, label, id="run", color=color, style=style, hotkey=keys.label("pause")):
        probe.paused = not probe.paused
    tip, key = "Rewinds by one tick, which makes the match practice.", keys.label("step_back")
    if button(ui, back, "Back", id="step:back", style=style, tip=tip, hotkey=key):
        probe.step_back()
    for place, (stride, tip) in zip(steps, STRIDES.items(), strict=True):
        key = keys.label(f"step_{stride}")
        if button(ui, place, stride.title(), id=f"step:{stride}", style=style, tip=tip, hotkey=key):
            probe.step(stride)
    speeds = list(SPEEDS.values())
    now = min(range(len(speeds)), key=lambda index: abs(speeds[index] - probe.speed))
    if (chosen := choice(ui, "slow motion", speed, list(SPEEDS), now)) != now:
        probe.speed = speeds[chosen]
    counts = {Page.BREAKPOINTS: len(probe.breakpoints), Page.LAYERS: len(inquiry.layers)}
    for place, page in zip(places[-len(_OPTIONS) :], _OPTIONS, strict=True):
        lit, ink = (
            theme.FOCUS if inquiry.page is page else None,
            theme.TP if counts.get(page) else None,
        )
        label = f"{page.rstrip('…')} {counts[page]}" if counts.get(page) else page
        if button(ui, place, label, id=page, color=lit, text_color=ink, style=style):
            inquiry.page = Page.QUEUES if lit else page


def draw_tick_map(ui: Ui, box: Box, probe: Probe) -> None:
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
    unit = (box.w - 3 * len(parts)) / sum(widths)
    for index, ((phase, name), width) in enumerate(zip(parts, widths, strict=True)):
        place, box = box.cut_left(width * unit, gap=3)
        if not name:
            ui.text(place, phase.upper(), theme.CAPTION, align="center")
        elif index == reached:
            ui.panel(place, theme.FOCUS, 6)
            ui.text(place, name, palette.TINY, theme.INK, "center")
        else:
            ui.panel(place, theme.LINE if index < reached else palette.STRIPE, 6)
            ui.text(place, name, palette.TINY, theme.TEXT if index < reached else None, "center")


def status(probe: Probe) -> tuple[str, theme.Color]:
    """One sentence on where the loop is, or on what needs attention."""
    match = probe.match
    engine, ctx = match.engine, match.ctx
    if probe.notice:
        return probe.notice, theme.TP
    if not probe.inside_tick:
        if warning := overflow_warning(engine.backlog, match.ticks):
            return warning, theme.BAD
        if probe.recall:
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
    words = f"Tick {match.ticks:,}, {ctx.phase.title()}: {done}; {waiting or 'nothing waits'}."
    if probe.hit:
        return f"Stopped on {probe.hit.why}. {words}", theme.TP
    return words, theme.TEXT


def overflow_warning(backlog: Backlog, tick: int) -> str:
    if not backlog.overflows or tick - backlog.last_tick > _WARNING_TICKS:
        return ""
    return f"Cascade overflow at tick {backlog.last_tick:,}: {backlog.last_size:,} carried on"
