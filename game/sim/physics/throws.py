"""The arithmetic of a throw and of wind, which the rules and the aiming preview share."""

import numpy as np

from game.content.definitions.throwing import Harm, Throwing
from game.sim.units import (
    GRIP,
    SPEED_PER_TILE,
    TICKS_PER_SECOND,
    TOP_SPEED,
    Flags,
    Floats,
    Points,
    directions,
    dot,
    lengths,
    ticks,
)

LANDING_SPEED = 1.5
"""The speed, in tiles a second, below which a thrown slime finds its feet."""
LONGEST_THROW = ticks(3)
SLAM_SPEED = 3.0
"""The speed that a thrown slime must lose in one tick to be hurt."""
FULL_SLAM = 6.0
"""The loss of speed for which the rules state a slam's damage."""
TOP_WIND = 6.0
_HEADWIND = 0.5
"""The share of a walker's speed that wind can take, so that no fan holds a crowd still."""
_LAST_SLIDE = LANDING_SPEED / SPEED_PER_TILE


def far_enough(rules: Throwing, slides: Points) -> Flags:
    """Which of these slides are long enough to be throws."""
    return lengths(slides) >= rules.from_push


def throw_velocities(rules: Throwing, slides: Points) -> Points:
    """The velocities at which bodies must be thrown to end up these many tiles away."""
    speeds = LANDING_SPEED + (lengths(slides) - _LAST_SLIDE) * rules.grip * TICKS_PER_SECOND
    return directions(slides) * np.minimum(speeds, TOP_SPEED)


def longest_push(rules: Throwing | None) -> float:
    """The most tiles that one push can slide a body on a road, which the top speed limits."""
    if not rules:
        return TOP_SPEED / SPEED_PER_TILE
    return (TOP_SPEED - LANDING_SPEED) / (rules.grip * TICKS_PER_SECOND) + _LAST_SLIDE


def sliding_grip(rules: Throwing, ground: Floats, slide: Floats | float) -> Floats:
    """The grip of thrown bodies, from the ground's own and from what their statuses do."""
    return np.asarray(np.minimum(ground * (rules.grip / GRIP) / slide, 1))


def in_wind(walks: Points, winds: Points, flying: Flags) -> Points:
    """The velocities that bodies make for in a wind. Walkers lean into it, and flyers cannot."""
    ahead = directions(walks, fallback=0)
    too_much = np.minimum(dot(winds, ahead) + _HEADWIND * lengths(walks), 0)
    return np.asarray(walks + winds - ahead * too_much * ~flying)


def harm_factors(harm: Harm, max_hp: Floats) -> Floats:
    """How many times `harm.hp` the whole harm comes to, for bodies with these full HP."""
    return 1 + max_hp * (harm.share / harm.hp)
