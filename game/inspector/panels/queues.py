"""The Queues page: the table, then the tickets of a cell, then the causes of one of those."""

from game.engine import Outcome
from game.inspector.analysis.message_counts import LAST_WAVE_COLUMN
from game.inspector.panels import palette, table
from game.inspector.panels.rows import ROW, caption, chip, chip_width, ticket_list
from game.inspector.panels.why import draw_tree
from game.inspector.state import InspectorState, TicketFilter
from game.widgets import Box, Ui, button, choice, text_field, theme

_BAR = 34
_OUTCOMES = {
    "any fate": None,
    "applied": Outcome.APPLIED,
    "delivered": Outcome.DELIVERED,
    "dropped": Outcome.DROPPED,
    "waiting": Outcome.QUEUED,
    "in batch": Outcome.SUBMITTED,
    "held": Outcome.HELD,
}


def draw_queues(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Queues page."""
    wanted, ticket = state.filter, state.ticket
    if ticket:
        tree, box = box.cut_bottom(box.h * (0.33 if wanted else 0.45), gap=4)
    if wanted:
        height = box.h * 0.45
        if state.controller.paused and ticket:
            height = min(height, _BAR + ROW * max(3, len(state.listed(wanted))))
        listing, box = box.cut_bottom(height, gap=4)
    else:
        listing, box = box.cut_bottom(22, gap=2)
    lines, every = (table.lines_of(state, busy_only=only) for only in (True, False))
    state.types_seen.update(line.kind for line in lines)
    if not (wanted or ticket):
        lines = [line for line in every if state.all_types or line.kind in state.types_seen]
    table.draw_table(ui, box, state, lines)
    if wanted:
        draw_list(ui, listing, state, state.filter or wanted)
    else:
        place, words = listing.cut_right(110, gap=6)
        if not ticket:
            switch, words = words.cut_right(84, gap=6)
            label = "Hide quiet" if state.all_types else "All types"
            state.all_types ^= chip(ui, "all types", switch, label, theme.TEXT)
        quiet = len(every) - len(lines)
        advice = f"{quiet} quiet types are hidden. " if quiet else ""
        ui.text(
            words.inset(4, 0),
            f"{advice}Click a count for its commands.",
            palette.TINY,
            may_cut=True,
        )
        if chip(ui, "list", place, "List and filter…", theme.TEXT):
            state.list_cell()
    if ticket:
        ui.fill(tree.cut_top(1)[0], theme.LINE)
        head, tree = tree.cut_top(ROW + 6)
        close, head = head.inset(0, 3).cut_right(24, gap=4)
        caption(ui, head, "WHY DID THIS HAPPEN?")
        draw_tree(ui, "causes", tree, state, state.ticket or ticket)
        if button(ui, close, id="deselect", icon="close", tip="Drop the selection"):
            state.ticket = None


def draw_list(ui: Ui, box: Box, state: InspectorState, wanted: TicketFilter) -> None:
    """Draws the tickets that pass a filter, under the controls that change it."""
    ui.fill(box.cut_top(1)[0], theme.LINE)
    bar, rows = box.cut_top(5)[1].cut_top(24, gap=4)
    close, bar = bar.cut_right(24, gap=4)
    count, bar = bar.cut_right(52, gap=4)
    if label := _cell_words(wanted):
        place, bar = bar.cut_left(chip_width(ui, f"{label} ×"), gap=4)
        tip = "List every type"
        if chip(ui, "filter:cell", place, f"{label} ×", theme.FOCUS, tip=tip, may_cut=True):
            wanted = wanted._replace(kind=None, phase=None, wave=None, through=())
    if entity := wanted.entity or (state.details and state.details.entity):
        label = f"#{entity} ×" if wanted.entity else f"only #{entity}"
        place, bar = bar.cut_left(chip_width(ui, label), gap=4)
        tip = f"Only what touches {state.journal.names(entity)}"
        if chip(
            ui, "filter:entity", place, label, theme.TP if wanted.entity else theme.DIM, tip=tip
        ):
            wanted = wanted._replace(entity=0 if wanted.entity else entity)
    place, bar = bar.cut_left(min(112, bar.w), gap=4)
    outcomes = list(_OUTCOMES.values())
    picked = choice(ui, "filter:outcome", place, list(_OUTCOMES), outcomes.index(wanted.outcome))
    text = text_field(ui, "filter:text", bar, wanted.text, hint="search")
    state.filter = wanted = wanted._replace(outcome=outcomes[picked], text=text)
    tickets = state.listed(wanted)
    ui.text(count, f"{len(tickets):,} row{'s' * (len(tickets) != 1)}", palette.TINY, align="right")
    empty = f"None in {state.span_name.lower().replace('last', 'the last')} passes the filter."
    ticket_list(ui, "row", rows, state, tickets, empty)
    if button(ui, close, id="filter:close", icon="close", tip="Close the list"):
        state.filter = None


def _cell_words(wanted: TicketFilter) -> str:
    words = [wanted.kind.__name__] if wanted.kind else []
    words += [node.name for node in wanted.through]
    if wanted.phase:
        words.append(wanted.phase.title())
    if wanted.wave is not None:
        words.append(f"{wanted.wave}{'+' * (wanted.wave == LAST_WAVE_COLUMN)}")
    return " · ".join(words)
