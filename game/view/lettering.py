"""Outlined words, which read over any ground."""

from pygame import Surface

from game.widgets.text import fitted
from game.widgets.theme import INK, Style

_STYLE = Style("title", 16, outline=INK)
_WIDEST = 22
"""The width of the longest line, in heights of a letter. A longer one is cut short."""


def lettering(text: str, px: int, color: str) -> Surface:
    """One line of outlined text. The surface is shared."""
    px = max(px, 6)
    return fitted(text, _STYLE, color, px, px * _WIDEST, False).image
