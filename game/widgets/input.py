"""Turns pygame's events into what happened to which region."""

import sys
from typing import NamedTuple

import pygame

from game.widgets import focus
from game.widgets.box import Point
from game.widgets.focus import Region

ENTER = frozenset({pygame.K_RETURN, pygame.K_KP_ENTER})
_NOWHERE = (-1, -1)
_ON_MAC = sys.platform == "darwin"
_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "alt": pygame.KMOD_ALT,
    "altgr": pygame.KMOD_MODE,
    "meta": pygame.KMOD_GUI,
}
"""The keys that give another key a new meaning."""
_MAC_WORDS = {"Ctrl+": "Cmd+", "Alt+": "Option+"}


def chord(mod: int) -> str:
    """Names the modifiers that are held. Shift, Caps Lock and Num Lock do not count.

    On macOS, Command stands in for Ctrl.

    >>> chord(pygame.KMOD_LCTRL | pygame.KMOD_CAPS), chord(pygame.KMOD_LSHIFT | pygame.KMOD_NUM)
    ('ctrl+', '')
    """
    if _ON_MAC and mod & pygame.KMOD_GUI:
        mod = mod & ~pygame.KMOD_GUI | pygame.KMOD_CTRL
    return "".join(f"{name}+" for name, mask in _MODIFIERS.items() if mod & mask)


def key_label(name: str) -> str:
    """How a key's name, such as `ctrl+z`, is shown: in the words on this platform's keyboard."""
    label = name.title()
    for usual, on_mac in _MAC_WORDS.items() if _ON_MAC else ():
        label = label.replace(usual, on_mac)
    return label


def is_kept_by_desktop(name: str) -> bool:
    """Whether that key never reaches the game. On macOS, F11 shows the desktop."""
    return _ON_MAC and name == "f11"


class KeyPress(NamedTuple):
    key: int
    scancode: int = 0
    mod: int = 0
    repeat: bool = False
    """True when the key is being held down."""


class Response(NamedTuple):
    """What a region is told in this pass."""

    hovered: bool = False
    focused: bool = False
    held: bool = False
    """The left button went down on it and is still down, wherever the pointer is now."""
    pressed: bool = False
    released: bool = False
    """The left button, which went down on it, came up, wherever the pointer is now."""
    clicked: bool = False
    """The button came up on it again, or Enter or Space was pressed while it had the focus."""
    right_clicked: bool = False
    wheel: float = 0
    key: KeyPress | None = None
    typed: str = ""

    @property
    def step(self) -> int:
        """1 for the right arrow and -1 for the left, in a region that takes only those keys."""
        return focus.ARROWS[self.key.key][0] if self.key else 0


UNTOUCHED = Response()


class InputEvent(NamedTuple):
    """The one click, key or turn of the wheel that a pass reacts to."""

    target: str | None = None
    """The region that it is for. A key with no target is for the screen."""
    response: Response = UNTOUCHED


class Input:
    """Tracks the pointer and the focus, judged against the regions of the pass before."""

    def __init__(self) -> None:
        self.regions: list[Region] = []
        self.pixel: Point = _NOWHERE
        self.scale = 1.0
        self.held: str | None = None
        self.focus: str | None = None
        self.focus_moved = False
        self.modal = 0
        self.mod = 0
        self.by_keyboard = False
        self.screen_takes: frozenset[int] = frozenset()
        self.screen_takes_all = False
        self._focus_under: dict[int, str | None] = {}
        self._keys_down: set[int] = set()

    @property
    def pointer(self) -> Point:
        return self.pixel[0] / self.scale, self.pixel[1] / self.scale

    def reachable(self) -> list[Region]:
        return [each for each in self.regions if each.focusable and each.modal == self.modal]

    def focused(self) -> Region | None:
        if self.focus is None:
            return None
        return next((region for region in self.reachable() if region.id == self.focus), None)

    def holds_widget(self) -> bool:
        return any(region.focusable and region.id == self.held for region in self.regions)

    def end_pass(self, regions: list[Region], modal: int) -> None:
        """Takes in a pass's regions. The focus that a modal layer took returns when it closes."""
        if modal > self.modal:
            self._focus_under[self.modal] = self.focus
            defaults = (each.id for each in regions if each.default and each.modal == modal)
            self.focus = next(defaults, None) if self.by_keyboard else None
        elif modal < self.modal:
            self.focus = self._focus_under.pop(modal, None) if self.by_keyboard else None
        self.regions, self.modal, self.focus_moved = regions, modal, False
        if self.focus and self.focused() is None:
            self.focus = None

    def read(self, event: pygame.Event) -> InputEvent | None:
        """Gives what an event means, or None if it calls for no pass of its own."""
        match event.type:
            case pygame.MOUSEMOTION:
                self.pixel, self.by_keyboard = event.pos, False
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.pixel, self.by_keyboard = event.pos, False
                return self._button(event.button, down=event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL:
                target = focus.under(self.regions, self.pointer, wheel=True)
                return InputEvent(target, Response(wheel=getattr(event, "precise_y", event.y)))
            case pygame.KEYDOWN:
                self.mod = event.mod
                repeat = event.key in self._keys_down
                self._keys_down.add(event.key)
                return self._key(KeyPress(event.key, event.scancode, event.mod, repeat))
            case pygame.KEYUP:
                self.mod = event.mod
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT if (region := self.focused()) and region.typing:
                return InputEvent(region.id, Response(typed=event.text))
            case pygame.WINDOWLEAVE if self.held is None:
                self.pixel = _NOWHERE
            case pygame.WINDOWFOCUSLOST:
                self.held, self.mod = None, 0
                self._keys_down.clear()
        return None

    def _button(self, button: int, *, down: bool) -> InputEvent | None:
        target = focus.under(self.regions, self.pointer)
        mod = pygame.key.get_mods()
        mac_right_click = _ON_MAC and button == pygame.BUTTON_LEFT and mod & pygame.KMOD_CTRL
        if down and (button == pygame.BUTTON_RIGHT or mac_right_click):
            return InputEvent(target, Response(right_clicked=True))
        if button != pygame.BUTTON_LEFT or (down and chord(mod)):
            return None
        if down:
            # A click leaves no focus behind, or Space would press that button again.
            self.held, self.focus = target, None
            return InputEvent(target, Response(pressed=True))
        held, self.held = self.held, None
        return InputEvent(held, Response(released=True, clicked=held == target)) if held else None

    def _key(self, press: KeyPress) -> InputEvent | None:
        current = self.focused()
        if press.repeat and press.key == pygame.K_ESCAPE:
            return None
        if chord(press.mod):
            # It presses no button and moves no focus. A text field keeps Ctrl+Backspace.
            typed_into = current.id if current and current.typing else None
            return InputEvent(None if press.key in ENTER else typed_into, Response(key=press))
        if self.screen_takes_all or (current is None and press.key in self.screen_takes):
            return InputEvent(None, Response(key=press))
        if current and (press.key in current.keys or (current.typing and _types(press.key))):
            return InputEvent(current.id, Response(key=press))
        reachable = self.reachable()
        if reachable and (press.key == pygame.K_TAB or press.key in focus.ARROWS):
            self._move_focus(reachable, current, press)
            return InputEvent()
        if press.key in ENTER and current is None:
            current = next((region for region in reachable if region.default), None)
        if current and (press.key in ENTER or press.key == pygame.K_SPACE):
            self.by_keyboard = True
            return None if press.repeat else InputEvent(current.id, Response(clicked=True))
        return InputEvent(None, Response(key=press))

    def _move_focus(self, regions: list[Region], current: Region | None, press: KeyPress) -> None:
        if current is None:
            found = next((region for region in regions if region.default), regions[0])
        elif press.key == pygame.K_TAB:
            step = -1 if press.mod & pygame.KMOD_SHIFT else 1
            found = regions[(regions.index(current) + step) % len(regions)]
        else:
            found = focus.toward(regions, current, press.key)
        self.focus, self.focus_moved, self.by_keyboard = found.id, True, True


def _types(key: int) -> bool:
    """Whether a text field keeps this key from the hotkeys."""
    moves_focus = key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
    return not moves_focus and not pygame.K_F1 <= key <= pygame.K_F12
