"""A record of the text drawn in one frame, so that a test can tell whether it can be read."""

from typing import NamedTuple

import pygame


class DrawnText(NamedTuple):
    """A line of text as it was drawn, with its place in pixels."""

    text: str
    ink: pygame.Rect
    clip: pygame.Rect
    layer: int
    scrolls: bool
    """Whether it is in a scrolling area, whose top and bottom cut through text by design."""
    shortened: bool
    """Whether it was cut short with an ellipsis."""
    may_cut: bool
    """Whether the caller allowed for that, as for a name that a mod may make of any length."""
