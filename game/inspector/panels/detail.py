"""The selected ticket in four lines, with a button for each entity that it touches."""

from functools import partial

from game.content.definitions.sources import GroupSource
from game.engine import Outcome, Ticket
from game.inspector.messages.wording import (
    damage_sums,
    fate,
    moment,
    payload_words,
    result_words,
    type_name,
)
from game.inspector.panels import palette
from game.inspector.panels.rows import chip, chip_width, color_of, field_row
from game.inspector.state import InspectorState, Page
from game.inspector.whole_match.wave_file import place_of
from game.widgets import Box, Ui, theme

HEIGHT = 72
_MOST_CHIPS = 3
_ADVICE = {
    "A block": "Click it, a wire or a count to list those commands.",
    "A command": "Click it for its causes and effects.",
    "The board": "Click a slime or a tower to follow it.",
    "A type": "Right-click it to break on it.",
}


def draw_detail(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the summary of the selected ticket, or advice on selecting one."""
    if not (ticket := state.ticket):
        for row, (action, result) in zip(box.rows(4), _ADVICE.items(), strict=True):
            field_row(ui, row, action, result, theme.DIM)
        return
    first, *others = box.rows(4)
    if more := len(state.marked()[_MOST_CHIPS:]):
        place, first = first.cut_right(ui.text_width(f"+{more:,} more", palette.TINY) + 2, gap=4)
        ui.text(place, f"+{more:,} more", palette.TINY)
    for entity in reversed(state.marked()[:_MOST_CHIPS]):
        label = state.journal.names(entity)
        place, first = first.cut_right(min(110, chip_width(ui, label)), gap=4)
        tip = "Follow this entity"
        if chip(ui, f"entity:{entity}", place, label, theme.FOCUS, tip=tip, may_cut=True):
            state.follow(entity)
    if isinstance(source := ticket.source, GroupSource):
        label = place_of(source)
        place, first = first.cut_right(min(130, chip_width(ui, label)), gap=4)
        if chip(ui, "source", place, label, theme.GOOD, tip="Show its YAML", may_cut=True):
            state.page, state.search.source = Page.SEARCH, source
    title = f"{type_name(ticket)}, {ticket.kind} {ticket.id:,}"
    field_row(ui, first, "Selected", title, color_of(ticket))
    lines = state.cached(("detail", ticket), partial(_lines, state, ticket))
    for row, (name, words) in zip(others, lines.items(), strict=True):
        dropped = name == "Handled by" and ticket.outcome is Outcome.DROPPED
        field_row(ui, row, name, words, palette.OUTCOME_COLORS[ticket.outcome] if dropped else None)


def _lines(state: InspectorState, ticket: Ticket) -> dict[str, str]:
    journal = state.journal
    cause = journal.cause_of(ticket)
    origin = ticket.origin + (f", on {type_name(cause)}" if cause else "")
    result = result_words(ticket, journal.names)
    ending = _handler(state, ticket), ticket.outcome.value if result else fate(ticket), result
    lines = {
        "Queued by": f"{origin} · {moment(ticket)}",
        "Handled by": " · ".join(filter(None, ending)),
    }
    if sums := damage_sums(ticket):
        return lines | {"Sum": "; ".join(f"{kind} {terms}" for kind, terms in sums.items())}
    fields = payload_words(ticket.message, journal.names)
    return lines | {"Payload": " · ".join(map(" ".join, fields.items()))}


def _handler(state: InspectorState, ticket: Ticket) -> str:
    """Names whoever handled a ticket, or will."""
    engine, kind = state.match.engine, type(ticket.message)
    if ticket.kind == "event":
        return ", ".join(each.__name__ for each in engine.bus.reactions[kind]) or "only the view"
    manager = engine.queues.handlers.get(kind)
    handler = ticket.handler or (manager.name if manager else kind.__name__)
    return "itself" if handler == kind.__name__ else handler
