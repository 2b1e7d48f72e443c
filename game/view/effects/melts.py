"""How a dead body moves over the 2.5 seconds of its death, as key frames. Tune the melts here."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from game.sim.handlers.deaths import DEATH_SECONDS

FRAMES = 75


class Shape(NamedTuple):
    """The look of a body at one moment. The defaults are the slime as it lived."""

    wide: float = 1
    tall: float = 1
    """With `wide`, the factors on its size across and along the blow, which is mostly downward."""
    flare: float = 0
    """How far its foot has spread."""
    wash: float = 0
    """How far it has taken the colour of what killed it."""
    goo: float = 0
    """How far it has lost its own features, and become a lump with crossed eyes."""
    spin: float = 0
    """Its turns."""
    opacity: float = 1


_GRAIN = np.array(Shape(0.06, 0.04, 0.1, 0.125, 0.25, 1 / 16, 0.125))
"""The steps in which a shape changes, so that a whole melt needs few sprites."""


class Key(NamedTuple):
    """A key frame. Lengths are in radii of the body."""

    seconds: float
    shape: Shape
    along: float = 0
    """How far the body has moved with the blow."""
    down: float = 0
    """How far it has moved down the screen."""


@dataclass(frozen=True, eq=False)
class Melt:
    """The key frames of one way to die. The body moves evenly from each to the next."""

    keys: tuple[Key, ...]
    aimed: bool = False
    """Whether the body is flattened along the blow, and not onto the ground."""
    orbit: float = 0
    """The turns that it makes round the place where it ends."""

    @cached_property
    def frames(self) -> list[Key]:
        """The body at each of `FRAMES` even steps. Equal shapes are one object."""
        times = np.linspace(0, DEATH_SECONDS, FRAMES, endpoint=False)
        known = [key.seconds for key in self.keys]
        columns = np.array([(*key.shape, key.along, key.down) for key in self.keys]).T
        rows = np.array([np.interp(times, known, column) for column in columns]).T
        rows[:, :-2] = np.rint(rows[:, :-2] / _GRAIN) * _GRAIN
        shape = cache(Shape)
        return [
            Key(seconds, shape(*row[:-2]), *row[-2:])
            for seconds, row in zip(times.tolist(), rows.tolist(), strict=True)
        ]


def _drain(wash: float) -> tuple[Key, ...]:
    """Gives the end of most melts: a flat lump that seeps into its puddle."""
    return (
        Key(1.9, Shape(1.14, 0.36, 0.3, wash, 1)),
        Key(DEATH_SECONDS, Shape(1.08, 0.2, 0.3, wash, 1, opacity=0)),
    )


SLUMP = Melt(
    (
        Key(0, Shape(1.38, 0.72)),
        Key(0.12, Shape(0.84, 1.36), down=-0.5),
        Key(0.26, Shape(1.26, 0.8, goo=0.25)),
        Key(0.42, Shape(1.02, 1.04, 0.1, 0.25, 1)),
        Key(1.1, Shape(1.08, 0.68, 0.3, 0.25, 1)),
        *_drain(0.25),
    )
)
CHAR = Melt(
    (
        Key(0, Shape(wash=0.125)),
        Key(0.14, Shape(0.9, 1.32, wash=0.5), down=-0.3),
        Key(0.4, Shape(1.02, 1.04, wash=0.875)),
        Key(0.65, Shape(1.02, 1, wash=0.875, goo=1)),
        Key(1.3, Shape(0.84, 0.76, 0.3, 0.875, 1)),
        Key(2, Shape(0.72, 0.4, 0.6, 0.875, 1)),
        Key(DEATH_SECONDS, Shape(0.72, 0.28, 0.6, 0.875, 1, opacity=0)),
    )
)
THAW = Melt(
    (
        Key(0, Shape(1.08, 1.08, wash=0.75)),
        Key(0.8, Shape(1.08, 1.08, wash=0.875)),
        Key(0.87, Shape(1.14, 0.76, 0.1, 0.875, 1)),
        *_drain(0.875),
    )
)
JOLT = Melt(
    (
        *(
            Key(n * 0.067, Shape(*((1.26, 0.88), (0.78, 1.4))[n % 2], wash=0.875), down=-0.5)
            for n in range(9)
        ),
        Key(0.7, Shape(1.2, 0.8, 0.1, 0.25, 1)),
        Key(1.2, Shape(1.14, 0.6, 0.3, 0.125, 1)),
        *_drain(0.125),
    )
)
DISSOLVE = Melt(
    (
        Key(0, Shape(wash=0.25)),
        Key(0.35, Shape(1.32, 1.32, wash=0.75)),
        Key(0.6, Shape(1.08, 1.12, 0.3, 0.75, 1)),
        Key(0.85, Shape(1.14, 0.72, 0.5, 0.875, 1)),
        Key(1.1, Shape(0.96, 0.8, 0.6, 0.875, 1)),
        Key(1.9, Shape(0.9, 0.28, 0.7, 0.875, 1)),
        Key(DEATH_SECONDS, Shape(0.72, 0.12, 0.7, 0.875, 1, opacity=0)),
    )
)
SLIDE = Melt(
    (
        Key(0, Shape(1.2, 0.8), 0.4),
        Key(0.07, Shape(1.86, 0.44), 1.1),
        Key(0.2, Shape(1.62, 0.6), 1.1),
        Key(0.5, Shape(1.62, 0.56), 1.1),
        Key(0.75, Shape(1.56, 0.56, goo=1), 1.1, 0.1),
        Key(1.9, Shape(1.26, 0.56, goo=1), 1, 1.5),
        Key(DEATH_SECONDS, Shape(1.02, 0.48, goo=1, opacity=0), 0.9, 1.8),
    ),
    aimed=True,
)
FLATTEN = Melt(
    (
        Key(0, Shape(0.78, 1.32)),
        Key(0.1, Shape(1.74, 0.32)),
        Key(0.22, Shape(1.5, 0.52)),
        Key(0.34, Shape(1.68, 0.4)),
        Key(0.7, Shape(1.68, 0.4)),
        Key(1, Shape(1.68, 0.4, goo=1)),
        Key(1.9, Shape(1.62, 0.32, goo=1)),
        Key(DEATH_SECONDS, Shape(1.56, 0.24, goo=1, opacity=0)),
    )
)
SPIRAL = Melt(
    (
        Key(0, Shape()),
        Key(0.17, Shape(1.14, 1.12, spin=0.125), 0.5, -0.5),
        Key(0.7, Shape(0.78, 0.8, wash=0.125, spin=1), 0.62),
        Key(1.7, Shape(0.42, 0.42, wash=0.5, spin=2.5), 0.8, 0.3),
        Key(DEATH_SECONDS, Shape(0.06, 0.06, wash=0.875, spin=4, opacity=0.3), 1, 0.5),
    ),
    orbit=2,
)
