"""The immediate-mode core: a screen is a function that draws itself and asks what happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar, cast

import pygame

from game.widgets import focus, theme
from game.widgets.attention import Attention
from game.widgets.box import Box, Point
from game.widgets.canvas import Canvas
from game.widgets.focus import Region
from game.widgets.input import UNTOUCHED, Input, InputEvent, KeyPress, Response, chord
from game.widgets.tips import TipSource, as_tip, draw_tip
from game.widgets.toasts import Mood, Toasts

T = TypeVar("T")
TIP_DELAY = 0.3
NO_KEYS: frozenset[int] = frozenset()


class Question(NamedTuple):
    """Something that waits for the player's consent."""

    title: str
    warning: str
    yes: str
    """The label of the button that consents."""
    then: Callable[[], object]


class Ui(Canvas):
    """Runs a screen once for each click or key, unseen, and then once more to show the result.

    So no input is lost however many arrive in a frame, and each meets the screen that the one
    before it left. Keep time out of the drawing function: it may run several times a frame.
    """

    def __init__(self) -> None:
        super().__init__()
        self.input = Input()
        self.toasts = Toasts()
        self.time = 0.0
        self.dt = 0.0
        """Seconds since the last frame, for what animates while it is `visible`."""
        self.reduced_motion = False
        self.attention = Attention()
        self.on_cue: Callable[[str], None] = lambda cue: None
        """A function that is called with `click` or `refuse`, to make the sound."""
        self.question: Question | None = None
        """What `ask` has put to the player, until `dialogs.draw_question` has its answer."""
        self.bubbles: dict[str, Box] = {}
        """The bubbles of words that the last frame drew, by name."""
        self._new_bubbles: dict[str, Box] = {}
        self.cursors: Counter[str] = Counter()
        """Each widget's own place by id: a chart's column, or a caret's distance from the end."""
        self._memory: dict[str, object] = {}
        self._done_at: dict[str, float] = {}
        self._input_event = InputEvent()
        self.regions: list[Region] = []
        """The regions that this pass has drawn so far."""
        self._hovered: str | None = None
        self._hovered_since = 0.0
        self.tip: tuple[TipSource, Box] | None = None
        """What this pass will show on top of everything, and its subject."""
        self._modal = self._modals = self._layers = 0
        self._stale = True
        self._refusal = ""
        self.pointer_left_over = False
        """Whether the pointer lies where it did on the screen before, and so asks for no tip."""

    def run(
        self,
        surface: pygame.Surface,
        events: Iterable[pygame.Event],
        dt: float,
        draw: Callable[["Ui"], None],
    ) -> None:
        """Runs one frame: an unseen pass of `draw` for each input, and then a visible one."""
        before = self.screen, self.scale
        self.attach(surface)
        self._stale |= before != (self.screen, self.scale)
        self.let_pass(dt)
        for event in events:
            self.attention.take_event(event)
            self.pointer_left_over &= event.type != pygame.MOUSEMOTION
            if self._stale and event.type not in (pygame.MOUSEMOTION, pygame.KEYUP):
                self._pass(draw, InputEvent(), visible=False)
            if input_event := self.input.read(event):
                self._pass(draw, input_event, visible=False)
                # Pressing a widget down moves nothing, so its release can follow at once.
                self._stale = not (input_event.response.pressed and self.input.holds_widget())
        self._pass(draw, InputEvent(), visible=True)

    def let_pass(self, dt: float) -> None:
        """Lets `dt` seconds pass. `run` does this, so call it only for a frame that is skipped."""
        self.time, self.dt = self.time + dt, dt
        self.toasts.age(dt)
        self.attention.let_pass(dt)

    @property
    def liveliness(self) -> float:
        """How far a decoration moves: 1 at most, and 0 when settled or with reduced motion.

        Whatever moves for ever must be scaled by this, or the game never stops drawing.
        """
        return 0 if self.reduced_motion else self.attention.level

    def _pass(
        self, draw: Callable[["Ui"], None], input_event: InputEvent, *, visible: bool
    ) -> None:
        self.attach(self.surface)
        state = self.input
        state.scale, state.screen_takes, state.screen_takes_all = self.scale, NO_KEYS, False
        self.visible, self._input_event, self.regions, self.tip = visible, input_event, [], None
        self._modal = self._modals = self._layer = self._layers = 0
        self._stale = False
        hovered = None if state.by_keyboard else focus.under(state.regions, state.pointer)
        if hovered != self._hovered:
            self._hovered, self._hovered_since = hovered, self.time
        if self.audit:
            self.audit.clear()
        draw(self)
        state.end_pass(self.regions, self._modals)
        if visible:
            self._draw_notices()

    def _draw_notices(self) -> None:
        with self.floating():
            self.toasts.draw(self, reduced_motion=self.reduced_motion)
        if self.tip:
            with self.floating():
                frame = draw_tip(self, as_tip(self.tip[0]), self.tip[1], self.toasts.frame)
                self.add_bubble("tip", frame)
        self.bubbles, self._new_bubbles = self._new_bubbles, {}

    def add_bubble(self, name: str, box: Box) -> None:
        """Notes where a bubble of words lies, so that others can give way from the next frame."""
        if self.visible:
            self._new_bubbles[name] = box

    def meets_bubble(self, box: Box, name: str) -> bool:
        """Whether the bubble of that name lay over any of `box` in the last frame."""
        return name in self.bubbles and self.bubbles[name].overlap(box).area > 0

    def interact(
        self,
        id: str,
        box: Box,
        *,
        label: str = "",
        tip: TipSource = None,
        focusable: bool = True,
        default: bool = False,
        keys: frozenset[int] = NO_KEYS,
        typing: bool = False,
        scrolls: bool = False,
        tracks: bool = False,
    ) -> Response:
        """Makes `box` take input under a name that no other region on the screen has."""
        place = id, box, self._clip, self._modal
        region = Region(*place, label, focusable, default, keys, typing, scrolls, tracks)
        self.regions.append(region)
        state, now = self.input, self._input_event
        if id not in (self._hovered, state.focus, state.held, now.target):
            return UNTOUCHED
        hovered, focused, held = id == self._hovered, id == state.focus, id == state.held
        rested = hovered and not state.held and self.time - self._hovered_since >= TIP_DELAY
        if tip and ((rested and not self.pointer_left_over) or (focused and state.by_keyboard)):
            self.show_tip(tip, box)
        told = now.response if id == now.target else UNTOUCHED
        return told._replace(hovered=hovered, focused=focused, held=held)

    def show_tip(self, tip: TipSource, subject: Box) -> None:
        """Shows a tip in this frame, with no delay."""
        if self._modal == self.input.modal:
            self.tip = tip, subject

    def focus_ring(self, box: Box, radius: float = 10) -> None:
        self.panel(box.inset(-3), None, radius + 3, border=theme.FOCUS)

    @contextmanager
    def floating(self, box: Box | None = None) -> Iterator[None]:
        """A layer over what is drawn so far. The pointer cannot reach through `box`."""
        outer = self._layer
        self._layer = self._layers = self._layers + 1
        if box:
            name = f"layer {self._layer}"
            self.regions.append(Region(name, box, self._clip, self._modal, solid=True))
        try:
            yield
        finally:
            self._layer = outer

    @contextmanager
    def modal(self, shade: float = 0.72) -> Iterator[None]:
        """Darkens what is drawn so far, and keeps the pointer and every key from it."""
        outer = self._modal
        self._modal = self._modals = self._modals + 1
        self.input.screen_takes, self.tip = NO_KEYS, None
        if shade:
            self.fill(self.screen, theme.faded(theme.INK, shade))
        try:
            with self.floating(self.screen):
                yield
        finally:
            self._modal = outer

    def backdrop(self, draw: Callable[["Ui"], None]) -> None:
        """Shows another screen as a mere picture: nothing on it takes input."""
        if self.visible:
            with self.aside():
                draw(self)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Keeps the regions, the tip and the modal layers of this block out of the pass."""
        outer = self.regions, self.tip, self._modals
        self.regions, self.tip = [], None
        try:
            yield
        finally:
            self.regions, self.tip, self._modals = outer

    @contextmanager
    def over_modals(self) -> Iterator[None]:
        """Lets this block take keys whatever modal layer is open."""
        outer, self._modal = self._modal, self.input.modal
        try:
            yield
        finally:
            self._modal = outer

    def screen_changed(self) -> None:
        """Keeps the next input from being judged against a screen that is gone."""
        self._stale = self.pointer_left_over = True
        self.question = None
        self.attention.renew()

    @property
    def key(self) -> KeyPress | None:
        """The key pressed, unless a widget, `take_key` or a modal layer above has it."""
        now = self._input_event
        return now.response.key if now.target is None and self._modal == self.input.modal else None

    def take_key(self, *keys: int) -> KeyPress | None:
        """Takes the key pressed, so that nobody sees it after this.

        If `keys` are named, it must be one of them, with no Ctrl, Alt or Meta held.
        """
        press = self.key
        if press is None or (keys and (press.key not in keys or chord(press.mod))):
            return None
        self._input_event = InputEvent()
        return press

    def claim_keys(self, keys: Iterable[int] | None = None) -> None:
        """While nothing has the focus, `key` gets these keys, arrows too. With none named it gets
        every key, focus or not."""
        if keys is None:
            self.input.screen_takes_all = True
        else:
            self.input.screen_takes |= frozenset(keys)

    @property
    def right_clicked(self) -> bool:
        """Whether the right button went down anywhere."""
        return self._input_event.response.right_clicked and self._modal == self.input.modal

    @property
    def pointer(self) -> Point:
        return self.input.pointer

    @property
    def shift(self) -> bool:
        return bool(self.input.mod & pygame.KMOD_SHIFT)

    def typing_area(self) -> pygame.Rect | None:
        """The pixels of the text field that has the focus, if one has."""
        region = self.input.focused()
        return self.rect(region.box) if region and region.typing else None

    def drawn_focus(self) -> Region | None:
        """The focused region, if it has been drawn so far in this pass."""
        return next((each for each in self.regions if each.id == self.input.focus), None)

    def memory(self, id: str, make: Callable[[], T]) -> T:
        """Gives a widget's own state, such as how far it is scrolled, and makes it on first use."""
        if id not in self._memory:
            self._memory[id] = make()
        return cast(T, self._memory[id])

    def first_in_frame(self, job: str) -> bool:
        """Whether this is the frame's first call for that job."""
        first, self._done_at[job] = self._done_at.get(job) != self.time, self.time
        return first

    def toast(self, text: str, mood: Mood = "info", seconds: float | None = None) -> None:
        self.toasts.add(text, mood, seconds)

    def ask(self, title: str, warning: str, yes: str, then: Callable[[], object]) -> None:
        """Calls `then` once the player has accepted the warning, or at once if it is empty."""
        if warning:
            self.question = Question(title, warning, yes, then)
        else:
            then()

    def refuse(self, reason: str) -> None:
        """Says why an action was refused, in place of the last such reason."""
        self.toasts.add(reason, "bad", replaces=self._refusal)
        self._refusal = reason
        self.on_cue("refuse")
