"""The Diff page: where two runs first differ, and what that led to in each wave."""

from contextlib import suppress
from pathlib import Path

from game.content.definitions.sources import GroupSource
from game.inspector.messages.findings import MEASURES, time_of, tower_changes, verdict
from game.inspector.panels import palette
from game.inspector.panels.rows import FIELD_ROW, ROW, caption, chip, hint
from game.inspector.panels.transport import spread
from game.inspector.state import InspectorState
from game.inspector.whole_match.parts import draw_progress, found_row, rewind_to
from game.inspector.whole_match.tasks import THIS_MATCH, DiffTask
from game.inspector.whole_match.wave_file import place_of
from game.recording.analysis.comparison import Comparison, Side
from game.recording.library import Library
from game.widgets import (
    Box,
    Stack,
    Ui,
    button,
    card,
    glyph,
    scroll_list,
    scroll_stack,
    text_field,
    theme,
)

_COLORS = (theme.FOCUS, theme.TP)
"""The colours of A and B."""
_MOST_CAUSES = 4
_MOST_LINES = 4
_ADVICE = (
    "Set two runs side by side: this match's orders before and after your last edit of the config,"
    " or any two recordings. Click A or B to choose one."
)


def draw_diff(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Diff page."""
    task = state.diff
    ready, box = box.cut_top(24, gap=6)
    sides, box = box.cut_top(28, gap=6)
    edit, replay = ready.columns(2, gap=5)
    if chip(ui, "diff:edit", edit, "Before and after the edit", theme.FOCUS):
        task.compare_edit()
    tip = "Shows why a replay diverges"
    if chip(ui, "diff:replay", replay, "As recorded and as replayed", theme.FOCUS, tip=tip):
        task.compare_replay()
    for number, place in enumerate(sides.columns(2, gap=5)):
        _draw_side_button(ui, place, task, number)
    if task.choosing is not None:
        _draw_chooser(ui, box, task, task.choosing)
    elif not (job := task.job):
        hint(ui, box, _ADVICE)
    elif not job.done:
        draw_progress(ui, box.cut_top(26)[0], job, "replaying both")
    elif job.error or not job.result:
        ui.paragraph(box.inset(6, 4), job.error, theme.SMALL, theme.TP, may_cut=True)
    else:
        with scroll_stack(ui, "diff", box) as stack:
            _draw_first_difference(ui, stack, state, job.result)
            _draw_waves(ui, stack, task, job.result)


def _draw_side_button(ui: Ui, box: Box, task: DiffTask, number: int) -> None:
    name, is_open = task.names[number], task.choosing == number
    tip = str(task.files[number] or "Choose a recording")
    if card(
        ui, f"diff:side:{number}", box, label=name, selected=is_open, radius=8, tip=tip
    ).clicked:
        task.choosing = None if is_open else number
        task.entries = Library().replays()
    words = _draw_letter(ui, box.inset(6, 0), number)
    color = theme.TEXT if name else theme.DIM
    ui.text(words, name or "Choose a recording…", theme.SMALL, color, may_cut=True)


def _draw_letter(ui: Ui, box: Box, number: int) -> Box:
    """Draws a side's letter at the left of a box, and gives the rest."""
    badge, rest = box.cut_left(18, gap=7)
    ui.panel(badge.centered(18, 18), _COLORS[number], 5)
    ui.text(badge, "AB"[number], palette.NAME, theme.INK, "center")
    return rest


def _draw_chooser(ui: Ui, box: Box, task: DiffTask, side: int) -> None:
    typed, box = box.cut_top(26, gap=6)
    use, field = typed.cut_right(64, gap=5)
    words = "The path of any recording"
    task.typed_path = text_field(ui, "diff:path", field, task.typed_path, hint=words, longest=400)
    disabled = "" if task.typed_path.strip() else "Type a path first."
    if button(ui, use, "Open", id="diff:open", style=palette.NAME, disabled=disabled):
        path = Path(task.typed_path.strip())
        with suppress(RuntimeError):  # It names the home of a user who does not exist.
            path = path.expanduser()
        task.choose(side, path, path.name or str(path))
    options: list[tuple[Path | None, str, str]] = [(None, THIS_MATCH, "")]
    for path, written, summary in task.entries:
        ending = f"{summary.outcome} in wave {summary.wave}, score {summary.score:,}"
        options.append((path, f"{summary.level_name}, {written:%d %b %H:%M}", ending))
    with scroll_list(ui, "diff:files", box, len(options), ROW + 4) as rows:
        for index, row in rows:
            file, name, ending = options[index]
            if card(ui, f"diff:file:{index}", row, label=name, color=None, radius=6).clicked:
                task.choose(side, file, name)
            left, right = row.inset(6, 0).columns(2, gap=6)
            ui.text(left, name, theme.SMALL, may_cut=True)
            ui.text(right, ending, palette.TINY, align="right", may_cut=True)


def _paragraph(ui: Ui, stack: Stack, words: str, style: theme.Style, color: theme.Color) -> None:
    height = ui.paragraph_height(words, stack.rest.w - 12, style)
    ui.paragraph(stack.take(height + 5).inset(6, 2), words, style, color, may_cut=True)


def _draw_first_difference(ui: Ui, stack: Stack, state: InspectorState, result: Comparison) -> None:
    same = result.tick is None
    _paragraph(ui, stack, verdict(result), theme.STRONG, theme.GOOD if same else theme.TEXT)
    for letter, side in (("A", result.a), ("B", result.b)):
        for note in side.notes:
            _paragraph(ui, stack, f"{letter}: {note}", palette.TINY, theme.DIM)
    for key, *values in result.differences:
        name, rest = stack.take(FIELD_ROW).inset(6, 0).cut_left(stack.rest.w * 0.42, gap=6)
        ui.text(name, key, theme.NOTE, may_cut=True)
        for place, value, color in zip(rest.columns(2, gap=6), values, _COLORS, strict=True):
            ui.text(place, value, palette.NAME, color, may_cut=True)
    for number, side in enumerate((result.a, result.b)):
        if side.first:
            stack.take(6)
            _draw_causes(ui, stack, state, number, side)


def _draw_causes(ui: Ui, stack: Stack, state: InspectorState, number: int, side: Side) -> None:
    assert side.first
    is_here = state.diff.files[number] is None
    title = _draw_letter(ui, stack.take(ROW + 2).inset(6, 0), number).moved(-6, 0)
    caption(ui, title, "WITH ITS CAUSES ABOVE IT", "click to rewind there" * is_here)
    rows = [*side.causes[-_MOST_CAUSES:], side.first]
    for depth, row in enumerate(rows):
        id, lit = f"diff:row:{number}:{depth}", row is side.first
        if found_row(ui, id, stack.take(ROW), row, lit=lit, indent=8 * depth) and is_here:
            rewind_to(ui, state, row.ticket.tick, row.ticket)
    if isinstance(source := side.first.ticket.source, GroupSource):
        for line, text in source.numbered_lines()[:_MOST_LINES]:
            ui.fill(place := stack.take(FIELD_ROW), theme.INK)
            name, words = place.inset(6, 0).cut_left(130, gap=6)
            ui.text(name, place_of(source) * (line == source.line), palette.TINY, may_cut=True)
            ui.text(words, text.strip()[:200], theme.SMALL, may_cut=True)


def _draw_waves(ui: Ui, stack: Stack, task: DiffTask, result: Comparison) -> None:
    stack.take(8)
    head = stack.take(ROW)
    first, rest = head.inset(6, 0).cut_left(40)
    ui.text(first, "WAVE", theme.CAPTION)
    for place, measure in zip(_cells(rest), MEASURES, strict=True):
        ui.text(place, measure.upper(), theme.CAPTION, align="center")
    pairs = {n: (result.a.waves.get(n), result.b.waves.get(n)) for n in result.wave_numbers()}
    if task.wave is None:
        task.wave = next((number for number, (a, b) in pairs.items() if a != b), 0)
    for index, (number, (a, b)) in enumerate(pairs.items()):
        row, is_open = stack.take(ROW), task.wave == number
        if not row.overlap(ui.screen).area and not is_open:
            continue
        color = None if index % 2 else palette.STRIPE
        tip = "Show the damage by tower"
        if card(ui, f"diff:wave:{number}", row, color=color, radius=5, tip=tip).clicked:
            task.wave = 0 if is_open else number
        first, rest = row.inset(6, 0).cut_left(40)
        ui.text(first, str(number), palette.NAME, theme.TEXT if a != b else theme.DIM)
        for place, read in zip(_cells(rest), MEASURES.values(), strict=True):
            _draw_pair(ui, place, read(a) if a else None, read(b) if b else None)
        if is_open:
            _draw_towers(ui, stack, tower_changes(a, b))
    stack.take(6)
    for number, place in enumerate(stack.take(ROW).inset(6, 0).columns(2, gap=6)):
        side = (result.a, result.b)[number]
        ending = f"{side.outcome} at {time_of(side.ticks)}"
        ui.text(_draw_letter(ui, place, number), ending, theme.SMALL, may_cut=True)


def _cells(box: Box) -> list[Box]:
    """The places of a wave's figures. The last, the damage, has the longest numbers."""
    return spread(box, [*[1.0] * (len(MEASURES) - 1), 1.4], gap=2)


def _draw_pair(ui: Ui, box: Box, a: float | None, b: float | None) -> None:
    """Draws one faint figure if the two agree, or else each in its side's colour."""
    before, after = ("–" if each is None else f"{each:,.0f}" for each in (a, b))
    if before == after:
        ui.text(box, before, palette.TINY, align="center")
        return
    left, right = box.columns(2, gap=12)
    ui.text(left, before, palette.FIGURE, _COLORS[0], "right")
    ui.picture(box.centered(8, 8), glyph("right", theme.DIM))
    ui.text(right, after, palette.FIGURE, _COLORS[1])


def _draw_towers(ui: Ui, stack: Stack, towers: list[tuple[str, float, float]]) -> None:
    most = max((max(before, after) for _, before, after in towers), default=0)
    for tower, *dealt in towers:
        row = stack.take(FIELD_ROW).inset(6, 0).cut_left(40)[1]
        figures = _cells(row)[-1]
        name, track = row.cut_right(figures.w, gap=6)[1].cut_left(130, gap=6)
        ui.text(name, tower.replace("_", " "), palette.TINY, theme.TEXT, may_cut=True)
        for lane, hp, color in zip(track.inset(0, 3).rows(2, 1), dealt, _COLORS, strict=True):
            ui.fill(lane._replace(w=max(1, lane.w * hp / (most or 1))), color)
        _draw_pair(ui, figures, *dealt)
    stack.take(4)
