"""The Search page: filters over the whole match, counts, and rows that rewind to their moment."""

from game.content.definitions.sources import GroupSource
from game.engine import Outcome
from game.inspector.panels import palette
from game.inspector.panels.rows import ROW, caption, chip, chip_width, hint
from game.inspector.panels.transport import spread
from game.inspector.state import InspectorState
from game.inspector.whole_match.parts import draw_progress, found_row, rewind_to
from game.inspector.whole_match.tasks import PAGE_OF_ROWS, SearchTask
from game.inspector.whole_match.wave_file import draw_wave_file, sources_in
from game.recording.analysis.query import Query
from game.recording.analysis.search import OTHERS, Findings, Search
from game.recording.analysis.trace_keys import WAVE, QueryError, find_type
from game.sim.events import EnemyKilled, EnemyLeaked
from game.widgets import (
    Box,
    Ui,
    button,
    choice,
    scroll_list,
    scroll_to,
    sentence,
    text_field,
    theme,
)

_OUTCOMES = {"Any outcome": None} | {
    each.capitalize(): each for each in (Outcome.APPLIED, Outcome.DELIVERED, Outcome.DROPPED)
}
_KEYS = {
    "No counts": None,
    "By type": "type",
    "By wave": WAVE,
    "By reason": "reason",
    "By origin": "origin",
    "By handler": "handler",
    "By line": "source.line",
    "By delivery": "payload.corpse.delivery",
}
_CONTROL = 26
_ADVICE = (
    "Search all of this match, from its first tick. Pick a ready-made search above, or set the"
    " filters. Click a count to list its rows, and a row to rewind to it."
)


def draw_search(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Search page."""
    task = state.search
    ready, box = box.cut_top(_CONTROL - 2, gap=6)
    form, box = box.cut_top(2 * _CONTROL + 5, gap=5)
    _draw_ready_made(ui, ready, state)
    _draw_form(ui, form, state)
    if task.source:
        file, box = box.cut_bottom(box.h * 0.42, gap=5)
        draw_wave_file(ui, file, state, task.source)
    if task.query.line or task.query.where:
        narrowing, box = box.cut_top(ROW, gap=4)
        _draw_narrowing(ui, narrowing, task)
    if not (task.job and task.search):
        hint(ui, box, _ADVICE)
        return
    search, findings = task.search, task.job.result or Findings()
    status, box = box.cut_top(_CONTROL, gap=2)
    _draw_status(ui, status, task, search, findings)
    for note in findings.notes:
        place, box = box.cut_top(34)
        ui.paragraph(place.inset(6, 0), note, palette.TINY, theme.TP, may_cut=True)
    if groups := findings.groups_in_order(search.by):
        place, box = box.cut_top(min(box.h * 0.4, ROW * len(groups)), gap=6)
        _draw_groups(ui, place, task, search, groups)
        ui.fill(Box(box.x, box.y - 4, box.w, 1), theme.LINE)
    _draw_rows(ui, box, state, search, findings)


def _draw_ready_made(ui: Ui, box: Box, state: InspectorState) -> None:
    task, tower = state.search, state.tower
    wave = state.match.world.waves.current if task.query.wave is None else task.query.wave
    towers_work = f"{state.journal.names(tower) if tower else 'A tower'} in wave {wave}"
    searches = {
        "drops": ("Drops by reason", Query(outcome=Outcome.DROPPED), "reason"),
        "leaks": ("Leaks", Query(EnemyLeaked), WAVE),
        "kills": ("Kills", Query(EnemyKilled), "payload.corpse.delivery"),
        "tower": (towers_work, Query(wave=wave, entity=tower), "type"),
    }
    labels = [*(label for label, _, _ in searches.values()), "Wave file"]
    *places, file = spread(box, [chip_width(ui, label) for label in labels], gap=5)
    for place, (key, (label, query, by)) in zip(places, searches.items(), strict=True):
        if chip(ui, f"search:{key}", place, label, theme.FOCUS, may_cut=True):
            if key == "tower" and not tower:
                ui.refuse("Click a tower on the board first.")
            else:
                _start(ui, task, query, by)
    if chip(ui, "search:file", file, labels[-1], theme.GOOD, tip="From a line to its spawns"):
        task.source = None if task.source else next(iter(sources_in(state)), None)
        if not sources_in(state):
            ui.refuse("This recording does not hold its wave file's text.")


def _draw_form(ui: Ui, box: Box, state: InspectorState) -> None:
    task, breakpoints = state.search, state.tracer.breakpoints
    kind, outcome, wave, entity, by, actions = box.grid(3, 2, gap=5)
    for key, place, words in (("type", kind, "Any type"), ("entity", entity, "Any entity (id)")):
        task.typed[key] = text_field(
            ui, f"search:{key}", place, task.typed[key], hint=words, longest=30
        )
    outcomes, keys = list(_OUTCOMES.values()), list(_KEYS.values())
    started = sorted({start.wave for start in state.controller.session.wave_starts})
    waves = list(dict.fromkeys([None, 0, *started, task.query.wave]))
    names = ["Any wave", "Before wave 1", *(f"Wave {number}" for number in waves[2:])]
    picked = choice(
        ui, "search:outcome", outcome, list(_OUTCOMES), outcomes.index(task.query.outcome)
    )
    when = choice(ui, "search:wave", wave, names, waves.index(task.query.wave))
    task.query = task.query._replace(outcome=outcomes[picked], wave=waves[when])
    task.by = keys[choice(ui, "search:by", by, list(_KEYS), keys.index(task.by))]
    go, stop = actions.columns(2, gap=5)
    searching = button(ui, go, "Search", id="search:go", color=theme.FOCUS, style=palette.NAME)
    try:
        query, fault = _typed_query(task), ""
    except QueryError as error:
        query, fault = task.query, sentence(str(error))
    lit = theme.TP if query in breakpoints.queries and not fault else None
    tip = "Stops the running match at whatever passes these filters."
    breaking = button(ui, stop, "Break", id="search:break", color=lit, style=palette.NAME, tip=tip)
    if fault and (searching or breaking):
        ui.refuse(fault)
    elif searching:
        _start(ui, task, query, task.by)
    elif breaking:
        breakpoints.queries ^= {query}


def _typed_query(task: SearchTask) -> Query:
    """The form's filters. Raises `QueryError`."""
    kind, entity = task.typed["type"].strip(), task.typed["entity"].rpartition("#")[2].strip()
    if entity and not entity.isdecimal():
        raise QueryError("an entity is given by its number, such as 12")
    return task.query._replace(kind=find_type(kind) if kind else None, entity=int(entity or 0))


def _start(ui: Ui, task: SearchTask, query: Query, by: str | None = None, skip: int = 0) -> None:
    task.start(query, by, skip)
    scroll_to(ui, "found")


def _draw_narrowing(ui: Ui, box: Box, task: SearchTask) -> None:
    """Draws the filters that came from a click, each as a button that takes it off again."""
    query = task.query
    without = {f"line {query.line}": query._replace(line=0)} if query.line else {}
    for condition in query.where:
        rest = tuple(each for each in query.where if each != condition)
        without[f"{condition[0].rpartition('.')[2]}: {condition[1]}"] = query._replace(where=rest)
    for number, (label, wider) in enumerate(without.items()):
        place, box = box.cut_left(min(box.w, chip_width(ui, f"× {label}")), gap=5)
        if chip(ui, f"search:widen:{number}", place, f"× {label}", theme.TP, may_cut=True):
            _start(ui, task, wider, task.by)


def _draw_status(ui: Ui, box: Box, task: SearchTask, search: Search, findings: Findings) -> None:
    job, count, skip = task.job, findings.count, search.skip
    assert job
    if not job.done:
        draw_progress(ui, box, job, f"{count:,} found so far")
        return
    if job.error:
        ui.text(box.inset(6, 0), job.error, theme.SMALL, theme.BAD, may_cut=True)
        return
    if count > PAGE_OF_ROWS:
        for icon, start in (("right", skip + PAGE_OF_ROWS), ("left", skip - PAGE_OF_ROWS)):
            place, box = box.cut_right(26, gap=4)
            disabled = "" if 0 <= start < count else "There are no more."
            if button(ui, place.inset(0, 2), id=f"search:{icon}", icon=icon, disabled=disabled):
                _start(ui, task, search.query, search.by, start)
    shown = f"rows {skip + 1:,} to {skip + len(findings.rows):,} of " * (count > PAGE_OF_ROWS)
    caption(ui, box, f"{count:,} FOUND", f"{shown}{search.query}")


def _draw_groups(
    ui: Ui, box: Box, task: SearchTask, search: Search, groups: list[tuple[str, int]]
) -> None:
    most, by = max(count for _, count in groups), search.by or ""
    with scroll_list(ui, "groups", box, len(groups), ROW) as rows:
        for index, row in rows:
            value, count = groups[index]
            label = f"wave {value}" if by == WAVE else "none" if value == "null" else value
            response = ui.interact(f"group:{index}", row, label=label, tip="List only these")
            if response.hovered or response.focused:
                ui.panel(row, theme.RAISED, 6, border=theme.TEXT if response.focused else None)
            name, rest = row.inset(6, 0).cut_left(row.w * 0.42, gap=6)
            number, track = rest.cut_left(56, gap=8)
            ui.text(name, label, theme.SMALL, may_cut=True)
            ui.text(number, f"{count:,}", palette.FIGURE, align="right")
            ui.panel(track._replace(w=max(3, track.w * count / most)).inset(0, 5), theme.FOCUS, 3)
            if response.clicked and value != OTHERS:
                where = tuple(dict.fromkeys([*search.query.where, (by, value)]))
                _start(ui, task, search.query._replace(where=where), by)


def _draw_rows(ui: Ui, box: Box, state: InspectorState, search: Search, findings: Findings) -> None:
    task, found = state.search, findings.rows
    height = ROW + 16 * (search.query.kind is EnemyLeaked)
    with scroll_list(ui, "found", box, len(found), height) as rows:
        for index, place in rows:
            ticket = found[index].ticket
            if found_row(ui, f"found:{index}", place, found[index], lit=task.chosen == ticket.id):
                task.chosen = ticket.id
                if isinstance(ticket.source, GroupSource):
                    task.source = ticket.source
                rewind_to(ui, state, ticket.tick, ticket)
