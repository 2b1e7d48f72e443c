"""The key bindings, which say which key does which action."""

from collections.abc import Mapping
from string import ascii_lowercase

import pygame

from game.app.actions import ACTIONS
from game.widgets import KeyPress, Ui
from game.widgets.input import chord, is_kept_by_desktop, key_label

FULL_SCREEN_KEYS = frozenset({"alt+return", "alt+keypad enter"})
"""The keys that toggle full screen in most games, and so here too, whatever else is bound to it."""
RESERVED = FULL_SCREEN_KEYS | {"escape", "tab", "return", "enter", "up", "down", "left", "right"}
"""The keys that work on every screen, which no action may have."""
_MODIFIERS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
# On AZERTY the top row types &é"' unless Shift is held, so digits go by position.
_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}
# So do letters, on a layout that has no Latin ones.
_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}


def key_name(press: KeyPress) -> str:
    """The name under which a key is bound, such as `s` or `ctrl+z`. A modifier alone has none."""
    if press.key in _MODIFIERS:
        return ""
    name = _DIGITS.get(press.scancode) or pygame.key.name(press.key, use_compat=False).lower()
    return chord(press.mod) + (name if name.isascii() else _LETTERS.get(press.scancode, name))


def key_mark(label: str) -> str:
    """A key's label if it fits a button's corner. Part of a long one would read as another key.

    >>> key_mark("Q"), key_mark("F2"), key_mark("Space")
    ('Q', 'F2', '')
    """
    return label if len(label) <= len("F12") else ""


class KeyBindings:
    """The key of each action: the usual ones, with the player's changes laid over them."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        self.set_to(changed)

    def set_to(self, changed: Mapping[str, str]) -> None:
        """Resets every action to its usual key, and then applies those in `changed`."""
        self._bound = {name: action.key for name, action in ACTIONS.items()}
        for name, key in changed.items():
            if name in ACTIONS and key not in RESERVED:
                self.bind(name, key)

    def pressed(self, ui: Ui, action: str) -> bool:
        """Whether that action's key went down in this pass. If so, nobody else sees the key."""
        press = ui.key
        fixed = FULL_SCREEN_KEYS if action == "full_screen" else ()
        if not (press and (name := key_name(press)) and name in (self._bound.get(action), *fixed)):
            return False
        ui.take_key()
        return ACTIONS[action].repeats or not press.repeat

    def label(self, action: str) -> str:
        """The name of an action's key for a tooltip, or nothing if there is no such action."""
        key = self._bound.get(action, "")
        if action == "full_screen" and is_kept_by_desktop(key):
            key = "alt+return"
        return key_label(key)

    def bind(self, action: str, key: str) -> str | None:
        """Binds a key. Another action that had it takes this one's old key, and is returned."""
        rivals = (name for name, bound in self._bound.items() if bound == key and name != action)
        if rival := next(rivals, None):
            self._bound[rival] = self._bound[action]
        self._bound[action] = key
        return rival

    def changed(self) -> dict[str, str]:
        """The bindings that differ from the usual ones, as the settings store them."""
        return {name: key for name, key in self._bound.items() if key != ACTIONS[name].key}
