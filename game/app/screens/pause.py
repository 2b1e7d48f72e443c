"""The menu over a paused match."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.app.key_bindings import KeyBindings
from game.app.menu_engine import INSPECT
from game.app.screens.menu import Menu
from game.app.wording import describe_mode, describe_setup
from game.control.match_controller import MatchController
from game.widgets import Box, Stack, Ui, button, dialog, theme


@dataclass(eq=False)
class PauseScreen(Menu):
    """The menu that Esc opens over a match."""

    controller: MatchController
    keys: KeyBindings

    def draw(self, ui: Ui) -> None:
        match, watching = self.controller.match, self.controller.session.watching
        ui.backdrop(self.backdrop.draw)
        with dialog(ui, "Paused", 420, 482) as room:
            stack = Stack(room.moved(0, -10), gap=10)
            where = f"{describe_setup(match.content, match.setup)} · {describe_mode(match.setup)}"
            ui.text(stack.take(26), where, theme.BODY, theme.DIM, "center")
            resume = button(
                ui,
                stack.take(58),
                "Resume",
                color=theme.GOOD,
                icon="play",
                style=theme.HEADING,
                hotkey="Esc",
                default=True,
            )
            if resume or ui.take_key(pygame.K_ESCAPE):
                self.navigator.act("back")
            restart, graph, bestiary, settings = stack.take(106).grid(2, 2, gap=10)
            if button(ui, restart, "Restart", icon=self.icon("restart")):
                ui.ask(
                    "Restart?",
                    self.controller.restart_warning,
                    "Restart",
                    partial(self.navigator.act, "restart"),
                )
            if button(ui, graph, "Wave graph", icon=self.icon("chart")):
                self.navigator.act("graph", match.setup.level)
            if button(ui, bestiary, "Bestiary", icon=self.icon("book")):
                self.navigator.act("bestiary")
            if button(ui, settings, "Settings", icon=self.icon("gear")):
                self.navigator.act("settings")
            self._offer_inspector(ui, stack.take(48))
            ui.fill(stack.take(14).centered(room.w, 2), theme.RAISED)
            to_map, rest = stack.take(48).cut_left(110, gap=10)
            quit_, leave = rest.cut_right(110, gap=10)
            if button(ui, to_map, "Map", icon=self.icon("flag")):
                self.navigator.act("leave", f"levels {match.setup.level}")
            if button(ui, leave, "Main menu"):
                self.navigator.act("leave", "title")
            if button(ui, quit_, "Quit", icon=self.icon("cross")):
                self.navigator.running = False
            if not watching:
                note = "Your match is saved when you leave."
                ui.text(stack.take(20), note, theme.NOTE, align="center")

    def _offer_inspector(self, ui: Ui, box: Box) -> None:
        key = self.keys.label("inspector")
        tip = "Watch the command queues, step through a tick, and ask why anything happened."
        pressed = button(ui, box, "Command inspector", icon="search", tip=tip, hotkey=key)
        if pressed or self.keys.pressed(ui, "inspector"):
            self.navigator.act("playing", INSPECT)
