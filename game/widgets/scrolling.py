"""Areas and lists that are longer than their box."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pygame

from game.widgets import theme
from game.widgets.box import Box, Stack
from game.widgets.ui import Ui

BAR_WIDTH = 12
_NOTCH = 56
_SHORTEST_THUMB = 28
_KEYS = frozenset(
    {pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END}
)


@dataclass
class Scroll:
    """The state that a scrolling area keeps between frames."""

    offset: float = 0
    height: float = 0
    """The height of what a `scroll_stack` held in the last pass."""
    grip: float = 0
    """Where on the thumb it was grabbed."""
    revealed: int | None = None

    def show(self, top: float, bottom: float, room: float) -> None:
        self.offset = min(top, max(self.offset, bottom - room))


@contextmanager
def scroll_area(ui: Ui, id: str, box: Box, height: float) -> Iterator[Box]:
    """Gives a box `height` tall to draw in, of which `box` shows a part. It follows the focus."""
    scroll = ui.memory(id, Scroll)
    scroll.offset -= ui.interact(id, box, focusable=False, scrolls=True).wheel * _NOTCH
    bar, view = box.cut_right(BAR_WIDTH) if height > box.h + 0.5 else (None, box)
    scroll.offset = max(0, min(scroll.offset, height - box.h))
    content = Box(view.x, view.y - scroll.offset, view.w, height)
    focus_is_elsewhere = ui.input.focus_moved and ui.drawn_focus()
    with ui.clipped(view, scrolls=True):
        yield content
    if ui.input.focus_moved and not focus_is_elsewhere and (focused := ui.drawn_focus()):
        scroll.show(focused.box.y - content.y - 4, focused.box.bottom - content.y + 4, box.h)
    if bar:
        _scroll_bar(ui, f"{id}:bar", bar, scroll, height)


@contextmanager
def scroll_stack(ui: Ui, id: str, box: Box, gap: float = 0) -> Iterator[Stack]:
    """A scrolling area as tall as the rows that are taken from it."""
    scroll = ui.memory(id, Scroll)
    with scroll_area(ui, id, box, scroll.height) as content:
        stack = Stack(content, gap)
        yield stack
    scroll.height = stack.used - gap


@contextmanager
def scroll_list(
    ui: Ui, id: str, box: Box, count: int, row_height: float, *, reveal: int | None = None
) -> Iterator[list[tuple[int, Box]]]:
    """Gives the index and box of the rows in sight, and of one more each way for the focus to
    move to. Whenever `reveal` changes, that row is brought into sight."""
    scroll = ui.memory(id, Scroll)
    if reveal is not None and reveal != scroll.revealed:
        scroll.show(reveal * row_height, (reveal + 1) * row_height, box.h)
    scroll.revealed = reveal
    with scroll_area(ui, id, box, count * row_height) as content:
        first = max(0, int(scroll.offset / row_height) - 1)
        last = min(count, int((scroll.offset + box.h) / row_height) + 2)
        yield [
            (index, Box(content.x, content.y + index * row_height, content.w, row_height))
            for index in range(first, last)
        ]


def scroll_to(ui: Ui, id: str, offset: float = 0) -> None:
    """Scrolls an area to an offset from its top, or back to the top."""
    ui.memory(id, Scroll).offset = offset


def _scroll_bar(ui: Ui, id: str, bar: Box, scroll: Scroll, height: float) -> None:
    response = ui.interact(id, bar, keys=_KEYS)
    hidden = height - bar.h
    length = min(bar.h, max(_SHORTEST_THUMB, bar.h * bar.h / height))
    travel = max(1, bar.h - length)
    thumb = Box(bar.x + 5, bar.y + travel * scroll.offset / hidden, 6, length)
    if response.pressed:
        on_thumb = thumb.y <= ui.pointer[1] <= thumb.bottom
        scroll.grip = ui.pointer[1] - thumb.y if on_thumb else length / 2
    if response.held:
        scroll.offset = (ui.pointer[1] - scroll.grip - bar.y) / travel * hidden
    if response.key:
        scroll.offset += {
            pygame.K_UP: -_NOTCH,
            pygame.K_DOWN: _NOTCH,
            pygame.K_PAGEUP: -bar.h,
            pygame.K_PAGEDOWN: bar.h,
            pygame.K_HOME: -height,
            pygame.K_END: height,
        }[response.key.key]
    lit = response.hovered or response.held
    ui.panel(thumb, theme.FOCUS if response.focused else theme.DIM if lit else theme.LINE, 3)
