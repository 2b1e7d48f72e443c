"""The interface's colours and text styles."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

Color = str
"""`#rrggbb`, or `#rrggbbaa` for a translucent one."""
Face = Literal["title", "text", "bold"]

INK = "#141a26"
PANEL = "#1e2636"
RAISED = "#2a3448"
LINE = "#3b4863"
TEXT = "#eef2f8"
DIM = "#93a0b8"
TP = "#ffd166"
XP = "#b79cff"
GOOD = "#7be08a"
BAD = "#ff6b7a"
FOCUS = "#6fd3ff"
WHITE = "#ffffff"
SERIES = (BAD, GOOD, TP, FOCUS, XP, "#ff9f5a", "#5fe0c8", "#ff8fd0", "#c5d86d", DIM)
"""The colours for the parts of a chart that have none of their own."""


class Palette(NamedTuple):
    """The colours that the player can choose between."""

    good: Color
    bad: Color
    series: tuple[Color, ...] = ()
    """The colours that a chart's parts take in turn, in place of their own."""
    badges: float = 1
    """Multiplies the size of a status's badge, which matters more where its tint is hard to see."""


USUAL = Palette(GOOD, BAD)
COLOR_BLIND = Palette(
    "#58b4ff", "#ff7420", ("#ffe45c", "#3d8bff", "#e0661a", "#f4f6fa", "#8fcbff", "#7d6488"), 1.6
)
"""Blue against orange, which stay apart for a player who cannot tell red from green."""
palette = USUAL


def use_palette(chosen: Palette) -> None:
    """Changes `GOOD` and `BAD`. So read those as `theme.GOOD` when drawing, and never keep them."""
    global palette, GOOD, BAD
    palette, GOOD, BAD = chosen, chosen.good, chosen.bad


def series_color(own: Color, index: int) -> Color:
    """The colour in which the part of a chart with that index is drawn."""
    return palette.series[index % len(palette.series)] if palette.series else own


class Style(NamedTuple):
    """How a text looks. Its size is in design units."""

    face: Face
    size: float
    color: Color = TEXT
    outline: Color | None = None

    @property
    def line_height(self) -> float:
        return self.size * 1.35


BANNER = Style("title", 44, outline=INK)
TITLE = Style("title", 30)
HEADING = Style("title", 20)
LABEL = Style("title", 16)
BODY = Style("text", 15)
STRONG = Style("bold", 14)
SMALL = Style("text", 13)
NOTE = Style("text", 13, DIM)
CAPTION = Style("bold", 12, DIM)


@lru_cache(maxsize=1024)
def mix(color: Color, other: Color, share: float) -> Color:
    """`color` moved `share` of the way to `other`.

    >>> mix("#000000", "#ff8000", 0.5)
    '#804000'
    """
    mixed = pygame.Color(color).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def faded(color: Color, opacity: float) -> Color:
    """`color`, made translucent.

    >>> faded("#141a26", 0.5)
    '#141a2680'
    """
    return f"{color[:7]}{round(255 * opacity):02x}"
