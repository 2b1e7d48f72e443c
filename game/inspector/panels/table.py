"""The queue table: every type in flush order, by commit and event wave, with its history."""

from functools import partial
from typing import NamedTuple

from game.engine import Outcome, Phase
from game.inspector.analysis.message_counts import LAST_WAVE_COLUMN, by_type
from game.inspector.messages.wording import seconds_of
from game.inspector.panels import palette
from game.inspector.state import SPANS, InspectorState
from game.widgets import (
    Box,
    Canvas,
    Fact,
    Tip,
    Ui,
    card,
    choice,
    glyph,
    scroll_list,
    sparkline,
    stroke,
    theme,
)
from game.widgets.scrolling import BAR_WIDTH

_ROW = 17
_HEAD = 54
_NAME_WIDTH = 128
_HISTORY_WIDTH = 88
_GAP = 6
_WAVES = [*map(str, range(LAST_WAVE_COLUMN)), f"{LAST_WAVE_COLUMN}+"]


class QueueRow(NamedTuple):
    """The figures of one command or event type in the queue table."""

    kind: type
    color: theme.Color
    cells: dict[tuple[Phase, int], int]
    dropped: int
    history: list[int]
    pending: str
    """The words on what still waits, which are shown in place of the history."""
    pending_color: theme.Color


class Columns(NamedTuple):
    """Where the queue table's columns lie."""

    name: Box
    phases: dict[Phase, Box]
    history: Box


def lines_of(state: InspectorState, *, busy_only: bool) -> list[QueueRow]:
    """The table's rows: the commands in flush order, and then the events."""
    lines = state.cached(("lines", state.span), partial(_lines, state))
    if not busy_only:
        return lines
    chosen = state.filter.kind if state.filter else None
    return [line for line in lines if line.history or line.pending or line.kind is chosen]


def _lines(state: InspectorState) -> list[QueueRow]:
    engine, tally = state.match.engine, state.tally()
    waiting = by_type(engine.waiting())
    batched = by_type(ticket for manager in engine.managers for ticket in manager.batch)
    held: dict[type, list[int]] = {}
    for timer, tickets in engine.ctx.timers.held.items():
        for ticket in tickets:
            held.setdefault(type(ticket.message), []).append(engine.ctx.timers.left(timer))
    lines = []
    for kind in (*engine.queues.order, *engine.bus.reactions):
        pending, outcome = "", Outcome.HELD
        if kind in batched:
            pending, outcome = f"{batched[kind]:,} in batch", Outcome.SUBMITTED
        elif kind in waiting:
            pending, outcome = f"{waiting[kind]:,} waiting", Outcome.QUEUED
        elif kind in held:
            pending = f"{len(held[kind]):,} held, {seconds_of(min(held[kind]))}"
        color = palette.EVENT if kind in engine.bus.reactions else palette.command_color(kind)
        cells, history = tally.cells[kind], tally.history.get(kind, [])
        tint = palette.OUTCOME_COLORS[outcome]
        lines.append(QueueRow(kind, color, cells, tally.dropped[kind], history, pending, tint))
    return lines


def draw_table(ui: Ui, box: Box, state: InspectorState, lines: list[QueueRow]) -> None:
    """Draws the queue table with these rows."""
    head, body = box.cut_top(_HEAD)
    # Room is always kept for the scroll bar, so that the columns stay under their headings.
    columns = _columns(box.cut_right(BAR_WIDTH)[1])
    _draw_head(ui, head, state, columns)
    chosen = state.filter.kind if state.filter else None
    reveal = next((n for n, line in enumerate(lines) if line.kind is chosen), None)
    with scroll_list(ui, "table", body, len(lines), _ROW, reveal=reveal) as rows:
        for index, row in rows:
            if index % 2 == 0:
                ui.fill(row, palette.STRIPE)
            _draw_line(ui, row, state, lines[index], columns)
        for place in columns.phases.values():
            ui.fill(Box(place.x - _GAP / 2, body.y, 1, min(body.h, len(lines) * _ROW)), theme.LINE)


def _columns(box: Box) -> Columns:
    name, rest = box.cut_left(_NAME_WIDTH, _GAP)
    history, rest = rest.cut_right(_HISTORY_WIDTH * box.w / 530, _GAP)
    return Columns(name, dict(zip(Phase, rest.columns(len(Phase), _GAP), strict=True)), history)


def _draw_head(ui: Ui, box: Box, state: InspectorState, columns: Columns) -> None:
    top, under = box.cut_top(34, gap=2)
    spans, place = list(SPANS), _across(top, columns.name).inset(0, 4)
    tip = "The ticks that the table and its list cover."
    chosen = choice(ui, "span", place, spans, spans.index(state.span_name), tip=tip)
    state.span_name = spans[chosen]
    for phase, column in columns.phases.items():
        inside = state.controller.inside_tick and state.match.ctx.phase is phase
        tip = "Lists all of this commit. Column 0 is its first flush, and the rest are event waves."
        place, border = _across(top, column), theme.FOCUS if inside else None
        if card(ui, f"commit:{phase}", place, radius=8, border=border, tip=tip).clicked:
            state.list_cell(phase=phase)
    _label_columns(ui, top, under, state, columns)
    ui.text(_across(top, columns.history), f"tick {state.now:,}", theme.NOTE)


@stroke
def _label_columns(
    ui: Canvas, top: Box, under: Box, state: InspectorState, columns: Columns
) -> None:
    times = state.tracer.profiler.phase_ms(len(state.span))
    for phase, column in columns.phases.items():
        name, time = _across(top, column).inset(0, 2).rows(2)
        ui.text(name, phase.upper(), palette.FIGURE, align="center")
        ui.text(
            time, f"{times[phase]:.2f} ms" if times[phase] else "", palette.TINY, align="center"
        )
        for wave, cell in zip(_WAVES, _across(under, column).columns(len(_WAVES)), strict=True):
            ui.text(cell, wave, palette.TINY, palette.FAINT, "center")
    ui.text(_across(under, columns.name).inset(4, 0), "FLUSH ORDER", theme.CAPTION)
    ui.text(_across(under, columns.name), "wave", palette.TINY, palette.FAINT, "right")
    ui.text(_across(under, columns.history), "LAST 5 S", theme.CAPTION)


def _across(row: Box, column: Box) -> Box:
    return Box(column.x, row.y, column.w, row.h)


def _draw_line(ui: Ui, row: Box, state: InspectorState, line: QueueRow, columns: Columns) -> None:
    kind, name, breaks = line.kind, line.kind.__name__, state.tracer.breakpoints.types
    response = ui.interact(f"type:{name}", row, tip=partial(_tip, state, line))
    if response.clicked:
        state.list_cell(kind)
    if response.right_clicked:
        breaks ^= {kind}
    chosen = state.filter if state.filter and state.filter.kind is kind else None
    if response.hovered or response.focused or chosen:
        ui.fill(row, theme.LINE if response.focused else theme.RAISED)
    _draw_name(ui, _across(row, columns.name), line, kind in breaks)
    _draw_history(ui, _across(row, columns.history), line)
    for (phase, wave), count in line.cells.items():
        column = columns.phases[phase]
        width = column.w / len(_WAVES)
        cell = Box(column.x + wave * width, row.y, width, _ROW)
        picked = ui.interact(f"cell:{name}:{phase}:{wave}", cell, label=str(count))
        if picked.clicked:
            state.list_cell(kind, phase, wave)
        listed = chosen and (chosen.phase, chosen.wave) == (phase, wave)
        if picked.hovered or picked.focused or listed:
            ui.panel(cell, None, 5, border=theme.FOCUS, thickness=1.5)
        ui.text(cell, short(count), palette.FIGURE, line.color, "center")


@stroke
def _draw_name(ui: Canvas, box: Box, line: QueueRow, breaks: bool) -> None:
    """Draws a name, after a dot for a command or a ring for an event. A cross marks drops."""
    dot = Box(box.x + 4, box.y + (_ROW - 9) / 2, 9, 9)
    if breaks:
        ui.picture(dot.inset(-3), glyph("pause", theme.TP))
    elif line.color == palette.EVENT:
        ui.panel(dot, None, 5, border=line.color, thickness=1.5)
    else:
        ui.panel(dot, line.color, 5)
    ink = None if line.history or line.pending else palette.FAINT
    ui.text(box.cut_left(18)[1], line.kind.__name__, theme.SMALL, ink)
    if line.dropped:
        ui.picture(box.cut_right(11)[0], glyph("close", theme.BAD))


@stroke
def _draw_history(ui: Canvas, box: Box, line: QueueRow) -> None:
    if line.pending:
        ui.text(box, line.pending, palette.FIGURE, line.pending_color)
    elif line.history:
        sparkline(ui, box.inset(0, 2), line.history, line.color)


def short(count: int) -> str:
    """Writes a count in at most four characters.

    >>> short(999), short(1500), short(24_000)
    ('999', '1.5k', '24k')
    """
    return str(count) if count < 1000 else f"{count / 1000:.{count < 9950:d}f}k"


def _tip(state: InspectorState, line: QueueRow) -> Tip:
    engine = state.match.engine
    if line.kind in engine.bus.reactions:
        handlers = [Fact("Heard by", each.__name__) for each in engine.bus.reactions[line.kind]]
    else:
        manager = engine.queues.handlers.get(line.kind)
        handlers = [Fact("Handled by", manager.name if manager else "itself")]
    counts = [
        Fact("Counted", f"{sum(line.cells.values()):,}"),
        Fact("Dropped", f"{line.dropped:,}"),
    ]
    about = (line.kind.__doc__ or "").partition("\n")[0].replace("`", "")
    about = "" if about.startswith(f"{line.kind.__name__}(") else about + "\n"
    return Tip(line.kind.__name__, f"{about}Right-click to break on it.", handlers + counts)
