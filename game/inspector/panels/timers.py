"""The Timers page: each timer with the commands that it holds, and the state machines."""

from game.engine import StateMachine, TimerState
from game.engine.context import AnyContext
from game.engine.loop import AnyEngine
from game.inspector.messages.wording import seconds_of, summary, type_name
from game.inspector.panels import palette
from game.inspector.panels.rows import FIELD_ROW, ROW, caption, field_row, ticket_row
from game.inspector.state import InspectorState
from game.widgets import Box, Stack, Ui, bar, scroll_stack, theme

_STATE_COLORS = {TimerState.RUNNING: theme.XP, TimerState.PAUSED: theme.TP}


def draw_timers(ui: Ui, box: Box, state: InspectorState, menus: AnyEngine | None) -> None:
    """Draws the Timers page, for the match's engine and for the menus'."""
    engines = {"MATCH": state.match.engine} | ({"GAME": menus} if menus else {})
    with scroll_stack(ui, "timers", box, gap=2) as stack:
        for title, engine in engines.items():
            note = "the menus' engine, outside the hash" if engine is menus else ""
            for machine in engine.ctx.machines.values():
                caption(ui, stack.take(ROW), f"{machine.name.upper()} STATE", note)
                _draw_machine(ui, stack, engine.ctx, machine)
            stack.take(2)
            caption(
                ui, stack.take(ROW), f"{title} TIMERS", "" if engine.ctx.timers.by_name else "none"
            )
            for name in engine.ctx.timers.by_name:
                _draw_timer(ui, stack, state, engine.ctx, name)
            stack.take(6)
            ui.fill(stack.take(1), theme.LINE)


def _draw_machine(ui: Ui, stack: Stack, ctx: AnyContext, machine: StateMachine) -> None:
    """Draws every state, and then the ways out of the current one with what their guards say."""
    ways = {to: guard for (old, to), guard in machine.transitions.items() if old == machine.state}
    row = Box(0, 0, 0, 0)
    for state in dict.fromkeys(state for pair in machine.transitions for state in pair):
        width = ui.text_width(state, palette.NAME) + 18
        if width > row.w:
            row = stack.take(26).inset(6, 1)
        place, row = row.cut_left(width, gap=5)
        current, near = state == machine.state, state in ways
        border = theme.DIM if near and not current else None
        ui.panel(place, theme.FOCUS if current else theme.RAISED, 12, border=border, thickness=1)
        ink = theme.INK if current else theme.TEXT if near else palette.FAINT
        ui.text(place, state, palette.NAME, ink, "center")
    by_answer: dict[str | None, list[str]] = {None: []}
    for to, guard in ways.items():
        by_answer.setdefault(guard(ctx) if guard else None, []).append(to)
    for refusal, states in by_answer.items():
        if refusal:
            field_row(
                ui, stack.take(FIELD_ROW), "Guarded", f"{', '.join(states)}: {refusal}", theme.TP
            )
        else:
            field_row(
                ui, stack.take(FIELD_ROW), "May go to", ", ".join(states) or "nowhere", theme.GOOD
            )


def _draw_timer(ui: Ui, stack: Stack, state: InspectorState, ctx: AnyContext, name: str) -> None:
    timer = ctx.timers.by_name[name]
    color = _STATE_COLORS.get(timer.state, palette.FAINT)
    label, rest = stack.take(ROW).inset(6, 0).cut_left(150, gap=6)
    words_box, track = rest.cut_right(170, gap=8)
    ui.text(label, name, palette.NAME, may_cut=True)
    left = ctx.timers.left(name)
    bar(ui, track.centered(track.w, 8), left / max(1, timer.length), color)
    time = f", {seconds_of(left)} of {seconds_of(timer.length)}" if left else ""
    ui.text(words_box, f"{timer.state}{time}", palette.TINY, color, "right")
    for ticket in ctx.timers.held.get(name, ()):
        row = stack.take(ROW).cut_left(16)[1]
        if ctx is state.match.ctx:
            ticket_row(ui, "held", row, state, ticket)
        else:
            words = f"{type_name(ticket)}: {summary(ticket, state.journal.names)}"
            field_row(ui, row, "holds", words, theme.XP)
