"""Shows buttons that do not all fit a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game.widgets import Box, Ui, button, theme

T = TypeVar("T")


def open_pages(ui: Ui) -> dict[str, int]:
    """The page that each paged list is turned to, by the list's id. Pages count from 0."""
    return ui.memory("open pages", dict)


def page_of(ui: Ui, id: str, items: Sequence[T], size: int, *, turn: bool = False) -> list[T]:
    """Gives the items on a list's open page, after any turn. The first page follows the last."""
    pages = open_pages(ui)
    pages[id] = (pages.get(id, 0) + turn) % max(1, math.ceil(len(items) / size))
    return list(items[pages[id] * size :][:size])


def more_button(ui: Ui, id: str, box: Box, hidden: int, what: str) -> bool:
    """Draws the button that turns a page, with the number of items that one page cannot hold."""
    return button(ui, box, f"+{hidden}", id=id, style=theme.CAPTION, tip=f"Shows more {what}.")
