"""Bars, sparklines and charts."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.widgets import theme
from game.widgets.box import Box
from game.widgets.canvas import Canvas, stroke
from game.widgets.focus import SIDEWAYS
from game.widgets.patterns import paint_line, paint_marker, paint_part
from game.widgets.tips import Fact, Tip
from game.widgets.ui import Ui

_AXIS = theme.Style("text", 12, theme.DIM)
_WIDEST_COLUMN = 80
_SCALE, _SCALE_GAP = 40, 6


class Series(NamedTuple):
    """One named, coloured row of figures in a chart."""

    name: str
    color: theme.Color
    values: Sequence[float]


def compact(number: float) -> str:
    """A number in at most about six characters.

    >>> [compact(n) for n in (2.5, 9_999, 12_480, 3.2e6, 1e30)]
    ['2.5', '9,999', '12.5k', '3.2M', '1e+30']
    """
    if abs(number) < 100:
        return f"{round(number, 2):.3g}"
    if abs(number) < 10_000:
        return f"{number:,.0f}"
    for unit, size in (("k", 1e3), ("M", 1e6), ("B", 1e9), ("T", 1e12)):
        if abs(number) < 999.5 * size:
            return f"{number / size:.3g}{unit}"
    return f"{number:.0e}"


@stroke
def bar(
    ui: Canvas, box: Box, share: float, color: theme.Color, track: theme.Color | None = theme.RAISED
) -> None:
    """Draws a progress bar, filled from the left."""
    if track:
        ui.panel(box, track, box.h)
    if share > 0:
        ui.panel(box._replace(w=max(box.h, box.w * min(1, share))), color, box.h)


def sparkline(ui: Canvas, box: Box, values: Sequence[float], color: theme.Color) -> None:
    """Draws tiny columns with no axes, scaled to the largest."""
    ui.plot(box, partial(_columns, ((color, tuple(values)),), max(values, default=0), None))


@stroke
def chart_part(ui: Canvas, box: Box, color: theme.Color, index: int) -> None:
    """Fills a box in the colour and the pattern of the series with that index in its legend."""
    paint_part(ui.surface, ui.rect(box), color, index, ui.px(1))


@stroke
def legend(ui: Canvas, box: Box, series: Sequence[Series], *, lines: bool = False) -> None:
    """Names the series in one row, as many as fit, and then says how many more there are."""
    for index, each in enumerate(series):
        width, left = min(140, ui.text_width(each.name, _AXIS)), len(series) - index
        mark = ui.text_width(f"+{left} more", _AXIS) + 14 if left > 1 else 0
        sample = 40 if lines else 14
        if width + sample + 5 + mark > box.w:
            ui.text(box, f"+{left} more", _AXIS)
            return
        dot, box = box.cut_left(sample, gap=5)
        words, box = box.cut_left(width, gap=11)
        if lines:
            rect = ui.rect(dot)
            paint_line(ui.surface, (rect.midleft, rect.midright), each.color, index, ui.px(2))
            paint_marker(ui.surface, rect.center, each.color, index, ui.px(2))
        else:
            chart_part(ui, dot.centered(14, 14), each.color, index)
        ui.text(words, each.name, _AXIS, may_cut=True)


def chart(
    ui: Ui,
    id: str,
    box: Box,
    series: Sequence[Series],
    *,
    labels: Sequence[str] = (),
    heading: str = "{}",
    lines: bool = False,
    selected: int | None = None,
) -> int | None:
    """Stacked columns, or lines, with axes and a tip that gives the figures under the pointer.

    `labels` name the columns (default 1, 2, 3), and `heading` makes a tip's title of one. Gives
    the selected column, which a click, a drag or the arrow keys change.
    """
    by_column = list(zip_longest(*(each.values for each in series), fillvalue=0))
    count = len(by_column)
    top = _round_up(max(map(max if lines else sum, by_column), default=0))
    under, upper = box.cut_top(8)[1].cut_bottom(18, gap=2)
    scale, plot = upper.cut_left(_SCALE, gap=_SCALE_GAP)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        ui.fill(Box(plot.x, y, plot.w, 1 / ui.scale), theme.RAISED)
        ui.text(Box(scale.x, y - 7, scale.w, 14), compact(top * share), _AXIS, align="right")
    if not count or plot.w < 1:
        return None
    plot = plot if lines else chart_columns(upper, count)
    width = plot.w / count
    labels = labels or [str(number + 1) for number in range(count)]
    _label_columns(ui, under._replace(x=plot.x, w=plot.w), labels)

    response = ui.interact(id, plot, keys=SIDEWAYS, tracks=True)
    pointed = min(count - 1, max(0, int((ui.pointer[0] - plot.x) / width)))
    if response.held:
        selected = pointed
    cursor = ui.cursors[id] if selected is None else selected
    cursor = ui.cursors[id] = min(count - 1, max(0, cursor + response.step))
    selected = cursor if response.key else selected

    def column(index: int) -> Box:
        return Box(plot.x + index * width, plot.y, max(width, 2), plot.h)

    if selected is not None and selected < count:
        ui.fill(column(selected), theme.faded(theme.FOCUS, 0.22))
    if response.hovered or response.focused:
        index = pointed if response.hovered else cursor
        ui.fill(column(index), theme.faded(theme.WHITE, 0.1))
        figures = zip(series, by_column[index], strict=True)
        facts = [Fact(each.name, compact(value)) for each, value in figures if value]
        ui.show_tip(Tip(heading.format(labels[index]), facts=facts), column(index))
    data = tuple((each.color, tuple(each.values)) for each in series)
    stacked = partial(_columns, data, top, (theme.palette, ui.px(1)) if data[1:] else None)
    ui.plot(plot, partial(_lines, data, top, ui.px(2)) if lines else stacked)
    return selected


def chart_columns(box: Box, count: int) -> Box:
    """The part of a box's width that a chart's columns take, for drawing in line with them."""
    plot = box.cut_left(_SCALE, gap=_SCALE_GAP)[1]
    return plot._replace(w=min(plot.w, _WIDEST_COLUMN * count))


def _round_up(value: float) -> float:
    """Rounds up to the next round figure whose half is round too."""
    if value == 1 or not 0 < value < math.inf:
        return 2
    unit = 10.0 ** math.floor(math.log10(value))
    return next(step * unit for step in (1, 2, 4, 6, 8, 10, 20) if step * unit >= value)


@stroke
def _label_columns(ui: Canvas, row: Box, labels: Sequence[str]) -> None:
    width = row.w / len(labels)
    needed = min(90, ui.text_width(max(labels, key=len), _AXIS)) + 8
    # The last column always has its label, since a chart of a match ends where the match did.
    for index in range(len(labels) - 1, -1, -math.ceil(needed / width)):
        place = Box(row.x + index * width, row.y, width, row.h).centered(needed - 4, row.h)
        ui.text(place.kept_in(row.inset(-8, 0)), labels[index], _AXIS, align="center", may_cut=True)


_Data = tuple[tuple[theme.Color, tuple[float, ...]], ...]


@lru_cache(maxsize=96)
def _columns(
    data: _Data, top: float, parts: tuple[theme.Palette, int] | None, size: tuple[int, int]
) -> pygame.Surface:
    """Draws stacked columns. `parts` is the palette and the grain, if they need patterns."""
    image = pygame.Surface(size, pygame.SRCALPHA)
    width, height = size
    count = max(len(values) for _, values in data)
    if top <= 0 or not count:
        return image
    pitch = width / count
    gap = max(1, round(pitch / 6)) if pitch >= 3 else 0
    stacked = [0.0] * count
    for nth, (color, values) in enumerate(data):
        paint = pygame.Color(color)
        for index, value in enumerate(values):
            if value > 0:
                low = round(min(1, stacked[index] / top) * height)
                stacked[index] += value
                high = max(low + 1, round(min(1, stacked[index] / top) * height))
                left, right = round(index * pitch), round((index + 1) * pitch) - gap
                rect = pygame.Rect(left + gap // 2, height - high, max(1, right - left), high - low)
                # Thin columns are many, and have no room for a pattern.
                if parts and rect.w > 3:
                    paint_part(image, rect, color, nth, parts[1])
                    image.fill(theme.INK, (*rect.bottomleft, rect.w, 1))
                else:
                    image.fill(theme.series_color(color, nth) if parts else paint, rect)
    return image


@lru_cache(maxsize=8)
def _lines(data: _Data, top: float, thickness: int, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    pitch = size[0] / max(len(values) for _, values in data)
    margin = 3 * thickness
    reach = size[1] - 2 * margin
    for nth, (color, values) in enumerate(data):
        points = [
            ((index + 0.5) * pitch, margin + reach * (1 - min(1, max(0, value / top))))
            for index, value in enumerate(values)
        ]
        paint_line(image, points, color, nth, thickness)
        for point in points[:: math.ceil(10 * thickness / pitch)]:
            paint_marker(image, point, color, nth, thickness)
    return image
