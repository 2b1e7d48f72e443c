"""A record of the text drawn in one frame, so that a test can tell whether it can be read."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pygame


class DrawnText(NamedTuple):
    """In pixels."""

    text: str
    ink: pygame.Rect
    clip: pygame.Rect
    layer: int
    scrolls: bool
    """In a scrolling area, whose top and bottom edges cut through text by design."""
    shortened: bool
    """Cut short with an ellipsis, where the caller did not allow that."""


@dataclass
class Audit:
    """Collects every text of a frame while it is set as a canvas's `audit`."""

    texts: list[DrawnText] = field(default_factory=list)
