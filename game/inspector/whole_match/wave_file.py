"""A wave file's text, with one group lit. A click on a line finds its spawns."""

from pathlib import PurePath

from game.content.definitions.sources import GroupSource
from game.content.group_sources import every_group
from game.inspector.panels import palette
from game.inspector.panels.rows import FIELD_ROW, ROW, hint
from game.inspector.state import InspectorState
from game.recording.analysis.query import Query
from game.widgets import Box, Ui, button, scroll_list, scroll_to, theme

_LONGEST_LINE = 200
_SPACE = 6
"""The width of one space of an indent. The font's own is too narrow to show the nesting."""


def place_of(source: GroupSource) -> str:
    """A source in few words: its file's own name, and its line."""
    return f"{PurePath(source.file).name}:{source.line}"


def sources_in(state: InspectorState) -> list[GroupSource]:
    """The source of each group of the match's wave file that has one."""
    groups = every_group(state.match.content.waves_of(state.match.setup.level))
    return [group.source for group in groups if group.source]


def draw_wave_file(ui: Ui, box: Box, state: InspectorState, source: GroupSource) -> None:
    """Draws the file in which a group is written."""
    ui.panel(box, theme.INK, 8)
    head, box = box.inset(4).cut_top(ROW + 2, gap=2)
    close, head = head.cut_right(24, gap=6)
    advice, title = head.inset(4, 0).cut_right(150, gap=6)
    ui.interact("file:name", title, tip=source.file, focusable=False)
    ui.text(title, place_of(source), palette.NAME, theme.FOCUS, may_cut=True)
    ui.text(advice, "click a line for its spawns", palette.TINY, align="right")
    if button(ui, close, id="file:close", icon="close", tip="Close the file"):
        state.search.source = None
    if not source.text:
        hint(ui, box, "The file was too long for the recording to keep its text.")
    # The file on show may be an earlier edition than the one in force.
    groups = [source, *(each for each in sources_in(state) if each.text == source.text)]
    if state.search.scrolled_to is not source:
        state.search.scrolled_to = source
        scroll_to(ui, "file", (source.line - 1) * FIELD_ROW - box.h / 3)
    with scroll_list(ui, "file", box, len(source.text), FIELD_ROW) as rows:
        for index, row in rows:
            number = index + 1
            group = next((each for each in groups if each.covers(number)), None)
            if source.line <= number <= source.last_line:
                ui.fill(row, theme.mix(theme.INK, theme.FOCUS, 0.22))
            if group and _is_clicked(ui, row, number):
                state.search.start(Query(line=number))
                state.search.source = state.search.scrolled_to = group
            _draw_line(ui, row, number, source.text[index], is_group=bool(group))


def _is_clicked(ui: Ui, row: Box, number: int) -> bool:
    response = ui.interact(f"line:{number}", row, label=f"Line {number}")
    if response.hovered or response.focused:
        ui.panel(row, None, 4, border=theme.TEXT if response.focused else theme.LINE, thickness=1)
    return response.clicked


def _draw_line(ui: Ui, row: Box, number: int, text: str, *, is_group: bool) -> None:
    margin, rest = row.cut_left(32, gap=10)
    words = text.lstrip(" ")
    indent = min(rest.w / 2, _SPACE * (len(text) - len(words)))
    color = theme.TEXT if is_group else palette.FAINT if words.startswith("#") else theme.DIM
    ui.text(margin, str(number), palette.TINY, palette.FAINT, "right")
    ui.text(rest.cut_left(indent)[1], words[:_LONGEST_LINE], theme.SMALL, color, may_cut=True)
