"""The small overlay: each command type's count at each commit, held commands and event waves."""

from game.engine import Phase
from game.inspector.messages.wording import seconds_of, type_name
from game.inspector.panels import palette
from game.inspector.panels.table import QueueRow, lines_of, short
from game.inspector.panels.transport import overflow_warning
from game.inspector.state import InspectorState
from game.sim.units import ticks
from game.widgets import Box, Stack, Ui, first_few, sparkline, theme

_WIDTH = 324
_ROW = 15
_MOST_HELD = 3
_LINGER = ticks(15)
_TEXT = theme.Style("text", 12)


def draw_overlay(ui: Ui, board: Box, state: InspectorState, key: str) -> None:
    """Draws the small overlay. It takes no input, so the board under it can still be played."""
    used = state.cached("used", lambda: _lately_used(state, ui.memory("overlay types", dict)))
    notes = state.cached("notes", lambda: _notes(state))
    rows = len(used) + len(notes) + 5
    pitch = min(_ROW, (board.h - 36) / rows)
    box = Box(board.right - _WIDTH - 8, board.y + 8, _WIDTH, rows * pitch + 20)
    # It gives way to the pointer, which may want a tile under it.
    if box.holds(ui.pointer):
        box = box._replace(x=board.x + 8)
    with ui.floating():
        ui.panel(box, theme.faded(theme.INK, 0.95), 10)
        stack = Stack(box.inset(10, 7))
        head = stack.take(pitch + 2)
        span = f"TICK {state.now:,}" if len(state.span) == 1 else state.span_name.upper()
        _draw_row(ui, head, span, [phase.upper() for phase in Phase], theme.DIM, theme.CAPTION)
        for line in used:
            _draw_line(ui, stack.take(pitch), state, line)
        ui.fill(stack.take(4).cut_bottom(2)[0].cut_top(1)[0], theme.LINE)
        events = _counts_by_commit(state, *state.match.engine.bus.reactions)
        _draw_row(ui, stack.take(pitch), "Events", events, theme.TEXT)
        waves = [str(state.tally().waves[phase] or "·") for phase in Phase]
        _draw_row(ui, stack.take(pitch), "Event waves", waves, theme.TEXT)
        for words, color in notes:
            ui.text(stack.take(pitch), words, _TEXT, color, may_cut=True)
        quiet = f"The other {len(state.match.engine.queues.order) - len(used)} types: none"
        ui.text(stack.take(pitch), quiet, palette.TINY)
        ui.text(stack.take(pitch), f"{key} again: step, rewind and ask why", _TEXT, theme.FOCUS)


def _lately_used(state: InspectorState, last_seen: dict[type, int]) -> list[QueueRow]:
    """The command types with a row. Each keeps it for a while, so that the rows seldom move."""
    commands = lines_of(state, busy_only=False)[: len(state.match.engine.queues.order)]
    last_seen |= {line.kind: state.now for line in commands if line.history or line.pending}
    lately = range(state.now - _LINGER, state.now + 1)
    return [line for line in commands if last_seen.get(line.kind, lately.stop) in lately]


def _counts_by_commit(state: InspectorState, *kinds: type) -> list[str]:
    def count() -> list[str]:
        totals = (sum(state.tally().in_commit(kind, phase) for kind in kinds) for phase in Phase)
        return [short(total) if total else "·" for total in totals]

    return state.cached((kinds, state.span), count)


def _notes(state: InspectorState) -> list[tuple[str, theme.Color]]:
    match = state.match
    timers = match.ctx.timers
    held = [
        (f"Held: {type_name(ticket)}, for {timer}, {seconds_of(timers.left(timer))}", theme.XP)
        for timer, tickets in timers.held.items()
        for ticket in tickets
    ]
    warning = overflow_warning(match.engine.backlog, match.ticks)
    shown, more = first_few(held, _MOST_HELD)
    notes = list(shown) or [("Held: none", theme.DIM)]
    if more:
        notes.append((f"Held: {more:,} more", theme.XP))
    if warning:
        notes.append((warning, theme.BAD))
    return notes


def _draw_line(ui: Ui, row: Box, state: InspectorState, line: QueueRow) -> None:
    dot, _ = row.cut_left(7)
    ui.panel(dot.centered(7, 7), line.color, 4)
    cells = _counts_by_commit(state, line.kind)
    history = _draw_row(ui, row, line.kind.__name__, cells, line.color, dim=not line.history)
    if line.history:
        sparkline(ui, history.inset(0, 2), line.history, line.color)


def _draw_row(
    ui: Ui,
    row: Box,
    name: str,
    cells: list[str],
    color: theme.Color,
    style: theme.Style = _TEXT,
    *,
    dim: bool = False,
) -> Box:
    """Draws a name and its three counts, and gives the room that is left on the right."""
    label, rest = row.cut_left(12)[1].cut_left(102)
    history, rest = rest.cut_right(56, gap=6)
    ui.text(label, name, style, palette.FAINT if dim else None)
    for place, cell in zip(rest.columns(len(cells)), cells, strict=True):
        ui.text(place, cell, palette.FIGURE, palette.FAINT if cell == "·" else color, "center")
    return history
