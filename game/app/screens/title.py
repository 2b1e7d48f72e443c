"""The title screen."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.app.demo import Demo
from game.app.screens.logo import draw_logo
from game.app.screens.menu import Menu
from game.app.wording import describe_wave
from game.recording.library import Library
from game.widgets import Box, Stack, Tip, Ui, button, theme

_COLUMN = 440
_BUTTONS = 320
_PARADE = ("mite", "zip", "helm", "blob", "drip")
_PAGES = {
    "Bestiary": ("bestiary", "book"),
    "Replays": ("replays", "clock"),
    "Mods": ("mods", "puzzle"),
    "Settings": ("settings", "gear"),
}
"""The state that each of the small buttons leads to, and its icon."""
_TAGLINE = theme.Style("title", 19, outline=theme.INK)
_CREDIT = theme.Style("bold", 13, outline=theme.INK)


@dataclass(eq=False)
class TitleScreen(Menu):
    """The first screen: the logo and the main menu, over the demo."""

    backdrop: Demo
    library: Library

    def __post_init__(self) -> None:
        self._saved = self.library.latest()

    def draw(self, ui: Ui) -> None:
        if not ui.reduced_motion:
            ui.attention.hold_for_show()
        ui.backdrop(self.backdrop.draw)
        with ui.floating():
            if ui.visible:
                dusk = _shade(ui.px(_COLUMN * 1.6), ui.surface.get_height())
                ui.surface.blit(dusk, dusk.get_rect(right=ui.surface.get_width()))
            # On the right, since the gates and so the fighting are mostly on the left.
            column = ui.screen.cut_right(_COLUMN)[0].moved(-40, 0)
            column = column.centered(
                _COLUMN, (442 if self._saved else 392) + 58 * (len(_PAGES) // 2)
            )
            stack = Stack(column)
            self._parade(ui, stack.take(64))
            draw_logo(ui, stack.take(116))
            ui.text(stack.take(36), "Push them. Pile them. Pop them.", _TAGLINE, align="center")
            stack.take(26)
            self._buttons(ui, Stack(stack.rest.centered(_BUTTONS, stack.rest.h), gap=10))
            if match := self.backdrop.match:
                credit = ui.screen.inset(16, 10).cut_bottom(20)[0].cut_left(400)[0]
                words = f"A bot is playing {match.world.level.name}"
                ui.text(credit, words, _CREDIT, may_cut=True)

    def _parade(self, ui: Ui, row: Box) -> None:
        """Draws the slimes that hop along the top of the name."""
        for number, place in enumerate(row.inset(40, 0).columns(len(_PARADE))):
            hop = ui.liveliness * max(0, math.sin(ui.time * 4 - number * 0.9)) * 14
            side = 44 + 9 * min(number, 6 - number)
            body = place.cut_bottom(side)[0].moved(0, 16 - hop)
            ui.picture(body, partial(self.art.enemy, _PARADE[number]))

    def _buttons(self, ui: Ui, stack: Stack) -> None:
        large = theme.HEADING._replace(size=24)
        if saved := self._saved:
            tip = Tip(saved.summary.level_name, describe_wave(saved.summary))
            if button(
                ui, stack.take(62), "Continue", color=theme.TP, style=large, tip=tip, default=True
            ):
                self._resume(ui)
        if button(
            ui,
            stack.take(52 if saved else 62),
            "Play",
            color=theme.GOOD,
            icon="play",
            style=large,
            default=not saved,
        ):
            self.navigator.act("levels")
        # Two to a row. Quit takes the place that is left, or a row of its own.
        rows = [stack.take(48) for _ in range(len(_PAGES) // 2 + 1)]
        places = [place for row in rows for place in row.columns(2, gap=10)]
        for place, (label, (state, icon)) in zip(places, _PAGES.items(), strict=False):
            if button(ui, place, label, icon=self.icon(icon)):
                self.navigator.act(state)
        if button(ui, places[-1] if len(_PAGES) % 2 else rows[-1], "Quit", icon=self.icon("cross")):
            self.navigator.running = False

    def _resume(self, ui: Ui) -> None:
        if session := self.library.resume():
            self.navigator.play(session, paused=True)
        else:
            self._saved = None
            ui.refuse("No save could be opened.")


@lru_cache(maxsize=1)
def _shade(width: int, height: int) -> pygame.Surface:
    """A shade that darkens the board behind the menu, and fades out to the left."""
    ramp = pygame.Surface((width, 1), pygame.SRCALPHA)
    for x in range(width):
        fade = min(1, max(0, (0.5 - x / width) * 2))
        ramp.set_at(
            (x, 0), pygame.Color(theme.faded(theme.INK, 0.43 + 0.43 * math.cos(fade * math.pi)))
        )
    return pygame.transform.scale(ramp, (width, height))
