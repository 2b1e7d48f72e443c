"""What the pointer is over, and where the keyboard's focus goes next."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.widgets.box import Box, Point

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
SIDEWAYS = frozenset({pygame.K_LEFT, pygame.K_RIGHT})
_DRIFT_PENALTY = 4


class Region(NamedTuple):
    """A part of the screen that takes input. Later ones lie on top."""

    id: str
    box: Box
    clip: Box
    modal: int
    """Which modal layer it is in, counted from 1; 0 for none."""
    label: str = ""
    focusable: bool = False
    default: bool = False
    keys: frozenset[int] = frozenset()
    """The keys that it takes for itself while it has the focus."""
    typing: bool = False
    scrolls: bool = False
    tracks: bool = False
    """Whether its looks depend on where in it the pointer is."""
    solid: bool = False
    """Whether it keeps the wheel from what lies under it."""

    @property
    def seen(self) -> Box:
        return self.box.overlap(self.clip)


def under(regions: Sequence[Region], point: Point, *, wheel: bool = False) -> str | None:
    """The topmost region at `point`, or the topmost that takes or stops the wheel."""
    for region in reversed(regions):
        takes_it = not wheel or region.scrolls or region.solid
        if takes_it and region.box.holds(point) and region.clip.holds(point):
            return region.id
    return None


def toward(regions: Sequence[Region], current: Region, arrow: int) -> Region:
    """The nearest region in an arrow's direction, or `current` if there is none."""
    across, down = ARROWS[arrow]

    def turned(box: Box) -> Box:
        """Gives a box as it lies when the screen is turned so that the arrow points right."""
        x, y, w, h = box if across else (box.y, box.x, box.h, box.w)
        return Box(x if across + down > 0 else -x - w, y, w, h)

    here = turned(current.box)

    def distance(region: Region) -> tuple[bool, float]:
        box = turned(region.box)
        drift = max(0, box.y - here.bottom + 1, here.y - box.bottom + 1)
        off_centre = abs(box.center[1] - here.center[1])
        # A list is walked to its end before the focus leaves it.
        leaves = region.clip != current.clip or drift > 0
        return leaves, box.x - here.right + _DRIFT_PENALTY * drift + off_centre / 100

    ahead = [
        region
        for region in regions
        if turned(region.box).x - here.right > -1
        and region.id != current.id
        and (region.clip == current.clip or (region.seen.w and region.seen.h))
    ]
    return min(ahead, key=distance, default=current)
