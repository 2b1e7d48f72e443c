"""Tooltips: what one holds, and drawing it beside its subject without leaving the screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.widgets import theme
from game.widgets.box import Box, Stack
from game.widgets.canvas import Canvas
from game.widgets.shapes import Picture
from game.widgets.text import first_few

_PADDING = 12
_WIDEST = 320
_HEAD = 26
_ROW = 19
_GAP = 8
_MOST_LINES = 16


class Fact(NamedTuple):
    """A row of a tooltip: a name on the left, its value on the right."""

    name: str
    value: str = ""
    color: theme.Color = theme.TEXT
    icon: Picture | None = None


class Tip(NamedTuple):
    """The contents of a tooltip."""

    title: str = ""
    text: str = ""
    facts: Sequence[Fact] = ()
    hotkey: str = ""
    warning: str = ""
    icon: Picture | None = None


TipSource = str | Tip | Callable[[], Tip] | None
"""A tip, its text, or a function that makes it and is called only while the tip shows."""


def as_tip(source: TipSource) -> Tip:
    if isinstance(source, Tip):
        return source
    return source() if callable(source) else Tip(text=source or "")


def keycap(canvas: Canvas, box: Box, key: str) -> Box:
    """Draws a key at the right of `box`, and gives the rest."""
    width = max(22, canvas.text_width(key, theme.CAPTION) + 12)
    place, rest = box.cut_right(width, gap=8)
    cap = place.centered(width, 20)
    canvas.panel(cap, theme.RAISED, 5, border=theme.LINE, thickness=1)
    canvas.text(cap, key, theme.CAPTION, theme.TEXT, "center")
    return rest


def draw_tip(canvas: Canvas, tip: Tip, subject: Box, avoid: Box) -> Box:
    """Draws a tip beside its subject, and clear of `avoid` if it can. Gives its frame."""
    if not tip.title and tip.hotkey and canvas.text_width(tip.text, theme.LABEL) < _WIDEST * 0.7:
        tip = tip._replace(title=tip.text, text="")
    width = _width(canvas, tip)
    head = _HEAD if tip.title or tip.hotkey else 0
    tip = tip._replace(
        text=_first_lines(canvas, tip.text, width), warning=_first_lines(canvas, tip.warning, width)
    )
    text = canvas.paragraph_height(tip.text, width, theme.SMALL)
    warning = canvas.paragraph_height(tip.warning, width, theme.SMALL)
    spare = canvas.screen.h - head - text - warning - 4 * _PADDING
    facts, more = first_few(tip.facts, int(spare // _ROW))
    if more:
        facts = [*facts, Fact(f"+{more:,} more", color=theme.DIM)]
    parts = [height for height in (head, text, len(facts) * _ROW, warning) if height]
    if not parts:
        return Box(0, 0, 0, 0)
    height = sum(parts) + 4 * (len(parts) - 1)
    frame = _beside(subject, width + 2 * _PADDING, height + 18, canvas.screen.inset(4), avoid)
    canvas.panel(frame.moved(0, 3), "#00000050", 10)
    canvas.panel(frame, theme.INK, 10, border=theme.LINE, thickness=1.5)
    stack = Stack(frame.inset(_PADDING, 9), gap=4)
    if head:
        _draw_head(canvas, stack.take(head), tip)
    if text:
        color = theme.DIM if tip.title else theme.TEXT
        canvas.paragraph(stack.take(text), tip.text, theme.SMALL, color)
    if facts:
        for row, fact in zip(stack.take(len(facts) * _ROW).rows(len(facts)), facts, strict=True):
            draw_fact(canvas, row, fact)
    if warning:
        canvas.paragraph(stack.take(warning), tip.warning, theme.SMALL, theme.BAD)
    return frame


def _first_lines(canvas: Canvas, text: str, width: float) -> str:
    """Gives as much of a text as a tip shows, and says how much is left out."""
    lines, more = first_few(canvas.lines(text, width, theme.SMALL), _MOST_LINES)
    return "\n".join([*lines, f"+{more:,} more lines"]) if more else text


def draw_fact(canvas: Canvas, row: Box, fact: Fact) -> None:
    if fact.icon:
        icon, row = row.cut_left(row.h - 2, gap=5)
        canvas.picture(icon, fact.icon)
    name_width = min(canvas.text_width(fact.name, theme.SMALL) + 10, row.w * 0.45)
    value_width = min(canvas.text_width(fact.value, theme.SMALL), row.w - name_width)
    value, name = row.cut_right(value_width, gap=8 if fact.value else 0)
    canvas.text(name, fact.name, theme.SMALL, theme.DIM if fact.value else fact.color)
    canvas.text(value, fact.value, theme.SMALL, fact.color, "right")


def _draw_head(canvas: Canvas, row: Box, tip: Tip) -> None:
    if tip.icon:
        icon, row = row.cut_left(_HEAD, gap=6)
        canvas.picture(icon, tip.icon)
    if tip.hotkey:
        row = keycap(canvas, row, tip.hotkey)
    canvas.text(row, tip.title, theme.LABEL)


def _width(canvas: Canvas, tip: Tip) -> float:
    head = canvas.text_width(tip.title, theme.LABEL) + (_HEAD + 6 if tip.icon else 0)
    if tip.hotkey:
        head += canvas.text_width(tip.hotkey, theme.CAPTION) + 32
    facts = (
        canvas.text_width(fact.name + fact.value, theme.SMALL) + (48 if fact.icon else 24)
        for fact in tip.facts
    )
    prose = (min(260, canvas.text_width(text, theme.SMALL)) for text in (tip.text, tip.warning))
    return min(_WIDEST, max(head, *facts, *prose) + 2)


def _beside(subject: Box, width: float, height: float, screen: Box, avoid: Box) -> Box:
    """The first place that shows the whole tip and leaves its subject in sight."""
    middle = subject.centered(width, height)
    places = [
        middle._replace(y=subject.bottom + _GAP),
        middle._replace(y=subject.y - _GAP - height),
        middle._replace(x=subject.x - _GAP - width),
        middle._replace(x=subject.right + _GAP),
        middle._replace(y=max(avoid.bottom, subject.bottom) + _GAP),
    ]
    # Beside a side panel, a tip should lie over the field, not over the panel's other buttons.
    if subject.x > screen.w * 0.8 and subject.y > screen.h * 0.07:
        places.insert(0, places[2])
    kept = [place.kept_in(screen) for place in places]
    return min(kept, key=lambda place: (place.overlap(subject).area, place.overlap(avoid).area))
