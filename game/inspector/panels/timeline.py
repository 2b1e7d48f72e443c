"""The timeline: commands per tick for the whole match. Drag it to rewind."""

from functools import partial

import numpy as np
import pygame

from game.inspector.panels import palette
from game.inspector.panels.rows import chip, chip_width
from game.inspector.panels.transport import rewind
from game.inspector.state import InspectorState
from game.recording.session import Session
from game.sim.commands import GROUPS
from game.sim.units import TICKS_PER_SECOND, ticks
from game.widgets import Box, Ui, theme

_BAR = 4
_REST = 0.2
"""The seconds that a drag must rest before the match follows it, since a seek takes a while."""
_SHORTEST = ticks(20)
_KEYS = {pygame.K_LEFT: -TICKS_PER_SECOND, pygame.K_RIGHT: TICKS_PER_SECOND}
_CLEAR = len(GROUPS)
"""The transparent entry of the bars' palette, which follows a colour for each group."""


class Timeline:
    """The chart of commands per tick, which rewinds the match when it is dragged."""

    def __init__(self) -> None:
        self._dragged_to: int | None = None
        self._moved_at = 0.0

    def draw(self, ui: Ui, box: Box, state: InspectorState) -> None:
        controller, session = state.controller, state.controller.session
        head, box = box.inset(6, 0).cut_top(17, gap=1)
        labels, plot = box.cut_bottom(14, gap=1)
        # It grows in steps, so that the bars do not crawl while the match runs.
        span = _SHORTEST * (session.length // _SHORTEST + 1)

        def x_of(tick: int) -> float:
            return plot.x + plot.w * tick / span

        response = ui.interact("timeline", plot, keys=frozenset(_KEYS), tracks=True)
        pointed = min(session.length, max(0, round((ui.pointer[0] - plot.x) / plot.w * span)))
        if response.held or response.pressed:
            if pointed != self._dragged_to:
                self._dragged_to, self._moved_at, controller.paused = pointed, ui.time, True
            elif ui.time - self._moved_at > _REST and not controller.practice_warning:
                controller.rewind(pointed)
        elif self._dragged_to is not None:
            self._dragged_to = None
            rewind(ui, controller, pointed)
        elif response.key:
            rewind(ui, controller, controller.match.ticks + _KEYS[response.key.key])
        _draw_head(ui, head, state, pointed if response.hovered or response.held else None)
        if not ui.visible:
            return
        ui.panel(plot, theme.INK, 4, border=theme.FOCUS if response.focused else None)
        now, bars = x_of(controller.match.ticks), partial(_bars, session, span, ui.px(_BAR))
        ui.plot(plot, lambda size: state.cached(("timeline", size), partial(bars, size)))
        if session.following:
            future = Box(now, plot.y, x_of(session.length) - now + _BAR, plot.h)
            ui.fill(future.overlap(plot), theme.faded(theme.INK, 0.6))
        free = labels.x
        for wave, tick in state.cached("wave starts", lambda: session.wave_starts):
            width = ui.text_width(f"W{wave}", palette.TINY) + 12
            if free <= (x := x_of(tick)) <= labels.right - width:
                ui.fill(Box(x, labels.y, 1, 7), theme.DIM)
                ui.text(Box(x + 3, labels.y, width, labels.h), f"W{wave}", palette.TINY)
                free = x + width
        if response.hovered or response.held:
            ui.fill(Box(x_of(pointed) - 1, plot.y, 2, plot.h), theme.FOCUS)
        ui.fill(Box(now - 1, plot.y - 2, 2, plot.h + 4), theme.WHITE)


def _draw_head(ui: Ui, box: Box, state: InspectorState, pointed: int | None) -> None:
    session = state.controller.session
    if session.following and not session.watching:
        label = "Play from here"
        place, box = box.cut_right(chip_width(ui, label), gap=6)
        tip = "Drops what was recorded after this tick. Any order of yours does so too."
        if chip(ui, "play from here", place, label, theme.GOOD, tip=tip):
            session.take_over()
    if session.practice:
        place, box = box.cut_right(72, gap=6)
        ui.panel(place, theme.TP, 7)
        ui.text(place, "PRACTICE", palette.FIGURE, theme.INK, "center")
    title, place = box.cut_left(230)
    ui.text(title, "COMMANDS PER TICK · drag to rewind", theme.CAPTION)
    if pointed is None:
        tick, length = state.cached("position", lambda: (session.match.ticks, session.length))
        ui.text(place, f"tick {tick:,} of {length:,}", palette.TINY, align="right")
    else:
        count = session.commands_per_tick[pointed : pointed + 1].sum()
        words = f"tick {pointed:,}: {count:,} commands"
        ui.text(place, words, palette.TINY, theme.FOCUS, "right")


def _bars(session: Session, span: int, pitch: int, size: tuple[int, int]) -> pygame.Surface:
    """Paints the chart's bars. Each is a sum of ticks, stacked by command group."""
    (width, height), rows = size, session.commands_per_tick
    count = max(1, min(span, width // pitch))
    starts = np.arange(count) * span // count
    if not len(starts := starts[starts < len(rows)]) or height < 3:
        return pygame.Surface((0, 0))
    tops = np.add.reduceat(rows, starts, dtype=np.uint32).cumsum(axis=1)
    # One burst must not flatten all the rest.
    totals = np.sort(tops[:, -1])
    tallest = min(totals[-1], 2 * totals[len(totals) * 95 // 100]) or totals[-1]
    tops = np.minimum(height, np.ceil(tops * (height - 2) / max(1, tallest))).astype(int)
    lengths = np.diff(tops, axis=1, prepend=0, append=height)
    groups = np.tile(np.arange(_CLEAR + 1, dtype=np.uint8), len(tops))
    bars = groups.repeat(lengths.ravel()).reshape(-1, height)[:, ::-1]
    pixels = np.full((width + pitch, height), _CLEAR, np.uint8)
    lefts = np.rint(starts * width / span).astype(int)
    pixels[lefts[:, None] + np.arange(pitch - 1)] = bars[:, None]
    image = pygame.surfarray.make_surface(pixels[:width])
    image.set_palette(list(map(pygame.Color, (*map(palette.group_color, GROUPS), "black"))))
    image.set_colorkey(_CLEAR)
    return image
