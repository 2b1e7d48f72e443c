"""The card itself: a live scene over a name, a few sentences and, for a tower, its figures."""

from functools import partial

import pygame

from game.app.showcase.live_scene import ASPECT, LiveScene
from game.app.showcase.subjects import Subject, caption_of
from game.app.showcase.tower_details import TowerDetails
from game.content.catalog import Content
from game.content.definitions.towers import FIRST_RANK
from game.view.art import Art
from game.widgets import Box, Picture, Ui, button, keycap, theme

_WIDTH = 640
_MARGIN = 16
_FOOT = 44
_PORTRAIT = 92
_MOST_LINES = 4
_DEAF_SECONDS = 0.4
"""The time for which a new card ignores input, which was surely meant for the match."""
_RISE_SECONDS = 0.2
_TEXT = theme.Style("text", 16)


class Card:
    """One subject's card, which lies over everything until a click or a key dismisses it."""

    def __init__(self, scene: LiveScene) -> None:
        content, subject, art = scene.content, scene.subject, scene.art
        self.subject, self.scene = subject, scene
        self._caption = caption_of(content, subject)
        self._portrait = _portrait(content, subject, art)
        is_tower = subject.table == "towers"
        self._details = TowerDetails(content, subject.key, art) if is_tower else None
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        self.scene.update(dt)

    def draw(
        self, ui: Ui, *, reduced_flashing: bool, new: bool = True, hotkey: str = "", more: int = 0
    ) -> int:
        """Draws the card, with `more` waiting behind it, and gives the number to dismiss."""
        words_width = _WIDTH - 2 * _MARGIN - _PORTRAIT - 14
        lines = min(_MOST_LINES, len(ui.lines(self._caption.text, words_width, _TEXT)))
        details = self._details.height + 6 if self._details else 0
        below = 56 + max(2, lines) * _TEXT.line_height + details + _FOOT + 2 * _MARGIN + 20
        height = min(ui.screen.h - 16, (_WIDTH - 2 * _MARGIN) / ASPECT + below)
        rising = 0 if ui.reduced_motion else max(0, 1 - self._age / _RISE_SECONDS) ** 2
        frame = ui.screen.centered(_WIDTH, height).moved(0, round(24 * rising))
        color = {"boss": theme.BAD, "slime": theme.TP}.get(self._caption.sort, theme.FOCUS)
        with ui.modal():
            ui.claim_keys()
            anywhere = ui.interact("card", ui.screen, focusable=False).clicked
            ui.panel(frame.moved(0, 6), "#0b0f18", 24)
            ui.panel(frame, theme.PANEL, 24, border=color, thickness=3)
            picture, rest = frame.inset(_MARGIN).cut_top(height - below, gap=12)
            foot, words = rest.cut_bottom(_FOOT, gap=8)
            if self._details:
                place, words = words.cut_bottom(details)
                self._details.draw(ui, place.inset(0, 3))
            self.scene.draw(ui, picture, reduced_flashing=reduced_flashing)
            self._draw_words(ui, words, color, "new " * new, hotkey)
            dismissed = max(self._draw_buttons(ui, foot, more), anywhere or ui.right_clicked)
            if (press := ui.take_key()) and not press.repeat:
                dismissed = 1 + more * (press.key == pygame.K_ESCAPE)
        return dismissed if self._age >= _DEAF_SECONDS else 0

    def _draw_words(self, ui: Ui, box: Box, color: str, new: str, hotkey: str) -> None:
        disc, words = box.cut_left(_PORTRAIT, gap=14)
        disc = disc.cut_top(_PORTRAIT)[0].moved(0, 4)
        ui.panel(disc, theme.mix(theme.INK, color, 0.2), _PORTRAIT)
        ui.picture(disc.inset(4), self._portrait)
        sort, words = words.cut_top(18)
        name, text = words.cut_top(36, gap=2)
        ui.text(sort, f"{new}{self._caption.sort}".upper(), theme.STRONG, color)
        if hotkey:
            name = keycap(ui, name, hotkey)
            label, name = name.cut_right(30, gap=6)
            ui.text(label, "Key", theme.NOTE, align="right")
        ui.text(name, self._caption.name, theme.TITLE, may_cut=True)
        ui.paragraph(text, self._caption.text, _TEXT, may_cut=True)

    def _draw_buttons(self, ui: Ui, box: Box, more: int) -> int:
        okay, box = box.cut_right(150, gap=10)
        dismissed = int(button(ui, okay, "Next" if more else "Got it", color=theme.TP))
        if more > 1:
            skip, box = box.cut_right(170, gap=10)
            if button(ui, skip, f"Skip {more} more", id="skip cards", hotkey="Esc"):
                dismissed = 1 + more
        ui.text(box.inset(6, 0), "Click, or press any key.", theme.NOTE)
        return dismissed


def _portrait(content: Content, subject: Subject, art: Art) -> Picture:
    name = getattr(content, subject.table)[subject.key].art or subject.key
    if subject.table == "towers":
        return partial(art.tower, name, FIRST_RANK)
    return partial(art.picture, f"{subject.table}/{name}")
