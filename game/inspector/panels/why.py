"""The Why? page: a ticket's tree of causes and effects, and its whole payload."""

from game.engine import Ticket
from game.inspector.analysis.cause_tree import CauseTree
from game.inspector.messages.wording import damage_sums, payload_words, result_words, type_name
from game.inspector.panels import palette
from game.inspector.panels.rows import (
    FIELD_ROW,
    ROW,
    caption,
    chip,
    field_row,
    hint,
    hold_under_pointer,
    ticket_row,
)
from game.inspector.state import InspectorState
from game.widgets import Box, Canvas, Ui, scroll_list, scroll_stack, stroke, theme

_INDENT = 13
_DEEPEST = 96
"""The width into which the indents of a deep tree shrink."""


def draw_why(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Why? page."""
    if not (ticket := state.ticket):
        advice = "Select a command or an event on another page, or stop at a breakpoint."
        hint(ui, box, f"{advice} Its causes and effects show here, across ticks.")
        return
    fields = state.cached(("fields", ticket), lambda: _fields(state, ticket))
    below, box = box.cut_bottom(min(box.h * 0.36, ROW + 8 + FIELD_ROW * len(fields)), gap=4)
    head, box = box.cut_top(ROW)
    caption(ui, head, "WHY DID THIS HAPPEN?", "causes above, effects below; ticks on the right")
    draw_tree(ui, "why", box, state, ticket)
    ui.fill(below.cut_top(1)[0], theme.LINE)
    head, below = below.cut_top(ROW + 6)
    caption(ui, head, f"PAYLOAD OF {type_name(ticket).upper()}", f"{ticket.kind} {ticket.id:,}")
    with scroll_stack(ui, "payload", below) as stack:
        for name, value in fields:
            field_row(ui, stack.take(FIELD_ROW), name, value)


def _fields(state: InspectorState, ticket: Ticket) -> list[tuple[str, str]]:
    name, message = state.journal.names, ticket.message
    fields: list[tuple[str, str]] = []
    for field, words in payload_words(message, name).items():
        if hasattr(inner := getattr(message, field, None), "_fields"):
            fields += payload_words(inner, name).items()
        else:
            fields.append((field, words))
    if result := result_words(ticket, name):
        fields.append(("result", result))
    return [*damage_sums(ticket).items(), *fields]


def draw_tree(ui: Ui, id: str, box: Box, state: InspectorState, ticket: Ticket) -> None:
    """Draws a ticket's causes and effects as an indented list."""
    tree = state.tree(ticket)
    if tree.missing:
        note, box = box.cut_top(ROW + 2, gap=2)
        _draw_missing(ui, note, state, tree.missing)
    hold_under_pointer(ui, box, state)
    depth = max(branch.depth for branch in tree.rows)
    step = min(_INDENT, _DEEPEST / max(1, depth))

    def widest_name() -> float:
        names = {(branch.depth, type_name(branch.ticket)) for branch in tree.rows}
        return max(deep * step + ui.text_width(name, palette.NAME) for deep, name in names) + 8

    name_width = state.cached(("names", ticket, ui.scale), widest_name)
    chosen = next(n for n, branch in enumerate(tree.rows) if branch.ticket is ticket)
    with scroll_list(ui, id, box, len(tree.rows), ROW, reveal=chosen) as rows:
        for index, row in rows:
            branch = tree.rows[index]
            ticket_row(
                ui,
                id,
                row,
                state,
                branch.ticket,
                indent=branch.depth * step,
                name_width=name_width,
                note=f"{branch.hidden:,} more effects" if branch.hidden else "",
            )
        if rows:
            first, row = rows[0]
            _draw_links(ui, row.moved(6, -first * ROW), tree, step, range(first, rows[-1][0] + 1))


@stroke
def _draw_links(ui: Canvas, top: Box, tree: CauseTree, step: float, seen: range) -> None:
    """Draws a line from each cause to its effects. The way to the selected row is lit."""
    for lit in (False, True):
        color, width = (theme.FOCUS, 2) if lit else (palette.FAINT, 1)
        for index, branch in enumerate(tree.rows[seen.start :], seen.start):
            if branch.parent is not None and branch.parent < seen.stop and branch.on_path == lit:
                x = top.x + (branch.depth - 1) * step + 3
                start = top.y + max(branch.parent + 0.85, seen.start) * ROW
                end = top.y + min(index + 0.5, seen.stop + 1) * ROW
                ui.fill(Box(x, start, width, end - start), color)
                ui.fill(Box(x, end - width, max(width, step - 6), width), color)


def _draw_missing(ui: Ui, box: Box, state: InspectorState, cause: int) -> None:
    tracer = state.tracer
    place, words = box.inset(6, 0).cut_right(86, gap=6)
    start = f"the journal starts at tick {state.journal.first_tick:,}"
    ui.text(
        words, f"Its cause, {cause:,}, is older: {start}.", palette.TINY, theme.TP, may_cut=True
    )
    if tracer.rebuild:
        ui.text(place, f"looking, {tracer.rebuild.share:.0%}", palette.TINY, align="right")
    elif chip(ui, "recall", place, "Look it up", theme.TP, tip="Re-simulates the ticks before"):
        tracer.look_back(cause)
