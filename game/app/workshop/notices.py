"""What a reload has to say that a toast cannot hold. No panel stops the game."""

from collections.abc import Sequence
from pathlib import PurePath

from game.content.plurals import counted
from game.content.problems import Problem, printable
from game.widgets import Box, Stack, Ui, button, scroll_stack, theme

_WIDEST = 720
_MARGIN = 16
_TALLEST = 330
_MOST_PROBLEMS = 50
_SOURCE = theme.Style("text", 14, theme.TEXT)


def draw_problems(ui: Ui, room: Box, problems: Sequence[Problem]) -> bool:
    """Draws each problem with its place, source line and caret. Returns True once dismissed."""
    errors = sum(problem.severity == "error" for problem in problems)
    shown = sorted(problems, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    text_width = _width(room) - 48
    heights = [problem_height(ui, problem, text_width) + 8 for problem in shown]
    frame = _frame(room, min(_TALLEST, 66 + sum(heights)))
    with ui.floating(frame):
        ui.panel(frame, theme.INK, 14, border=theme.BAD if errors else theme.TP)
        top, body = frame.inset(16, 12).cut_top(32, gap=8)
        hide, top = top.cut_right(72, gap=10)
        if errors:
            heading = f"{counted(errors, 'error')}: the last good config stays in force"
        else:
            heading = f"Loaded, with {counted(len(problems), 'warning')}"
        if more := len(problems) - len(shown):
            heading += f" ({more:,} more not listed)"
        ui.text(top, heading, theme.LABEL, theme.BAD if errors else theme.TP)
        with scroll_stack(ui, "problems", body, 8) as stack:
            for problem, height in zip(shown, heights, strict=True):
                draw_problem(ui, stack.take(height - 8)._replace(w=text_width), problem)
        return button(ui, hide, "Hide", id="problems:hide")


def offer_restart(ui: Ui, room: Box, why: str) -> bool | None:
    """Asks whether to restart the match for an edit. Returns None until that is answered."""
    text = f"{why} The match must restart to use the edit."
    frame = _frame(room, 24 + max(36, ui.paragraph_height(text, _width(room) - 262)))
    with ui.floating(frame):
        ui.panel(frame, theme.INK, 14, border=theme.FOCUS)
        buttons, words = frame.inset(16, 12).cut_right(216, gap=14)
        ui.paragraph(words, text)
        later, restart = buttons.centered(216, 36).columns(2, gap=8)
        if button(ui, later, "Play on", id="reload:later"):
            return False
        return button(ui, restart, "Restart", id="reload:restart", color=theme.TP) or None


def draw_reminder(ui: Ui, room: Box, text: str, action: str = "") -> bool:
    """Draws one line that stays in a corner. Returns True when its `action` is pressed."""
    button_width = ui.text_width(action, theme.LABEL) + 28 if action else 0
    width = min(_width(room), ui.text_width(text, theme.BODY) + 30 + button_width)
    frame = _frame(room, 38)._replace(w=width)
    with ui.floating(frame):
        ui.panel(frame, theme.INK, 10, border=theme.TP)
        place, words = frame.inset(5).cut_right(button_width)
        ui.text(words.inset(8, 0), text, theme.BODY, theme.TP, may_cut=True)
        return bool(action) and button(ui, place, action, id="reload:reminder")


def _width(room: Box) -> float:
    return min(_WIDEST, room.w - 2 * _MARGIN)


def _frame(room: Box, height: float) -> Box:
    inner = room.inset(_MARGIN)
    return inner.cut_bottom(min(height, inner.h))[0]._replace(w=_width(room))


def problem_height(ui: Ui, problem: Problem, width: float) -> float:
    """The height that `draw_problem` needs at that width."""
    return (
        20 + ui.paragraph_height(printable(problem.message), width) + 30 * bool(problem.source_line)
    )


def draw_problem(ui: Ui, box: Box, problem: Problem) -> None:
    """Draws one problem: its place, its message, and its source line with a caret."""
    color = theme.BAD if problem.severity == "error" else theme.TP
    stack, message = Stack(box, gap=0), printable(problem.message)
    file = printable("/".join(PurePath(problem.file).parts[-2:]))
    place = f"{file}:{problem.line}:{problem.column}"
    ui.text(stack.take(20), place, theme.STRONG, color, may_cut=True)
    ui.paragraph(stack.take(ui.paragraph_height(message, box.w)), message)
    if problem.source_line:
        line, before = problem.excerpt()
        indent = len(line) - len(line.lstrip())
        source = stack.take(30).inset(0, 2)
        ui.panel(source, theme.PANEL, 6)
        ui.text(source.inset(8, 0), line[indent:], _SOURCE, may_cut=True)
        x = source.x + 8 + min(ui.text_width(before[indent:], _SOURCE), source.w - 30)
        ui.fill(Box(x, source.bottom - 4, 14, 3), color)
