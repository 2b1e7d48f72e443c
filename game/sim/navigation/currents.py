"""How a liquid poured in at the gates would run to the crystal.

A shortest-path field lines a crowd up along inside corners and leaves the longer arm of a fork
empty. A current fills the road's width and shares forks out, the shorter arm getting more.
"""

from typing import NamedTuple

import numpy as np

from game.sim.units import Flags, Floats, Ints

# Every tile leaks a little in, so that even a dead end slopes toward the crystal.
_SEEPAGE = 1e-4


class Currents(NamedTuple):
    """The flow through each tile's four sides, positive to the right and downward."""

    left: Floats
    right: Floats
    top: Floats
    bottom: Floats

    @property
    def traffic(self) -> Floats:
        """The flow through each tile. One gate pours in 1."""
        return np.asarray(sum(np.abs(side) for side in self) / 2)


def pour(ease: Floats, inflow: Floats, drains: Flags, basins: Ints) -> Currents:
    """Solves for the currents. `ease` is a tile's conductance: 0 where no drain can be reached.

    Nothing flows between tiles whose numbers in `basins` differ.
    """
    across = np.minimum(ease[:, :-1], ease[:, 1:]) * (basins[:, :-1] == basins[:, 1:])
    down = np.minimum(ease[:-1], ease[1:]) * (basins[:-1] == basins[1:])
    across, down = np.pad(across, ((0, 0), (1, 1))), np.pad(down, ((1, 1), (0, 0)))
    pressure = np.pad(_pressure(across, down, inflow + _SEEPAGE * ease, (ease > 0) & ~drains), 1)
    sideways = across * (pressure[1:-1, :-1] - pressure[1:-1, 1:])
    downward = down * (pressure[:-1, 1:-1] - pressure[1:, 1:-1])
    return Currents(sideways[:, :-1], sideways[:, 1:], downward[:-1], downward[1:])


def _pressure(across: Floats, down: Floats, inflow: Floats, free: Flags) -> Floats:
    """Solves "what flows into a tile flows out" for each free tile; the rest are at 0.

    Rows touch only their neighbours, so elimination goes one row of the map at a time.
    """
    total = np.where(free, across[:, :-1] + across[:, 1:] + down[:-1] + down[1:], 1)
    beside = across[:, 1:-1] * (free[:, :-1] & free[:, 1:])
    below = down[1:-1] * (free[:-1] & free[1:])
    sources = inflow * free
    inverses: list[Floats] = []
    for y in range(len(free)):
        row = np.diag(total[y]) - np.diag(beside[y], 1) - np.diag(beside[y], -1)
        if y:
            row -= below[y - 1][:, None] * inverses[-1] * below[y - 1]
            sources[y] += below[y - 1] * (inverses[-1] @ sources[y - 1])
        inverses.append(np.linalg.inv(row).astype(np.float64))
    pressure = np.zeros(free.shape)
    for y in reversed(range(len(free))):
        from_below = below[y] * pressure[y + 1] if y < len(below) else 0
        pressure[y] = inverses[y] @ (sources[y] + from_below)
    return pressure
