"""Shows the first level's lessons, one at a time, in a bubble that points at its subject."""

import math

from game.app.match.hud.see_through import SeeThrough
from game.app.match.interaction.selection import Selection
from game.app.match.tutorial.bubble import TAIL, draw_tail, place_bubble
from game.app.match.tutorial.lessons import LESSONS, Lesson, Pointer
from game.content.catalog import FIRST_LEVEL
from game.inspector import Inspector, Mode
from game.sim.state_machine import MatchState, state_of
from game.widgets import Box, Ui, card, theme

_LOOK_PERIOD = 0.2
_BREATH_SECONDS = 1.0
"""Between a lesson that has run out of patience and the next."""
_REST_SECONDS = 30
_WIDTH = 290
_PAPER = "#fff6dc"
_WORDS = theme.Style("text", 15, theme.INK)
_SKIP = theme.Style("bold", 12, "#6b6250")


class Tutorial:
    def __init__(self, hand: Selection, inspector: Inspector, learned: set[str]) -> None:
        self._hand = hand
        self._inspector = inspector
        self.learned = learned
        self.pointer: Pointer | None = None
        self._lesson: Lesson | None = None
        self._shown_for = dict.fromkeys((lesson.name for lesson in LESSONS), 0.0)
        self._next_look = self._time = 0.0
        self._rests_until: dict[str, float] = {}
        self._veil = SeeThrough(hand, sheerest=0.4)
        self._placed_for: tuple[Box, Box, Box] | None = None
        self.frame = Box(0, 0, 0, 0)
        """The bubble's place."""

    @property
    def active(self) -> bool:
        session, setup = self._inspector.session, self._hand.world.setup
        first = setup.level == FIRST_LEVEL and setup.wave == 1 and not setup.unending
        own = not (session.watching or session.following or session.bot)
        return (
            first and own and self._hand.app.settings.tutorial and bool(self._hand.content.towers)
        )

    @property
    def holds_the_wave(self) -> bool:
        """Whether the first countdown stands still, for a newcomer who is placing towers.

        One who has opened the inspector has come to watch, and a script is never a newcomer.
        """
        hand = self._hand
        if hand.world.waves.current or "build" in self.learned or hand.app.window.unattended:
            return False
        counting = state_of(hand.match.ctx) == MatchState.COUNTDOWN
        return counting and self.active and self._inspector.mode is Mode.OFF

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

    def draw(self, ui: Ui, field: Box, room: Box) -> None:
        """`room` is the part of the `field` that is free for the bubble."""
        hand = self._hand
        if not (self.pointer and self.active) or hand.perks_open or hand.site:
            return
        if not (subject := self._find(ui, self.pointer)):
            return
        with ui.floating():
            throb = 0 if ui.reduced_motion else round(1.5 + 1.5 * math.sin(ui.time * 6))
            ui.panel(subject.inset(-3 - throb), None, 12, border=_PAPER, thickness=3)
            # The subject's own tip would lie across the bubble.
            if ui.tip and subject.holds(ui.tip[1].center):
                return
            self._place(ui, self.pointer.words, subject, ui.toasts.room_under(room))
            with self._veil.over(ui, self.frame):
                draw_tail(ui, self.frame, subject, field, _PAPER)
                self._draw_bubble(ui, self.pointer.words)

    def _place(self, ui: Ui, words: str, subject: Box, room: Box) -> None:
        size = Box(0, 0, _WIDTH, max(ui.paragraph_height(words, _WIDTH - 72, _WORDS), 32) + 42)
        if self._placed_for != (subject, size, room):
            self._placed_for = subject, size, room
            self.frame = place_bubble(ui, self._hand, subject, size, room.inset(TAIL + 4))

    def _draw_bubble(self, ui: Ui, words: str) -> None:
        ui.panel(self.frame, _PAPER, 14)
        foot, body = self.frame.inset(12, 10).cut_bottom(16, gap=4)
        face, text = body.cut_left(40, gap=8)
        ui.picture(face.cut_top(40)[0], self._hand.picture("icons/logo"))
        ui.paragraph(text, words, _WORDS)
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
