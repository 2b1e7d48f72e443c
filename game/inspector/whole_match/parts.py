"""The parts that the Search and Diff pages share: progress, found rows, and going to one."""

from functools import partial
from typing import Any

from game.engine import Ticket
from game.inspector.messages.findings import row_words, time_of
from game.inspector.messages.wording import fate, figure, moment, type_name
from game.inspector.panels import palette
from game.inspector.panels.rows import ROW, color_of
from game.inspector.state import InspectorState
from game.recording.analysis.jobs import Job
from game.recording.analysis.runs import Row
from game.widgets import Box, Tip, Ui, bar, button, theme
from game.widgets.text import sentence

_NAME_WIDTH = 108
_MOST_SOURCES = 8


def draw_progress(ui: Ui, box: Box, job: Job[Any], words: str) -> None:
    """Draws a job's progress, with a button that stops it."""
    stop, rest = box.inset(6, 0).cut_right(56, gap=8)
    track, label = rest.cut_right(rest.w * 0.4, gap=8)
    ui.text(label, f"{job.share:.0%} · {words}", theme.SMALL, theme.TP, may_cut=True)
    bar(ui, track.centered(track.w, 8), job.share, theme.FOCUS)
    if button(ui, stop.centered(stop.w, 22), "Stop", id="job:stop", style=palette.FIGURE):
        job.cancel()


def found_row(ui: Ui, id: str, box: Box, row: Row, *, lit: bool, indent: float = 0) -> bool:
    """Draws a row, and says whether it was clicked. A tall box shows who had hurt a leak too."""
    ticket = row.ticket
    response = ui.interact(id, box, label=type_name(ticket), tip=partial(_tip, row))
    if response.hovered or response.focused:
        ui.panel(box, theme.RAISED, 6, border=theme.TEXT if response.focused else None)
    if lit:
        ui.panel(box, None, 6, border=theme.FOCUS)
    line, below = box.inset(6, 0).cut_top(ROW)
    name, rest = line.cut_left(indent)[1].cut_left(_NAME_WIDTH, gap=6)
    when = f"W{row.wave} · {ticket.tick:,}"
    place, rest = rest.cut_right(ui.text_width(when, palette.TINY) + 1, gap=8)
    if color := palette.OUTCOME_COLORS.get(ticket.outcome):
        verdict = ticket.reason or fate(ticket)
        outcome, rest = rest.cut_right(min(rest.w / 2, ui.text_width(verdict, palette.TINY)), gap=8)
        ui.text(outcome, verdict, palette.TINY, color, "right", may_cut=True)
    ui.text(name, type_name(ticket), palette.NAME, color_of(ticket))
    ui.text(rest, row_words(row), theme.SMALL, may_cut=True)
    ui.text(place, when, palette.TINY, palette.FAINT, "right")
    if row.hurt_by and below.h > 0:
        sources = below.cut_left(_NAME_WIDTH + 6)[1].moved(0, -2)
        ui.text(sources, " · ".join(_sources(row)), palette.TINY, theme.TP, may_cut=True)
    return response.clicked


def _sources(row: Row) -> list[str]:
    hurt_by = (row.hurt_by or ())[:_MOST_SOURCES]
    return [f"{figure(round(hp, 1))} from {row.names(source)}" for source, hp in hurt_by]


def _tip(row: Row) -> Tip:
    ticket = row.ticket
    text = "\n".join([row_words(row), *_sources(row), sentence(moment(ticket))])
    return Tip(type_name(ticket), text, warning=fate(ticket) if ticket.reason else "")


def rewind_to(ui: Ui, state: InspectorState, tick: int, ticket: Ticket | None = None) -> None:
    """Goes to the end of a tick, and selects a ticket of it. It asks first, as any rewind does."""
    controller = state.controller

    def go() -> None:
        controller.rewind(tick + 1)
        state.refresh(ui.time)
        there = state.tracer.attach().find(ticket.id) if ticket else None
        if ticket and not (there and there.message == ticket.message):
            there = None
            ui.toast(f"At {time_of(tick)} this match has no such {type_name(ticket)}.")
        state.ticket = there

    goes_back = tick + 1 < controller.match.ticks + controller.inside_tick
    ui.ask("Rewind?", controller.practice_warning if goes_back else "", "Rewind", go)
