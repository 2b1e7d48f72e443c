"""Finds the circles of a map in which most slimes died."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

RADIUS = 4
"""The radius in tiles of the circles, which is about what one clump of towers covers."""
_STEP = 0.5
"""The tiles between the centres that are tried."""


class Circle(NamedTuple):
    """A circle of `RADIUS`, and the share of all kills that lie in it."""

    centre: complex
    share: float


def busiest_circles(kills: Sequence[complex], count: int) -> list[Circle]:
    """Up to `count` circles with the most kills, best first, with centres `RADIUS` or more apart.

    >>> [circle.share for circle in busiest_circles([0j, 0j, 1j, 20 + 0j], 1)]
    [0.75]
    """
    if not kills:
        return []
    points = np.array(kills)
    xs, ys = (
        np.arange(np.floor(axis.min()), axis.max() + _STEP, _STEP)
        for axis in (points.real, points.imag)
    )
    centres = (xs + 1j * ys[:, None]).ravel()
    inside, spread = np.zeros(len(centres)), np.zeros(len(centres))
    for index, centre in enumerate(centres):
        distances = np.abs(points - centre)
        near = distances[distances <= RADIUS]
        inside[index], spread[index] = len(near), np.square(near).sum()
    circles: list[Circle] = []
    while len(circles) < count and inside.any():
        # Of the circles that hold as many kills, the best has them nearest to its middle.
        best = np.lexsort((spread, -inside))[0]
        circles.append(Circle(centres.item(best), inside.item(best) / len(points)))
        inside[np.abs(centres - centres[best]) < RADIUS] = 0
    return circles
