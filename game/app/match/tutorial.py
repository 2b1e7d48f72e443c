"""Shows the first level's lessons, one at a time, in a bubble that points at its subject."""

import math

import pygame

from game.app.match.hand import Hand
from game.app.match.lessons import LESSONS, Lesson, Pointer
from game.content.catalog import FIRST_LEVEL
from game.inspector import Inspector
from game.sim.units import direction
from game.widgets import Box, Ui, card, theme

_LOOK_PERIOD = 0.2
_BREATH_SECONDS = 1.0
"""Between a lesson that has run out of patience and the next."""
_REST_SECONDS = 30
_WIDTH = 290
_PAPER = "#fff6dc"
_WORDS = theme.Style("text", 15, theme.INK)
_SKIP = theme.Style("bold", 12, "#6b6250")
_TAIL = 12
_TOAST_HEIGHT = 46
_CLEAR_OF_TILES = 2.2
"""A bubble keeps this far from a tile, to leave the tower and the road beside it in sight."""


class Tutorial:
    def __init__(self, hand: Hand, inspector: Inspector, learned: set[str]) -> None:
        self._hand = hand
        self._inspector = inspector
        self.learned = learned
        self.pointer: Pointer | None = None
        self._lesson: Lesson | None = None
        self._shown_for = dict.fromkeys((lesson.name for lesson in LESSONS), 0.0)
        self._next_look = self._time = 0.0
        self._rests_until: dict[str, float] = {}

    @property
    def active(self) -> bool:
        session, setup = self._inspector.session, self._hand.world.setup
        first = setup.level == FIRST_LEVEL and setup.wave == 1 and not setup.unending
        own = not (session.watching or session.following or session.bot)
        return (
            first and own and self._hand.app.settings.tutorial and bool(self._hand.content.towers)
        )

    def update(self, dt: float) -> None:
        if not self.active:
            self.pointer = None
            return
        if self._hand.match.outcome == "won":
            self._hand.app.change_settings(tutorial=False)
        if self._inspector.speed > 1:
            self.learned.add("pace")
        self._time += dt
        if self._lesson and self.pointer:
            self._shown_for[self._lesson.name] += dt
            if self._shown_for[self._lesson.name] > self._lesson.patience:
                self._give_up(self._lesson)
                self.pointer, self._next_look = None, _BREATH_SECONDS
        self._next_look -= dt
        if self._next_look <= 0:
            self._next_look = _LOOK_PERIOD
            self._look()

    def draw(self, ui: Ui, field: Box) -> None:
        if not (self.pointer and self.active) or self._hand.perks_open:
            return
        if not (subject := self._find(ui, self.pointer)):
            return
        text_height = ui.paragraph_height(self.pointer.words, _WIDTH - 72, _WORDS)
        room = field.inset(_TAIL + 4).cut_top(_TOAST_HEIGHT * len(ui.toasts.shown))[1]
        frame = subject.centered(_WIDTH, max(text_height, 32) + 42)
        frame = (
            _clear_of(subject, frame, room) if field.holds(subject.center) else frame.kept_in(room)
        )
        with ui.floating():
            throb = 0 if ui.reduced_motion else round(1.5 + 1.5 * math.sin(ui.time * 6))
            ui.panel(subject.inset(-3 - throb), None, 12, border=_PAPER, thickness=3)
            ui.panel(frame.moved(0, 4), "#00000060", 14)
            _draw_tail(ui, frame, subject)
            ui.panel(frame, _PAPER, 14)
            foot, body = frame.inset(12, 10).cut_bottom(16, gap=4)
            face, words = body.cut_left(40, gap=8)
            ui.picture(face.cut_top(40)[0], self._hand.picture("icons/logo"))
            ui.paragraph(words, self.pointer.words, _WORDS)
            skip = foot.cut_right(84)[0].inset(-4, -3)
            if card(ui, "skip_tutorial", skip, color="#eadfbe", radius=8).clicked:
                self._hand.app.change_settings(tutorial=False)
                ui.toast("Tutorial skipped. The settings can bring it back.")
            ui.text(skip, "Skip tutorial", _SKIP, align="center")

    def _give_up(self, lesson: Lesson) -> None:
        if lesson.recurs:
            self._shown_for[lesson.name] = 0
            self._rests_until[lesson.name] = self._time + _REST_SECONDS
        else:
            self.learned.add(lesson.name)

    def _look(self) -> None:
        self._lesson = self.pointer = None
        if self._hand.match.over:
            return
        for lesson in LESSONS:
            if lesson.name in self.learned or self._rests_until.get(lesson.name, 0) > self._time:
                continue
            if lesson.learned(self._hand):
                self.learned.add(lesson.name)
            elif pointer := lesson.advise(self._hand):
                self._lesson, self.pointer = lesson, pointer
                return

    def _find(self, ui: Ui, pointer: Pointer) -> Box | None:
        if not isinstance(pointer.at, str):
            return ui.box(self._hand.view.camera.cell_rect(pointer.at))
        return next((region.seen for region in ui.input.regions if region.id == pointer.at), None)


def _clear_of(subject: Box, middle: Box, field: Box) -> Box:
    """Moves a bubble from the middle of a tile to under it, or else to over it."""
    gap = _CLEAR_OF_TILES * subject.h
    above = middle._replace(y=subject.y - middle.h - gap)
    below = middle._replace(y=subject.bottom + gap)
    return (below if below.bottom <= field.bottom else above).kept_in(field)


def _draw_tail(ui: Ui, frame: Box, subject: Box) -> None:
    """A wedge from under the bubble to the subject's nearest edge."""
    if ui.visible:
        root = _nearest(frame.inset(_TAIL), complex(*subject.center))
        tip = _nearest(subject.inset(-6), root)
        across = direction(tip - root) * 1j * _TAIL
        corners = [corner * ui.scale for corner in (root + across, tip, root - across)]
        points = [(corner.real, corner.imag) for corner in corners]
        pygame.draw.polygon(ui.surface, _PAPER, points)
        pygame.draw.aalines(ui.surface, _PAPER, False, points)


def _nearest(box: Box, point: complex) -> complex:
    x, y, _, _ = Box(point.real, point.imag, 0, 0).kept_in(box)
    return complex(x, y)
