"""The pieces of which the side panel's pages are made."""

from collections.abc import Iterable

from game.widgets import Box, Fact, Picture, Stack, Ui, draw_fact, glyph, theme

_ROW = 17
_LOCK = 12
_BLURB = theme.Style("text", 12, theme.DIM)


def draw_heading(ui: Ui, box: Box, picture: Picture | None, title: str, blurb: str = "") -> str:
    """Draws a page's picture and title, and its blurb if that fits on one line under the title.

    A longer blurb is given back, for the page to draw as prose.
    """
    if picture:
        icon, box = box.cut_left(box.h, gap=6)
        ui.picture(icon.inset(-4), picture)
    fits = ui.text_width(blurb, _BLURB) <= box.w
    if blurb and fits:
        box, line = box.cut_top(box.h * 0.6)
        ui.text(line, blurb, _BLURB)
    ui.text(box, title, theme.HEADING)
    return "" if fits else blurb


def draw_facts(ui: Ui, stack: Stack, facts: Iterable[Fact]) -> None:
    """Draws a row for each fact. A value too long to sit beside its name gets its own row."""
    for fact in facts:
        row = stack.take(_ROW)
        if ui.text_width(fact.name + fact.value, theme.SMALL) + (32 if fact.icon else 12) <= row.w:
            draw_fact(ui, row, fact)
        else:
            draw_fact(ui, row, fact._replace(value="", color=theme.DIM))
            ui.text(stack.take(_ROW), fact.value, theme.SMALL, fact.color, "right")


def draw_prose(ui: Ui, stack: Stack, text: str, color: str = theme.DIM) -> None:
    """Draws a wrapped paragraph, or nothing if the text is empty."""
    if text:
        room = stack.take(ui.paragraph_height(text, stack.rest.w, theme.SMALL))
        ui.paragraph(room, text, theme.SMALL, color)


def caption(ui: Ui, stack: Stack, words: str, aside: str = "") -> None:
    """Draws a section's caption, with an optional remark on its right."""
    row = stack.take(20).cut_top(4)[1]
    right, left = row.cut_right(ui.text_width(aside, theme.CAPTION) + 2, gap=6)
    ui.text(left, words, theme.CAPTION)
    ui.text(right, aside, theme.CAPTION, align="right")


def cost_width(ui: Ui, cost: str, affordable: bool, style: theme.Style) -> float:
    """The width that `draw_cost` needs."""
    return ui.text_width(cost, style) + 1 + _LOCK * (not affordable)


def draw_cost(ui: Ui, box: Box, cost: str, affordable: bool, style: theme.Style) -> None:
    """Draws a price. One that is too dear has a padlock, so its colour is not the only sign."""
    box = box.centered(min(box.w, cost_width(ui, cost, affordable, style)), box.h)
    if not affordable:
        lock, box = box.cut_left(_LOCK)
        ui.picture(lock, glyph("lock", theme.BAD))
    ui.text(box, cost, style, theme.TP if affordable else theme.BAD)


def pill(ui: Ui, box: Box, words: str, color: str) -> None:
    """Draws a small rounded label, such as NEW."""
    ui.panel(box, color, box.h)
    ui.text(box.inset(3, 0), words, theme.CAPTION, theme.INK, "center")
