"""A report as a PNG, drawn with the game's own charts and no window."""

import io
import math
from itertools import cycle

import pygame

from game.cli.report_tables import Report, conditions, figures
from game.widgets import Box, Series, Stack, Ui, bar, chart, legend, theme

_SIZE = (1600, 900)
_BOT_COLORS = {"idle": theme.DIM, "novice": theme.TP, "expert": theme.GOOD}
_OTHER_COLORS = [color for color in theme.SERIES if color not in _BOT_COLORS.values()]


def plot_report(report: Report) -> bytes:
    """Draws a report of any kind, and gives it as a PNG."""
    if "against" in report or "layout" in report:
        return _plot_figures(report)
    return _plot_level(report) if "level" in report else _plot_campaign(report)


def _plot_figures(report: Report) -> bytes:
    ui, page = _page(report["name"], report)
    shown = figures(report)
    across = math.ceil(math.sqrt(len(shown)))
    places = page.grid(across, math.ceil(len(shown) / across), gap=12)
    waves = len(max(shown[0].before, shown[0].after, key=len))
    for place, (title, form, before, after) in zip(places, shown, strict=False):
        scale, unit = (100, ", in % of the way") if "%" in form else (1, "")
        sides = [("after", theme.FOCUS, after), ("before", theme.TP, before)]
        lines = [
            Series(name if before else "", color, [value * scale for value in values])
            for name, color, values in sides
        ]
        _chart(ui, place, title + unit, _as_long_as(waves, lines), lines=True)
    return _png(ui)


def _as_long_as(waves: int, series: list[Series]) -> list[Series]:
    """Adds an empty series, which keeps the axis as long as the level if every bot falls early."""
    is_short = all(len(each.values) < waves for each in series)
    return series + [Series("", theme.RAISED, [0] * waves)] * is_short


def _plot_level(report: Report) -> bytes:
    ui, page = _page(report["name"], report)
    side, charts = page.cut_right(330, gap=12)
    spiked = {spike["wave"] for spike in report["spikes"]}
    hp = list(enumerate((wave["hp"] for wave in report["waves"]), 1))
    bots, others = report["bots"], cycle(_OTHER_COLORS)
    colors = {bot: _BOT_COLORS.get(bot) or next(others) for bot in bots}

    def by_wave(figure: str) -> list[Series]:
        lines = [Series(bot, colors[bot], record[figure]) for bot, record in bots.items()]
        return _as_long_as(len(hp), lines)

    top, middle, bottom = charts.rows(3, gap=12)
    ordinary = Series("wave", theme.XP, [0 if n in spiked else total for n, total in hp])
    spikes = Series("spike", theme.BAD, [total if n in spiked else 0 for n, total in hp])
    _chart(ui, top, "HP of each wave, children included", [ordinary, spikes])
    _chart(ui, middle, "Lives lost to each wave, stacked", by_wave("leaks"))
    _chart(ui, bottom, "TP in the purse and in towers", by_wave("tp"), lines=True)

    wins, notes = side.cut_top(min(side.h - 120, 56 + 40 * len(bots)), gap=12)
    rows = _panel(ui, wins, "Win rate").rows(len(bots))
    for row, (bot, record) in zip(rows, bots.items(), strict=True):
        words, under = row.cut_top(row.h * 0.55)
        ui.text(words, bot, theme.STRONG, may_cut=True)
        ui.text(words, f"{record['wins']} of {report['seeds']}", theme.NOTE, align="right")
        bar(ui, under._replace(h=row.h / 5), record["win_rate"], colors[bot])
    lines = [f"Wave {spike['wave']} {spike['why']}." for spike in report["spikes"]]
    _notes(ui, _panel(ui, notes, "Spikes"), [(line, theme.TEXT) for line in lines or ["None."]])
    return _png(ui)


def _plot_campaign(report: Report) -> bytes:
    ui, page = _page("The campaign", report)
    side, grid = page.cut_right(380, gap=12)
    levels = report["levels"]
    bots = list(next(iter(levels.values())))
    names, cells = _panel(ui, grid, "Wins").cut_left(110)
    for place, bot in zip(names.rows(len(bots) + 1, 4)[1:], bots, strict=True):
        ui.text(place, bot, theme.STRONG, may_cut=True)
    for column, (level, row) in zip(cells.columns(len(levels), 4), levels.items(), strict=True):
        heading, *places = column.rows(len(bots) + 1, 4)
        ui.text(heading, level, theme.NOTE, align="center", may_cut=True)
        for place, record in zip(places, row.values(), strict=True):
            ui.panel(place, theme.mix(theme.RAISED, theme.GOOD, record["win_rate"] * 0.6), 6)
            ui.text(place, str(record["wins"]), theme.LABEL, align="center")
    verdicts = {True: ("Met", theme.TEXT), False: ("Missed", theme.BAD)}
    notes = [
        (f"{word}: {target['name']} ({target['measured']})", color)
        for target in report["targets"]
        for word, color in [verdicts[target["met"]]]
    ]
    _notes(ui, _panel(ui, side, "Targets"), notes)
    return _png(ui)


def _page(title: str, report: Report) -> tuple[Ui, Box]:
    ui = Ui()
    ui.attach(pygame.Surface(_SIZE, depth=32))
    ui.surface.fill(theme.INK)
    heading, page = ui.box(ui.surface.get_rect()).inset(20, 16).cut_top(40, gap=10)
    note, name = heading.cut_right(520)
    ui.text(name, title, theme.TITLE, may_cut=True)
    who = "Fixed towers, with nobody shoving," if "layout" in report else "Bots' play"
    ui.text(note, f"{who} on {conditions(report)}", theme.NOTE, align="right", may_cut=True)
    return ui, page


def _panel(ui: Ui, box: Box, title: str) -> Box:
    ui.panel(box)
    heading, inside = box.inset(14, 10).cut_top(24, gap=6)
    ui.text(heading, title, theme.LABEL)
    return inside


def _chart(ui: Ui, box: Box, title: str, series: list[Series], lines: bool = False) -> None:
    chart(ui, title, _panel(ui, box, title), series, lines=lines)
    key = box.inset(14, 10).cut_top(24)[0].cut_left(ui.text_width(title, theme.LABEL) + 30)[1]
    legend(ui, key, [each for each in series if each.name], lines=lines)


def _notes(ui: Ui, box: Box, notes: list[tuple[str, theme.Color]]) -> None:
    stack = Stack(box, gap=6)
    for words, color in notes:
        height = ui.paragraph_height(words, box.w, theme.SMALL)
        if stack.used + height + theme.NOTE.line_height > box.h:
            ui.text(stack.take(theme.NOTE.line_height), "More in the text report.", theme.NOTE)
            return
        ui.paragraph(stack.take(height), words, theme.SMALL._replace(color=color))


def _png(ui: Ui) -> bytes:
    file = io.BytesIO()
    pygame.image.save(ui.surface, file, "report.png")
    return file.getvalue()
