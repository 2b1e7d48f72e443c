"""The Entity page: one entity's state, and all that touched it."""

from functools import partial
from math import ceil

from game.inspector.analysis.entity_details import EntityDetails
from game.inspector.panels.rows import FIELD_ROW, ROW, caption, chip, field_row, hint, ticket_list
from game.inspector.state import InspectorState
from game.view.art import Art
from game.widgets import Box, Stack, Ui, button, first_few, theme, toggle

_MOST_LINES = 4


def draw_entity(ui: Ui, box: Box, state: InspectorState, art: Art) -> None:
    """Draws the Entity page."""
    if not (details := state.details):
        hint(ui, box, "Click a slime or a tower on the board, or a name beside the selected row.")
        return
    stack = Stack(box)
    _draw_head(ui, stack.take(56), state, details, art)
    rows = ceil(len(details.facts) / 2)
    cells = stack.take(rows * FIELD_ROW).grid(2, max(1, rows))
    for cell, (name, value) in zip(cells, details.facts.items(), strict=False):
        field_row(ui, cell, name, value, None if details.present else theme.DIM)
    for title, lines, color in (
        ("Behaviours", details.behaviors, theme.GOOD),
        ("Statuses", details.statuses, theme.TP),
    ):
        shown, more = first_few(lines, _MOST_LINES)
        if more:
            lines = [*shown, f"+{more} more: {'; '.join(lines[-more:])}"]
        for number, line in enumerate(lines or ["none"] * details.present):
            field_row(
                ui, stack.take(FIELD_ROW), title * (number == 0), line, color if lines else None
            )
    stack.take(6)
    ui.fill(stack.take(1), theme.LINE)
    head, journal = stack.take(ROW + 6).inset(0, 3), state.journal
    if not (details.whole or journal.full or state.tracer.rebuild) and journal.first_tick:
        place, head = head.cut_right(90)
        if chip(
            ui, "earlier", place, "Look earlier", theme.TP, tip="Re-simulates the ticks before"
        ):
            state.tracer.look_back()
    reach = "since its birth" if details.whole else f"since tick {details.since:,}"
    caption(ui, head, "ALL THAT TOUCHED IT, NEWEST FIRST", reach)
    newest_first = state.cached(("history", details), lambda: details.history[::-1])
    ticket_list(ui, "touch", stack.rest, state, newest_first, "Nothing in the journal yet.")


def _draw_head(ui: Ui, box: Box, state: InspectorState, details: EntityDetails, art: Art) -> None:
    entity, names, content = details.entity, state.journal.names, state.match.content
    portrait, box = box.inset(0, 2).cut_left(50, gap=8)
    world, kind = state.match.world, names.kind(entity)
    ui.panel(portrait, theme.RAISED, 10)
    if tower := world.towers.get(entity) or world.sold.get(entity):
        picture = content.towers[tower.kind].art or tower.kind
        ui.picture(portrait, partial(art.tower, picture, tower.rank))
    elif kind in content.enemies:
        ui.picture(portrait, partial(art.enemy, content.enemies[kind].art or kind))
    else:
        name = f"projectiles/{kind}"
        ui.picture(
            portrait.inset(8), partial(art.picture, name if art.has(name) else "icons/target")
        )
    close, box = box.cut_right(24, gap=4)
    switch, box = box.cut_right(136, gap=4)
    title, standing = box.cut_top(28)
    ui.text(title, names(entity), theme.HEADING, theme.TP, may_cut=True)
    color = theme.GOOD if details.present else theme.BAD
    ui.text(standing, details.standing, theme.SMALL, color, may_cut=True)
    watched = state.tracer.breakpoints.entities
    on, place = entity in watched, switch.centered(switch.w, 26)
    if toggle(ui, place, "Break on it", on, id="break:entity", style=theme.SMALL) != on:
        watched ^= {entity}
    if button(ui, close.centered(24, 24), id="unfollow", icon="close", tip="Drop the selection"):
        state.forget(entity)
