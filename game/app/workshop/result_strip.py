"""The strip under the wave graph: each wave's leaks and reach, beside the last version's."""

from functools import partial

from game.app.workshop.before_and_after import BeforeAndAfter, WavePair, figures_of
from game.content.plurals import counted
from game.content.problems import printable
from game.widgets import Box, Fact, Tip, Ui, bar, chart_columns, glyph, theme

RESULTS_HEIGHT = 66
_SMALL = theme.Style("text", 12, theme.DIM)
_FIGURE = theme.Style("bold", 13)
_LAST = "#7684a0"
_ARROWS = {"harder": "up", "easier": "down"}
_HOW = (
    "Each wave is played alone, on an empty board, with your perks, upgrades and rules."
    " Reach is how far the foremost slime got, from the gate to the crystal."
)


def draw_results(ui: Ui, box: Box, played: BeforeAndAfter, columns: int, stale: str = "") -> None:
    """Draws a cell under each of a chart's columns. `stale` says why they are out of date."""
    cells, foot = box.cut_top(44, gap=5)
    _draw_foot(ui, foot, played, stale)
    row = chart_columns(cells, columns)
    leaks, reach = cells._replace(w=row.x - cells.x - 6).cut_top(24)
    ui.text(leaks, "Leaks", _SMALL, align="right")
    ui.text(reach, "Reach", _SMALL, align="right")
    width = row.w / columns
    for index, wave in enumerate(played.waves[:columns]):
        if width < 6 and wave.verdict in (None, "same"):
            continue  # So many waves leave room only to mark the changes.
        cell = Box(row.x + index * width, row.y, max(width, 3), row.h)
        ui.interact(f"result:{wave.number}", cell, tip=partial(_tip, wave), focusable=False)
        _draw_cell(ui, cell.inset(min(2, width / 12), 0), wave)
    if stale:
        ui.fill(cells.inset(-2, -4).moved(0, -4), theme.faded(theme.PANEL, 0.6))


def _draw_cell(ui: Ui, cell: Box, wave: WavePair) -> None:
    before, after, arrow = wave.before, wave.after, _ARROWS.get(wave.verdict or "")
    color = (theme.BAD if wave.verdict == "harder" else theme.GOOD) if arrow else theme.TEXT
    fill = theme.mix(theme.INK, color, 0.2) if arrow else theme.INK
    ui.panel(cell, fill, 6, border=color if arrow else None)
    figure, bars = cell.inset(min(5, cell.w / 8), 3).cut_top(20)
    if arrow:
        badge = Box(max(cell.center[0], cell.right - 6), cell.y - 1, 0, 0).centered(13, 13)
        ui.panel(badge, color, 7)
        ui.picture(badge, glyph(arrow, theme.INK))
    if bars.w < 7:
        return
    now = figures_of(after)["Leaks"] if after else "…"
    both = _from_to(figures_of(before)["Leaks"] if before else now, now)
    fitting = (text for text in (both, now) if ui.text_width(text, _FIGURE) <= cell.w - 4)
    if text := next(fitting, ""):
        quiet = not (arrow or (after and after.leaks))
        ui.text(
            figure._replace(x=cell.x, w=cell.w),
            text,
            _FIGURE,
            theme.DIM if quiet else color,
            "center",
        )
    upper, lower = bars.cut_top(6, gap=2)
    if before:
        bar(ui, upper.cut_bottom(4)[0], before.reach, _LAST)
    bar(ui, lower.cut_top(7)[0], after.reach if after else 0, color if arrow else theme.FOCUS)


def _draw_foot(ui: Ui, row: Box, played: BeforeAndAfter, stale: str) -> None:
    towers = counted(len(played.layout.towers) if played.layout else 0, "tower")
    how = f"Against your {towers}. Nobody shoves or casts."
    place, row = row.cut_left(ui.text_width(how, _SMALL) + 2, gap=16)
    ui.text(place, how, _SMALL)
    ui.interact("result:how", place, tip=_HOW, focusable=False)
    if any(wave.before for wave in played.waves):
        for name, color, height in (("last version", _LAST, 4), ("this one", theme.FOCUS, 7)):
            mark, row = row.cut_left(16, gap=5)
            place, row = row.cut_left(ui.text_width(name, _SMALL) + 2, gap=10)
            ui.panel(mark.centered(16, height), color, height)
            ui.text(place, name, _SMALL)
    if played.progress is not None and not stale:
        track, row = row.cut_right(60, gap=8)
        bar(ui, track.centered(60, 6), played.progress, theme.TP)
    news, color = (stale, theme.TP) if stale else _news(played)
    ui.text(row, printable(news), _SMALL, color, "right", may_cut=True)
    ui.interact("result:news", row, tip=printable(news), focusable=False)


def _news(played: BeforeAndAfter) -> tuple[str, theme.Color]:
    if played.error:
        return played.error, theme.BAD
    results = [wave.after for wave in played.waves if wave.after]
    changes = list(filter(None, (wave.change for wave in played.waves)))
    if len(changes) > 1:
        verdicts = [wave.verdict for wave in played.waves]
        changes = [f"{verdicts.count('harder')} harder, {verdicts.count('easier')} easier."]
    if left_out := max((result.left_out for result in results), default=0):
        changes.append(f"{counted(left_out, 'tower')} can no longer stand.")
    if played.progress is not None:
        changes.append("Playing…")
    elif len(results) < len(played.waves):
        changes.append(f"Only {len(results)} waves were played.")
    elif not changes and any(wave.before for wave in played.waves):
        return "No wave is harder or easier.", theme.DIM
    return " ".join(changes), theme.TEXT


def _tip(wave: WavePair) -> Tip:
    title = f"Wave {wave.number}"
    if not wave.after:
        return Tip(title, "It has not been played yet.")
    old = figures_of(wave.before) if wave.before else {}
    now = figures_of(wave.after)
    facts = [Fact(name, _from_to(old.get(name, new), new)) for name, new in now.items()]
    if wave.verdict:
        title += " is as before" if wave.verdict == "same" else f" is {wave.verdict}"
    cut_short = any(each and each.cut_short for each in (wave.before, wave.after))
    warning = "It was too long or too large to finish. + means at least." * cut_short
    return Tip(title + " is new" * wave.is_new, facts=facts, warning=warning)


def _from_to(old: str, new: str) -> str:
    return new if old == new else f"{old} › {new}"
