"""Widgets that edit a value. Each is given the value, and gives back the new one."""

from collections.abc import Sequence

import pygame

from game.widgets import theme
from game.widgets.box import Box
from game.widgets.buttons import card
from game.widgets.focus import SIDEWAYS
from game.widgets.fonts import printable
from game.widgets.input import ENTER, KeyPress, chord
from game.widgets.shapes import glyph
from game.widgets.tips import TipSource
from game.widgets.ui import Ui

_KNOB = 18
_NOTCH = 0.05


def toggle(
    ui: Ui,
    box: Box,
    label: str,
    on: bool,
    *,
    id: str = "",
    style: theme.Style = theme.BODY,
    tip: TipSource = None,
    hotkey: str = "",
) -> bool:
    """A label with a switch on its right."""
    response = card(ui, id or label, box, label=label, color=None, radius=8, tip=tip, hotkey=hotkey)
    height = min(24, box.h - 6)
    place, words = box.inset(8, 0).cut_right(height * 1.8, gap=6)
    ui.text(words, label, style)
    draw_switch(ui, place.centered(place.w, height), on)
    return on != response.clicked


def draw_switch(ui: Ui, track: Box, on: bool) -> None:
    """Draws a switch, which takes no input of its own."""
    height = track.h
    knob = (track.cut_right(height) if on else track.cut_left(height))[0].inset(3)
    ui.panel(track, theme.GOOD if on else theme.LINE, height)
    ui.panel(knob, theme.INK if on else theme.DIM, height)
    if on:
        ui.picture(knob.inset(2), glyph("check", theme.GOOD))


def choice(
    ui: Ui,
    id: str,
    box: Box,
    labels: Sequence[str],
    current: int,
    *,
    tip: TipSource = None,
) -> int:
    """A choice of one of several labels, stepped through with arrows. Gives its index."""
    response = ui.interact(id, box, label=labels[current], tip=tip, keys=SIDEWAYS)
    side = min(box.h, 28)
    back, rest = box.cut_left(side)
    on, words = rest.cut_right(side)
    lit = response.hovered or response.focused
    ui.panel(box, theme.mix(theme.RAISED, theme.WHITE, 0.08 * lit), 8)
    if response.focused:
        ui.focus_ring(box, 8)
    for place, name in ((back, "left"), (on, "right")):
        ui.picture(place.centered(14, 14), glyph(name, theme.TEXT if lit else theme.DIM))
    ui.text(words, labels[current], theme.STRONG, align="center")
    step = response.step
    if response.clicked:
        step = -1 if response.hovered and ui.pointer[0] < box.x + box.w / 3 else 1
    if step:
        ui.on_cue("click")
    return (current + step) % len(labels)


def slider(ui: Ui, id: str, box: Box, share: float, *, color: theme.Color = theme.FOCUS) -> float:
    """A slider for a share from 0 to 1. It is dragged, or moved a notch with the arrows."""
    response = ui.interact(id, box, keys=SIDEWAYS)
    track = box.centered(max(1, box.w - _KNOB), 8)
    wanted = share + _NOTCH * response.step
    if response.held or (response.clicked and response.hovered):
        wanted = round((ui.pointer[0] - track.x) / track.w / _NOTCH) * _NOTCH
    if wanted != share:
        share = round(min(1, max(0, wanted)), 6)
    knob = Box(track.x + track.w * share, track.y, 0, track.h).centered(_KNOB, _KNOB)
    ui.panel(track, theme.LINE, 4)
    ui.panel(track._replace(w=track.w * share), color, 4)
    ui.panel(knob, theme.WHITE if response.hovered else theme.TEXT, _KNOB, border=theme.INK)
    if response.focused:
        ui.focus_ring(knob, _KNOB)
    return share


def text_field(ui: Ui, id: str, box: Box, text: str, *, hint: str = "", longest: int = 80) -> str:
    """A field for one line of text. While it has the focus, letters are not hotkeys."""
    response = ui.interact(id, box, label=hint, typing=True)
    if response.pressed:
        ui.input.focus = id
        ui.cursors[id] = 0
    split = max(0, len(text) - ui.cursors[id])
    before, after = text[:split], text[split:]
    before += printable(response.typed)[: max(0, longest - len(text))]
    if response.key:
        before, after = _edited(before, after, response.key)
        if response.key.key in ENTER or response.key.key == pygame.K_ESCAPE:
            ui.input.focus = None
    ui.cursors[id] = len(after)

    ui.panel(box, theme.INK, 8, border=theme.FOCUS if response.focused else theme.LINE)
    room = box.inset(10, 0)
    shown = before
    while shown and ui.text_width(shown, theme.SMALL) > room.w - 12:
        shown = shown[1:]
    color = theme.TEXT if text else theme.DIM
    ui.text(room, shown + after or hint, theme.SMALL, color, may_cut=True)
    if response.focused and (not ui.liveliness or ui.time % 1 < 0.6):
        x = room.x + ui.text_width(shown, theme.SMALL)
        ui.fill(Box(x, box.y, 1.5, box.h).centered(1.5, 16), theme.TEXT)
    return before + after


def _edited(before: str, after: str, press: KeyPress) -> tuple[str, str]:
    """The text on each side of the caret, after an editing key."""
    match press.key:
        case pygame.K_BACKSPACE:
            return "" if chord(press.mod) == "ctrl+" else before[:-1], after
        case pygame.K_DELETE:
            return before, after[1:]
        case pygame.K_LEFT:
            return before[:-1], before[-1:] + after
        case pygame.K_RIGHT:
            return before + after[:1], after[1:]
        case pygame.K_HOME:
            return "", before + after
        case pygame.K_END:
            return before + after, ""
    return before, after
