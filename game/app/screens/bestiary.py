"""The bestiary: portraits on the left, and the chosen one's page on the right."""

import math
from dataclasses import dataclass
from functools import partial

from game.app.screens.bestiary_entry import BestiaryEntry, Note, Portrait
from game.app.screens.bestiary_text import chapters
from game.app.screens.menu import Menu, draw_figure, sheet
from game.app.settings import Preferences
from game.app.showcase.card import Card
from game.app.showcase.live_scene import LiveScene
from game.content.catalog import Content
from game.widgets import (
    Box,
    Picture,
    Stack,
    Ui,
    button,
    card,
    scroll_list,
    scroll_stack,
    scroll_to,
    tabs,
    theme,
)

_GAP = 10
_SMALL_NAME = theme.LABEL._replace(size=14)
_NOTE_PICTURE = 56
_NOTE = theme.Style("text", 14, theme.DIM)


@dataclass(eq=False)
class BestiaryScreen(Menu):
    """The pages on every enemy, tower, status and ability of `content`."""

    content: Content
    preferences: Preferences

    def __post_init__(self) -> None:
        self._chapters = chapters(self.content)
        self._chapter = self._entry = 0
        self.card: Card | None = None
        """The animated card that is being watched."""

    def update(self, dt: float) -> None:
        if self.card:
            self.card.update(dt)
        else:
            super().update(dt)

    def draw(self, ui: Ui) -> None:
        with self.page(ui, "Bestiary") as (top, body):
            headings = list(self._chapters)
            place = top.cut_right(min(top.w, 116 * len(headings)))[0]
            chapter = tabs(ui, "chapter", place, headings, self._chapter, color=theme.TP)
            if chapter != self._chapter:
                self._chapter, self._entry = chapter, 0
            entries = self._chapters[headings[chapter]]
            shelf, page = body.cut_left(body.w * 0.43, gap=12)
            self._shelf(ui, shelf, entries)
            self._page(ui, sheet(ui, page.cut_bottom(4)[1]), entries[self._entry])
        calm = self.preferences.settings.reduced_flashing
        if self.card and self.card.draw(ui, reduced_flashing=calm, new=False):
            self.card = None

    def _picture(self, portrait: Portrait) -> Picture:
        if portrait.rank:
            return partial(self.art.tower, portrait.name, portrait.rank)
        return partial(self.art.picture, portrait.name)

    def _shelf(self, ui: Ui, box: Box, entries: list[BestiaryEntry]) -> None:
        across = 4 if len(entries) > 9 else 3
        down = math.ceil(len(entries) / across)
        box = box._replace(h=box.h + _GAP)
        height = max(120, min(box.w / across * 1.3, box.h / down))
        with scroll_list(ui, f"shelf:{self._chapter}", box, down, height) as rows:
            for row, line in rows:
                places = line.cut_bottom(_GAP)[1].columns(across, _GAP)
                for index, place in zip(range(row * across, len(entries)), places, strict=False):
                    self._tile(ui, place, index, entries[index])

    def _tile(self, ui: Ui, box: Box, index: int, entry: BestiaryEntry) -> None:
        chosen = index == self._entry
        color = theme.mix(theme.RAISED, entry.color, 0.18 if chosen else 0.05)
        response = card(
            ui, f"entry:{index}", box, label=entry.name, selected=chosen, color=color, radius=14
        )
        if (response.clicked or response.focused) and not chosen:
            self._entry = index
            scroll_to(ui, "notes")
        room = box.inset(6, 8)
        wraps = ui.text_width(entry.name, theme.LABEL) > room.w
        name, picture = room.cut_bottom(2 * _SMALL_NAME.line_height if wraps else 24)
        lift = 3 if response.hovered and not ui.reduced_motion else 0
        ui.picture(picture.inset(4).moved(0, -lift), self._picture(entry.portrait))
        if wraps:
            ui.paragraph(name, entry.name, _SMALL_NAME, align="center")
        else:
            ui.text(name, entry.name, theme.LABEL, align="center")

    def _page(self, ui: Ui, room: Box, entry: BestiaryEntry) -> None:
        head, room = room.cut_top(132, gap=12)
        disc, words = head.cut_left(132, gap=18)
        ui.panel(disc, theme.mix(theme.INK, entry.color, 0.16), 66)
        ui.panel(disc.inset(12), theme.mix(theme.INK, entry.color, 0.26), 66)
        bob = ui.liveliness * 3 * math.sin(ui.time * 3)
        ui.picture(disc.inset(8).moved(0, bob), self._picture(entry.portrait))
        name, blurb = words.inset(0, 12).cut_top(46, gap=2)
        if entry.subject:
            watch, name = name.cut_right(104, gap=8)
            tip = "Shows what it does, in a short scene."
            if button(ui, watch.inset(0, 4), "Watch", icon="play", color=theme.FOCUS, tip=tip):
                self.card = Card(LiveScene(self.content, entry.subject, self.art))
        ui.text(name, entry.name, theme.TITLE, theme.mix(entry.color, theme.WHITE, 0.4))
        ui.paragraph(blurb, entry.blurb)
        if entry.figures:
            row, room = room.cut_top(58, gap=12)
            places = row.columns(max(4, len(entry.figures)), gap=6)
            for place, (label, figure) in zip(places, entry.figures.items(), strict=False):
                draw_figure(ui, place, label, figure)
        with scroll_stack(ui, "notes", room, gap=6) as stack:
            for note in entry.notes:
                self._note(ui, stack, room.w, note)

    def _note(self, ui: Ui, stack: Stack, width: float, note: Note) -> None:
        # Wrapped as if the scroll bar were there, so that its coming changes no height.
        width -= _NOTE_PICTURE + 48
        height = ui.paragraph_height(note.text, width, _NOTE)
        row = stack.take(max(_NOTE_PICTURE + 4, height + 38))
        ui.panel(row, theme.mix(theme.PANEL, theme.RAISED, 0.6), 12)
        picture, words = row.inset(8, 0).cut_left(_NOTE_PICTURE, gap=10)
        ui.picture(picture.inset(0 if note.portrait.rank else 7), self._picture(note.portrait))
        title, text = words._replace(w=width).centered(width, height + 24).cut_top(24)
        aside, title = title.cut_right(90)
        ui.text(title, note.title, theme.LABEL)
        ui.text(aside, note.aside, theme.STRONG, theme.TP, "right")
        ui.paragraph(text, note.text, _NOTE)
