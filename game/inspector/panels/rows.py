"""A command or event as one line, which selects it. Lists of those, and small shared parts."""

from collections.abc import Sequence
from functools import partial

from game.engine import Ticket
from game.inspector.messages.wording import fate, moment, type_name
from game.inspector.panels import palette
from game.inspector.state import InspectorState, Page
from game.widgets import Box, Canvas, Tip, Ui, scroll_list, stroke, theme
from game.widgets.text import sentence

ROW = 20
FIELD_ROW = 18
"""The height of a row of figures, which is tighter than one that can be clicked."""
_NAME_WIDTH = 116


def color_of(ticket: Ticket) -> theme.Color:
    """The colour in which a ticket's type is written."""
    kind: type = type(ticket.message)
    return palette.EVENT if ticket.kind == "event" else palette.command_color(kind)


def ticket_row(
    ui: Ui,
    place: str,
    box: Box,
    state: InspectorState,
    ticket: Ticket,
    *,
    indent: float = 0,
    name_width: float = _NAME_WIDTH,
    note: str = "",
) -> None:
    """Draws a ticket as one line. A click selects it, and a second click asks why.

    `place` tells apart the rows of one ticket in two lists.
    """
    tip = partial(_tip, state, ticket)
    response = ui.interact(f"{place}:{ticket.id}", box, label=type_name(ticket), tip=tip)
    if response.clicked:
        if state.ticket is ticket:
            state.page = Page.WHY
        state.ticket = ticket
    if response.hovered or response.focused:
        ui.panel(box, theme.RAISED, 6, border=theme.TEXT if response.focused else None)
    if state.ticket is ticket:
        ui.panel(box, None, 6, border=theme.FOCUS)
    _draw_words(ui, box, state, ticket, indent, name_width, note)


@stroke
def _draw_words(
    ui: Canvas,
    box: Box,
    state: InspectorState,
    ticket: Ticket,
    indent: float,
    name_width: float,
    note: str,
) -> None:
    name, rest = box.inset(6, 0).cut_left(name_width, gap=6)
    tick, rest = rest.cut_right(ui.text_width(f"{state.now:,}", palette.TINY) + 1, gap=8)
    verdict = note or fate(ticket)
    width = min(rest.w * 0.55, ui.text_width(verdict, palette.TINY))
    outcome, words = rest.cut_right(width, gap=8)
    color = palette.OUTCOME_COLORS.get(ticket.outcome)
    ui.text(name.cut_left(indent)[1], type_name(ticket), palette.NAME, color_of(ticket))
    ui.text(words, state.words(ticket), theme.SMALL, may_cut=True)
    ui.text(outcome, verdict, palette.TINY, color, "right", may_cut=True)
    if ticket.tick >= 0:
        ui.text(tick, f"{ticket.tick:,}", palette.TINY, palette.FAINT, "right")


def _tip(state: InspectorState, ticket: Ticket) -> Tip:
    text = f"{state.words(ticket)}\n{sentence(moment(ticket))}"
    return Tip(type_name(ticket), text, warning=fate(ticket) if ticket.reason else "")


def ticket_list(
    ui: Ui, id: str, box: Box, state: InspectorState, tickets: Sequence[Ticket], empty: str
) -> None:
    """Draws a scrolling list of tickets, or the words `empty` if there are none."""
    if not tickets:
        hint(ui, box, empty)
    hold_under_pointer(ui, box, state)
    with scroll_list(ui, id, box, len(tickets), ROW) as rows:
        for index, row in rows:
            ticket_row(ui, id, row, state, tickets[index])


def hold_under_pointer(ui: Ui, box: Box, state: InspectorState) -> None:
    """Keeps a live list still, so that a click lands on the row that was read."""
    state.holding |= box.holds(ui.pointer) and not ui.input.by_keyboard


@stroke
def caption(ui: Canvas, box: Box, title: str, note: str = "") -> None:
    """Draws a section's title, with a remark on its right."""
    left, right = box.inset(6, 0).cut_left(
        min(box.w * 0.7, ui.text_width(title, theme.CAPTION)), 10
    )
    ui.text(left, title, theme.CAPTION, may_cut=True)
    ui.text(right, note, palette.TINY, align="right", may_cut=True)


@stroke
def hint(ui: Canvas, box: Box, words: str) -> None:
    """Says why a place is empty, and what would fill it."""
    ui.paragraph(box.inset(6, 4), words, theme.NOTE, may_cut=True)


@stroke
def field_row(
    ui: Canvas, box: Box, name: str, value: str, color: theme.Color | None = None
) -> None:
    """Draws a name and its value on one line."""
    label, words = box.inset(6, 0).cut_left(80, gap=4)
    ui.text(label, name, theme.NOTE, may_cut=True)
    ui.text(words, value, theme.SMALL, color, may_cut=True)


def chip(
    ui: Ui,
    id: str,
    box: Box,
    label: str,
    color: theme.Color,
    *,
    tip: str = "",
    may_cut: bool = False,
) -> bool:
    """Draws a small outlined button, and says whether it was clicked."""
    response = ui.interact(id, box, label=label, tip=tip or None)
    lit = response.hovered or response.focused
    border = theme.TEXT if response.focused else theme.mix(color, theme.PANEL, 0.5)
    ui.panel(box, theme.RAISED if lit else None, 7, border=border, thickness=1)
    ui.text(box.inset(5, 0), label, palette.FIGURE, color, "center", may_cut=may_cut)
    return response.clicked


def chip_width(ui: Ui, label: str) -> float:
    """The width that a chip needs for its label."""
    return min(190, ui.text_width(label, palette.FIGURE) + 14)
