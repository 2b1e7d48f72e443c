"""Buttons that do not all fit are shown a page at a time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.widgets import Ui

T = TypeVar("T")


@dataclass
class Pager:
    page: int = 0
    """Add to it to turn the pages. The first follows the last."""

    def show(self, items: Sequence[T], size: int) -> Sequence[T]:
        self.page %= max(1, math.ceil(len(items) / size))
        return items[self.page * size :][:size]


def pager(ui: Ui, id: str) -> Pager:
    return ui.memory(f"pager:{id}", Pager)
