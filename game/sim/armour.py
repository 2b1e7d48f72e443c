"""Flat armour: the rule that the damage manager, targeting and the bots share."""

import numpy as np

from game.sim.units import Floats

LEAST_SHARE = 0.1
"""The share of a hit that gets through any armour."""
BLOCKED = ("hit", "splash", "beam", "chain", "slam")
"""The deliveries that armour blocks. The others wear an enemy down a little at a time."""


def past_armour(damage: Floats | float, armour: Floats | float) -> Floats:
    """What armour leaves of a hit.

    >>> past_armour(np.array([20.0, 5.0]), 8).tolist()
    [12.0, 0.5]
    """
    return np.asarray(np.maximum(damage - armour, damage * LEAST_SHARE))
