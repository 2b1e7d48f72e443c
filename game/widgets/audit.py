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
    texts: list[DrawnText] = field(default_factory=list)

    def clipped(self) -> list[str]:
        return [f"{drawn.text!r:.60} is clipped" for drawn in self.texts if _is_clipped(drawn)]

    def shortened(self) -> list[str]:
        return [f"{drawn.text!r:.60} is cut short" for drawn in self.texts if drawn.shortened]

    def overlapping(self) -> list[str]:
        seen = [drawn.ink.clip(drawn.clip) for drawn in self.texts]
        return [
            f"{drawn.text!r:.60} overlaps {self.texts[other].text!r:.60}"
            for index, drawn in enumerate(self.texts)
            for other in seen[index].collidelistall(seen[:index])
            if self.texts[other].layer == drawn.layer
        ]


def _is_clipped(drawn: DrawnText) -> bool:
    if not drawn.ink:
        return False
    if drawn.scrolls:
        return drawn.ink.left < drawn.clip.left or drawn.ink.right > drawn.clip.right
    return not drawn.clip.contains(drawn.ink)
