"""The pages behind the transport's last three buttons: breakpoints, layers and exports."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil
from pathlib import Path

from game.inspector.analysis.exports import export_journal, export_timings
from game.inspector.panels import palette
from game.inspector.panels.board_layers import LAYERS
from game.inspector.panels.rows import ROW, caption, chip, hint
from game.inspector.state import InspectorState
from game.inspector.tracing.breakpoints import ALARMS
from game.inspector.tracing.profiler import KEPT_TICKS
from game.widgets import Box, Stack, Ui, button, scroll_stack, theme, toggle

_ACROSS = 4


def draw_breakpoints(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the page on which breakpoints are set."""
    breakpoints, engine = state.tracer.breakpoints, state.match.engine
    with scroll_stack(ui, "breakpoints", box, gap=4) as stack:
        clear, words = stack.take(28).cut_right(90, gap=8)
        advice = "The loop stops inside the tick, while the command still waits in its queue."
        ui.text(words.inset(6, 0), advice, palette.TINY)
        if button(ui, clear, "Clear all", disabled="" if breakpoints else "None is set"):
            breakpoints.clear()
        for place, (alarm, label) in zip(stack.take(26).columns(3, 5), ALARMS.items(), strict=True):
            if _switch(ui, f"break:{alarm}", place, label, theme.TP, alarm in breakpoints.alarms):
                breakpoints.alarms ^= {alarm}
        caption(ui, stack.take(ROW), "COMMANDS, IN FLUSH ORDER")
        _draw_types(ui, stack, engine.queues.order, breakpoints.types, palette.command_color)
        caption(ui, stack.take(ROW), "EVENTS")
        _draw_types(ui, stack, engine.bus.reactions, breakpoints.types, lambda _: palette.EVENT)
        caption(ui, stack.take(ROW), "ENTITIES", "add one on its Entity page")
        entities = sorted(breakpoints.entities)
        for place, entity in zip(_cells(stack, len(entities)), entities, strict=False):
            if _switch(ui, f"break:{entity}", place, state.journal.names(entity), theme.TP, True):
                breakpoints.entities.remove(entity)
        caption(ui, stack.take(ROW), "SEARCHES", "add one on the Search page")
        for number, query in enumerate(sorted(breakpoints.queries, key=str)):
            place, label = stack.take(26), f"× {query}"
            if chip(ui, f"break:query:{number}", place, label, theme.TP, may_cut=True):
                breakpoints.queries.remove(query)


def _draw_types(
    ui: Ui, stack: Stack, kinds: Collection[type], chosen: set[type], color: Callable[[type], str]
) -> None:
    for place, kind in zip(_cells(stack, len(kinds)), kinds, strict=False):
        if _switch(ui, f"break:{kind.__name__}", place, kind.__name__, color(kind), kind in chosen):
            chosen ^= {kind}


def _cells(stack: Stack, count: int) -> list[Box]:
    rows = range(ceil(count / _ACROSS))
    return [cell for _ in rows for cell in stack.take(26).columns(_ACROSS, gap=5)]


def _switch(ui: Ui, id: str, box: Box, label: str, color: theme.Color, on: bool) -> bool:
    if on:
        return button(ui, box, label, id=id, color=color, icon="pause", style=palette.FIGURE)
    return chip(ui, id, box, label, color)


def draw_layer_switches(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the page on which the board layers are switched."""
    stack = Stack(box)
    caption(ui, stack.take(ROW + 4), "BOARD LAYERS", "they stay on under the small overlay")
    for name, layer in LAYERS.items():
        swatch, row = stack.take(32).inset(6, 0).cut_left(14, gap=2)
        ui.panel(swatch.centered(14, 14), layer.color, 7, border=theme.LINE, thickness=1)
        on = name in state.layers
        if toggle(ui, row, name, on, id=f"layer:{name}", style=theme.STRONG) != on:
            state.layers ^= {name}
        ui.text(stack.take(24).cut_left(30)[1].cut_top(16)[0], layer.about, theme.NOTE)


def draw_export(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the page from which the journal and the timings are exported."""
    journal, stack = state.journal, Stack(box, gap=6)
    caption(ui, stack.take(ROW), "EXPORT")
    exports: dict[str, tuple[str, Callable[[], Path]]] = {
        "Journal": (
            f"JSON Lines, as simulate --trace writes them: {len(journal):,} commands and events,"
            f" from tick {journal.first_tick:,}.",
            partial(export_journal, journal, state.now),
        ),
        "Timings": (
            f"Chrome trace JSON of the last {KEPT_TICKS} ticks, for Perfetto.",
            partial(export_timings, state.tracer.profiler, state.now),
        ),
    }
    for label, (about, write) in exports.items():
        place, words = stack.take(46).inset(6, 0).cut_left(110, gap=6)
        hint(ui, words, about)
        if button(ui, place.inset(0, 6), label, id=f"export:{label.lower()}", color=theme.FOCUS):
            try:
                state.exported = f"Written to {write()}"
            except OSError as error:
                state.exported = f"Could not export: {error}"
                ui.refuse(state.exported)
    ui.paragraph(stack.rest.inset(6), state.exported, theme.SMALL, theme.TP, may_cut=True)
