"""Shows the first level's lessons, one at a time, in a bubble that points at its subject."""

import math
from collections import Counter
from functools import lru_cache

from game.app.match.hud.see_through import SeeThrough
from game.app.match.model import HudContext
from game.app.match.tutorial.advice import Advice, Lesson
from game.app.match.tutorial.bubble import TAIL, act_out, draw_tail, place_bubble
from game.app.match.tutorial.lessons import LESSONS
from game.app.settings import Preferences
from game.content.catalog import FIRST_LEVEL
from game.control.match_controller import MatchController
from game.inspector import Inspector, Mode
from game.widgets import Box, Ui, card, theme

_LOOK_PERIOD = 0.2
_BREATH_SECONDS = 1.0
"""The pause between a lesson that has run out of patience and the next."""
_REST_SECONDS = 45
_MOST_SNUBS = 2
"""A reminder is dropped once it has been ignored, or proved needless, this many times."""
_WIDTH = 290
_PAPER = "#fff6dc"
_WORDS = theme.Style("text", 15, theme.INK)
_SKIP = theme.Style("bold", 12, "#6b6250")


class Tutorial:
    """Chooses the lesson that is due, and draws it. `learned` names those that are done with."""

    def __init__(
        self,
        hud: HudContext,
        controller: MatchController,
        preferences: Preferences,
        inspector: Inspector,
        *,
        learned: set[str],
        unattended: bool,
    ) -> None:
        self._hud, self._info = hud, hud.info
        self._controller, self._preferences = controller, preferences
        self._unattended = unattended
        self._inspector = inspector
        self.learned = learned
        self.advice: Advice | None = None
        self._lesson: Lesson | None = None
        self._shown_for = dict.fromkeys((lesson.name for lesson in LESSONS), 0.0)
        self._next_look = self._time = 0.0
        self._snubs: Counter[str] = Counter()
        self._given = hud.orders.given.copy()
        self._rests_until: dict[str, float] = {}
        self._see_through = SeeThrough(hud.info, sheerest=0.4)
        self._place_bubble = lru_cache(maxsize=1)(place_bubble)
        self.frame = Box(0, 0, 0, 0)
        """The box in which the bubble was last drawn."""

    @property
    def on_its_level(self) -> bool:
        """Whether this is the first level from its start, under its plain rules."""
        setup = self._info.world.setup
        first = setup.level == FIRST_LEVEL and setup.wave == 1 and not setup.unending
        return first and not self._info.special_rules

    @property
    def active(self) -> bool:
        """Whether the player is playing that level, and wants the tutorial."""
        wanted = self._controller.player_in_charge and self._preferences.settings.tutorial
        return self.on_its_level and wanted and bool(self._info.towers)

    @property
    def holds_the_wave(self) -> bool:
        """Whether the first countdown stands still, for a newcomer who is placing towers.

        One who has opened the inspector has come to watch, and a script is never a newcomer.
        """
        if self._info.world.waves.current or "build" in self.learned or self._unattended:
            return False
        return self._info.counting_down and self.active and self._inspector.mode is Mode.OFF

    @property
    def holds_the_match(self) -> bool:
        """Whether the match stands still for the first towers, or for a lesson on a gesture."""
        watched = self._unattended or self._inspector.mode is not Mode.OFF
        return self.holds_the_wave or bool(self.advice and self.advice.holds and not watched)

    def update(self, dt: float) -> None:
        if not self.active:
            self.advice = None
            return
        if self._info.match.outcome == "won":
            self._preferences.change(tutorial=False)
        if self._controller.speed > 1:
            self.learned.add("pace")
        self._time += dt
        self._note_orders()
        if self._lesson and self.advice:
            self._shown_for[self._lesson.name] += dt
            if self._shown_for[self._lesson.name] > self._lesson.patience:
                self._snub(self._lesson)
                self.advice, self._next_look = None, _BREATH_SECONDS
        self._next_look -= dt
        # Advice that is on show is checked in every frame, so that it never outlasts its reason.
        if self._next_look <= 0 or self.advice:
            self._next_look = _LOOK_PERIOD
            self._look()

    def draw(self, ui: Ui, field: Box, room: Box) -> None:
        """Draws the bubble in `room`, the part of the `field` that is free for it."""
        if (
            not (self.advice and self.active)
            or self._hud.selection.perks_open
            or self._hud.selection.site
        ):
            return
        # A drag that the player has begun has a preview of its own to show.
        dragging = self.advice.drag and ui.input.held == "field"
        if dragging or not (subject := self._find(ui, self.advice)):
            return
        with ui.floating():
            throb = round(ui.liveliness * (1.5 + 1.5 * math.sin(ui.time * 6)))
            drag = self.advice.drag
            clear = act_out(ui, self._info, *drag, _PAPER) if drag else subject
            if not drag or self._hud.selection.held_tower:
                ui.panel(subject.inset(-3 - throb), None, 12, border=_PAPER, thickness=3)
            self._place(ui, self.advice.words, subject, clear, room)
            if ui.tip and ui.meets_bubble(self.frame.inset(-TAIL), "tip"):
                return
            ui.add_bubble("tutorial", self.frame)
            with self._see_through.over(ui, self.frame):
                draw_tail(ui, self.frame, subject, field, _PAPER)
                self._draw_bubble(ui, self.advice.words)

    def _place(self, ui: Ui, words: str, subject: Box, clear: Box, room: Box) -> None:
        size = Box(0, 0, _WIDTH, max(ui.paragraph_height(words, _WIDTH - 72, _WORDS), 32) + 42)
        self.frame = self._place_bubble(ui, self._info, subject, clear, size, room.inset(TAIL + 4))

    def _draw_bubble(self, ui: Ui, words: str) -> None:
        ui.panel(self.frame, _PAPER, 14)
        foot, body = self.frame.inset(12, 10).cut_bottom(16, gap=4)
        face, text = body.cut_left(40, gap=8)
        ui.picture(face.cut_top(40)[0], self._info.picture("icons/logo"))
        ui.paragraph(text, words, _WORDS)
        skip = foot.cut_right(84)[0].inset(-4, -3)
        if card(ui, "skip_tutorial", skip, color="#eadfbe", radius=8).clicked:
            self._preferences.change(tutorial=False)
            ui.toast("Tutorial skipped. The settings can bring it back.")
        ui.text(skip, "Skip tutorial", _SKIP, align="center")

    def _note_orders(self) -> None:
        """Sees whether the player has followed a reminder, or has done the same with no advice."""
        given = self._hud.orders.given
        fresh, self._given = given - self._given, given.copy()
        for lesson in LESSONS:
            if not any(fresh[kind] for kind in lesson.reminds_of):
                continue
            if self.advice:
                self._shown_for[lesson.name] = 0
            else:
                self._snub(lesson)

    def _snub(self, lesson: Lesson) -> None:
        """Ends a lesson that the player does not want. A reminder gets one more try, later."""
        self._snubs[lesson.name] += 1
        self._shown_for[lesson.name] = 0
        self._rests_until[lesson.name] = self._time + _REST_SECONDS
        if not lesson.reminds_of or self._snubs[lesson.name] >= _MOST_SNUBS:
            self.learned.add(lesson.name)

    def _look(self) -> None:
        self._lesson = self.advice = None
        if self._info.match.over:
            return
        for lesson in LESSONS:
            if lesson.name in self.learned or self._rests_until.get(lesson.name, 0) > self._time:
                continue
            if lesson.learned(self._hud):
                self.learned.add(lesson.name)
            elif advice := lesson.advise(self._hud):
                if lesson.empties_hand and not self._shown_for[lesson.name]:
                    self._hud.selection.put_down()
                self._lesson, self.advice = lesson, advice
                return

    def _find(self, ui: Ui, advice: Advice) -> Box | None:
        if not isinstance(advice.at, str):
            return ui.box(self._info.view.camera.cell_rect(advice.at))
        return next((region.seen for region in ui.input.regions if region.id == advice.at), None)
