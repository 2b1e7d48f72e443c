"""What slopes, conveyors and gusts do to a body, as tables by spot."""

from dataclasses import dataclass

import numpy as np

from game.content.definitions.ground import WAYS, Gust
from game.engine import Shared
from game.sim.physics.throws import TOP_WIND, in_wind
from game.sim.units import Flags, Floats, Ints, Points, Rows, ticks

GUST_WARNING = ticks(2)
"""How long before a gust it is announced, unless the calm is shorter."""
ROLL_PER_STEEPNESS = 14
"""Times a slope's steepness, the tiles a second that a thrown slime tends to on it."""


def ticks_to_gust(gust: Gust, tick: int) -> int:
    """The ticks until a gust starts. While it blows, they are 0 and then fewer.

    >>> [ticks_to_gust(Gust(toward="east", every=10, lasts=2), t) for t in (0, 240, 299, 300)]
    [240, 0, -59, 240]
    """
    period = ticks(gust.every)
    return period - ticks(gust.lasts) - (tick - ticks(gust.delay)) % period


@dataclass
class GroundForces(Shared):
    """The forces of one board. Only a board that has any has these tables."""

    belt: Points
    """The velocity of the ground."""
    unavoidable: Flags
    """Where a belt runs against walkers that have no way round it."""
    roll: Points
    """The velocity that a slope gives a thrown body in the end."""
    gust: Ints
    """The place in `gusts` of the gust that blows there, or -1."""
    gusts: tuple[Gust, ...]

    def on_belts(self, spots: Rows, walks: Points) -> Points:
        """The velocities that walkers make for, once the belts under them are counted."""
        belt, on_foot = self.belt[spots], np.zeros(len(spots), bool)
        return np.where(self.unavoidable[spots], in_wind(walks, belt, on_foot), walks + belt)

    def winds(self, spots: Rows, give: Floats | float, tick: int) -> Points:
        """The velocities at which this tick's gusts carry bodies that give so much to wind."""
        ways = np.array([*(WAYS[each.toward] for each in self.gusts), 0j])
        speeds = [each.speed * (ticks_to_gust(each, tick) <= 0) for each in self.gusts]
        gust = self.gust[spots]
        return np.asarray(ways[gust] * np.minimum(np.array([*speeds, 0])[gust] * give, TOP_WIND))
