"""The settings screen: sound, display and habits on the left, keys on the right."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby
from typing import get_args

import pygame

from game.app.actions import ACTIONS
from game.app.key_bindings import RESERVED, KeyBindings, key_name
from game.app.screens.menu import Menu, sheet
from game.app.settings import HALVED_FROM, INTERFACE_SCALES, BoardResolution, Preferences
from game.widgets import (
    Box,
    Stack,
    Ui,
    button,
    card,
    choice,
    dialog,
    keycap,
    scroll_stack,
    slider,
    theme,
    toggle,
)

_VOLUMES = {"volume": "Everything", "effects_volume": "Effects", "music_volume": "Music"}
_DISPLAY = {
    "full_screen": ("Full screen", ""),
    "reduced_motion": ("Reduce motion", "Less shaking, bobbing and sliding."),
    "reduced_flashing": ("Reduce flashing", "No bright flashes on hits and blasts."),
    "color_blind": ("Colour-blind palette", "Blue and orange in place of green and red."),
}
_PLAY = {
    "auto_wave": ("Call waves automatically", "Calls the next wave once the field is clear."),
    "pause_unfocused": ("Pause in the background", "Pauses when you turn to another window."),
    "tutorial": ("Tutorial on the first level", "Teaches the game as you play."),
}
_RESOLUTION_TIP = f"Half is quicker, and less sharp. Auto is half from {HALVED_FROM} rows on."
_ROW = 36


@dataclass(eq=False)
class SettingsScreen(Menu):
    """The page on which the settings and the keys are changed."""

    preferences: Preferences

    rebinding: str | None = None
    """The action that waits for its new key."""

    def draw(self, ui: Ui) -> None:
        with self.page(ui, "Settings") as (_, body):
            left, right = body.columns(2, gap=18)
            with scroll_stack(ui, "options", sheet(ui, left), gap=2) as stack:
                self._options(ui, stack)
            self._keys(ui, sheet(ui, right))
        if self.rebinding:
            self._ask_for_key(ui, self.rebinding)

    def _options(self, ui: Ui, stack: Stack) -> None:
        self._heading(ui, stack.take(_ROW), "Sound", "play")
        for name, label in _VOLUMES.items():
            figure, track = _labelled(ui, stack.take(_ROW), label).cut_right(48)
            volume = slider(
                ui, name, track, getattr(self.preferences.settings, name), color=theme.GOOD
            )
            ui.text(figure, f"{volume:.0%}", theme.NOTE, align="right")
            if self._change(name, volume):
                ui.on_cue("click")
        stack.take(10)
        self._heading(ui, stack.take(_ROW), "Display", "crystal")
        place = _labelled(ui, stack.take(_ROW), "Interface size").cut_right(150)[0].inset(0, 3)
        labels = [f"{scale:.0%}" for scale in INTERFACE_SCALES]
        now = bisect_left(INTERFACE_SCALES, self.preferences.settings.interface_scale)
        self._change("interface_scale", INTERFACE_SCALES[choice(ui, "scale", place, labels, now)])
        place = _labelled(ui, stack.take(_ROW), "Board resolution").cut_right(150)[0].inset(0, 3)
        ways = get_args(BoardResolution)
        now = ways.index(self.preferences.settings.board_resolution)
        labels = [way.capitalize() for way in ways]
        chosen = choice(ui, "resolution", place, labels, now, tip=_RESOLUTION_TIP)
        self._change("board_resolution", ways[chosen])
        self._switches(ui, stack, _DISPLAY)
        stack.take(10)
        self._heading(ui, stack.take(_ROW), "Play", "flag")
        self._switches(ui, stack, _PLAY)

    def _switches(self, ui: Ui, stack: Stack, table: dict[str, tuple[str, str]]) -> None:
        for name, (label, tip) in table.items():
            on = getattr(self.preferences.settings, name)
            hotkey = self.preferences.keys.label(name)
            self._change(name, toggle(ui, stack.take(_ROW), label, on, tip=tip, hotkey=hotkey))

    def _change(self, name: str, value: object) -> bool:
        differs = bool(value != getattr(self.preferences.settings, name))
        if differs:
            self.preferences.change(**{name: value})
        return differs

    def _heading(self, ui: Ui, row: Box, title: str, icon: str) -> None:
        mark, words = row.inset(6, 0).cut_left(26, gap=8)
        ui.picture(mark, self.icon(icon))
        ui.text(words, title, theme.HEADING)

    def _keys(self, ui: Ui, room: Box) -> None:
        top, table = room.cut_top(_ROW, gap=6)
        reset, top = top.cut_right(130)
        self._heading(ui, top, "Keys", "gear")
        unchanged = "" if self.preferences.settings.keys else "These are the usual keys."
        if button(ui, reset.inset(0, 3), "Reset keys", icon="again", disabled=unchanged):
            self.preferences.change(keys={})
        groups = list(dict.fromkeys(action.group for action in ACTIONS.values()))
        names = sorted(ACTIONS, key=lambda name: groups.index(ACTIONS[name].group))
        with scroll_stack(ui, "keys", table) as stack:
            for group, members in groupby(names, lambda name: ACTIONS[name].group):
                ui.text(stack.take(32).inset(8, 0), group.upper(), theme.CAPTION, theme.FOCUS)
                for name in members:
                    row = stack.take(30)
                    if card(ui, f"key:{name}", row, color=None, radius=8).clicked:
                        self.rebinding = name
                    words = keycap(ui, row.inset(8, 0), self.preferences.keys.label(name))
                    ui.text(words, ACTIONS[name].label)

    def _ask_for_key(self, ui: Ui, action: str) -> None:
        with dialog(ui, "Press a key", 440, 200) as room:
            ui.claim_keys()
            cancel, words = room.cut_bottom(42, gap=10)
            ui.text(words, ACTIONS[action].label, theme.HEADING, theme.TP, "center")
            if button(ui, cancel.centered(160, 42), "Cancel") or ui.take_key(pygame.K_ESCAPE):
                self.rebinding = None
            elif (press := ui.take_key()) and not press.repeat and (key := key_name(press)):
                if key in RESERVED:
                    ui.refuse(f"{key.title()} works on every screen. Choose another key.")
                    return
                keys = KeyBindings(self.preferences.settings.keys)
                if rival := keys.bind(action, key):
                    ui.toast(
                        f"“{ACTIONS[rival].label}” had that key. It is now {keys.label(rival)}."
                    )
                self.preferences.change(keys=keys.changed())
                self.rebinding = None


def _labelled(ui: Ui, row: Box, label: str) -> Box:
    words, rest = row.inset(8, 0).cut_left(150)
    ui.text(words, label)
    return rest
