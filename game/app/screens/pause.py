"""The menu over a paused match."""

import pygame

from game.app.screens.page import Menu
from game.app.wording import describe_setup
from game.widgets import Box, Stack, Ui, button, confirm, dialog, theme


class PauseScreen(Menu):
    asking = False
    """Whether Restart waits to be confirmed."""

    def draw(self, ui: Ui) -> None:
        app = self.app
        assert app.match_screen
        match, watching = app.match_screen.match, app.match_screen.session.watching
        self.draw_behind(ui)
        with dialog(ui, "Paused", 420, 482) as room:
            stack = Stack(room.moved(0, -10), gap=10)
            where = f"{describe_setup(match.content, match.setup)} · seed {match.setup.seed}"
            ui.text(stack.take(26), where, theme.BODY, theme.DIM, "center", may_cut=True)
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
                app.act("back")
            restart, graph, bestiary, settings = stack.take(106).grid(2, 2, gap=10)
            if button(ui, restart, "Restart", icon=self.icon("restart")):
                self.asking = not watching
                if watching:
                    app.act("restart")
            if button(ui, graph, "Wave graph", icon=self.icon("chart")):
                app.act("graph", match.setup.level)
            if button(ui, bestiary, "Bestiary", icon=self.icon("book")):
                app.act("bestiary")
            if button(ui, settings, "Settings", icon=self.icon("gear")):
                app.act("settings")
            self._offer_inspector(ui, stack.take(48))
            ui.fill(stack.take(14).centered(room.w, 2), theme.RAISED)
            leave, quit_ = stack.take(48).columns(2, gap=10)
            if button(ui, leave, "Main menu", icon=self.icon("flag")):
                app.act("leave", "title")
            if button(ui, quit_, "Quit", icon=self.icon("cross")):
                app.quit()
            if not watching:
                note = "Your match is saved when you leave."
                ui.text(stack.take(20), note, theme.NOTE, align="center")
        if self.asking:
            answer = confirm(ui, "Restart?", "The match begins again, with no towers.", "Restart")
            self.asking = answer is None
            if answer:
                app.act("restart")

    def _offer_inspector(self, ui: Ui, box: Box) -> None:
        app, key = self.app, self.app.keys.label("inspector")
        tip = "Watch the command queues, step through a tick, and ask why anything happened."
        pressed = button(ui, box, "Command inspector", icon="search", tip=tip, hotkey=key)
        if app.match_screen and (pressed or app.keys.pressed(ui, "inspector")):
            app.match_screen.dock_inspector()
            app.act("back")
