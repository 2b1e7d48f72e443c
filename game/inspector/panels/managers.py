"""The Managers page: what waits in the queues, and each manager's batch."""

from functools import partial
from typing import NamedTuple

from game.engine import Outcome, Ticket
from game.inspector.panels import palette
from game.inspector.panels.rows import ROW, hold_under_pointer, ticket_row
from game.inspector.state import InspectorState
from game.widgets import Box, Canvas, Ui, scroll_list, stroke, theme

_MOST_LIVE = 2
"""The rows under each manager while the match runs. A set number keeps the headings still."""


class Heading(NamedTuple):
    """The row that heads a queue's or a manager's tickets."""

    title: str
    note: str
    color: theme.Color


def draw_managers(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Managers page."""
    head, box = box.cut_top(ROW + 4)
    advice = "Commands go from the queues to a batch, and are then applied. Step by Stage to watch."
    ui.text(head.inset(6, 0), advice, palette.TINY)
    entries = state.cached(("batches", state.span), partial(_entries, state))
    hold_under_pointer(ui, box, state)
    with scroll_list(ui, "batch", box, len(entries), ROW) as rows:
        for index, row in rows:
            entry = entries[index]
            if isinstance(entry, Ticket):
                ticket_row(ui, "batch", row.cut_left(8)[1], state, entry)
            elif entry:
                _draw_heading(ui, row, entry)


@stroke
def _draw_heading(ui: Canvas, row: Box, heading: Heading) -> None:
    ui.panel(row.inset(0, 1), theme.RAISED, 6)
    title, note = row.inset(8, 0).cut_left(190)
    ui.text(title, heading.title, palette.NAME)
    ui.text(note, heading.note, palette.FIGURE, heading.color, "right")


def _entries(state: InspectorState) -> list[Heading | Ticket | None]:
    engine, paused = state.match.engine, state.controller.paused
    done: dict[str, list[Ticket]] = {}
    names = [manager.name for manager in engine.managers]
    for ticket in state.journal.between(state.span):
        if ticket.kind == "command" and ticket.outcome is not Outcome.SUBMITTED:
            done.setdefault(ticket.handler if ticket.handler in names else "", []).append(ticket)

    entries: list[Heading | Ticket | None] = []
    for title, tickets in (("Queues", engine.queues.tickets()), ("Events", engine.bus.waiting)):
        color = palette.OUTCOME_COLORS[Outcome.QUEUED] if tickets else palette.FAINT
        entries += [Heading(title, f"{len(tickets):,} waiting", color), *tickets]
    batches = {manager.name: manager.batch for manager in engine.managers}
    for name, batch in {**batches, "": []}.items():
        handled = done.get(name, [])
        color = palette.OUTCOME_COLORS[Outcome.SUBMITTED] if batch else theme.DIM
        note = f"{len(batch):,} in batch, " * bool(batch)
        note += f"{len(handled):,} done, {state.span_name.lower()}"
        entries.append(Heading(name or "Executed by themselves", note, color))
        if paused:
            entries += batch + handled
        else:
            entries += [*handled[-_MOST_LIVE:], *[None] * _MOST_LIVE][:_MOST_LIVE]
    return entries
