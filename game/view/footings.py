"""Keeps the bases of the towers painted on the terrain, so that a frame need not draw them."""

import math
from functools import lru_cache

from pygame import Surface

from game.content.definitions.levels import Cell, Level, Tile
from game.sim.units import cell_at, centre
from game.view.backdrop import new_backdrop
from game.view.markers import TOWER_BOX
from game.view.sprites import Blit, blit_all

_FARTHEST = 64
_AROUND = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]


class Footings:
    """A copy of the terrain with the bases on it. It is painted again when either changes."""

    def __init__(self) -> None:
        self._picture = self._terrain = Surface((0, 0))
        self._bases: list[Blit] = []

    def on(self, terrain: Surface, bases: list[Blit]) -> Surface:
        """Gives the terrain with these bases on it."""
        if not bases:
            return terrain
        if terrain is not self._terrain or bases != self._bases:
            self._terrain, self._bases = terrain, bases
            if self._picture.size != terrain.size:
                self._picture = new_backdrop(terrain.size)
            self._picture.blit(terrain)
            blit_all(self._picture, bases)
        return self._picture


def beside_changing_ground(level: Level) -> set[Cell]:
    """The cells on which a base reaches over ground that is drawn in each frame, such as a belt."""
    cells = [cell for marked in level.marked.values() for cell in marked]
    for y, row in enumerate(level.tiles):
        cells += [(x, y) for x, tile in enumerate(row) if tile in (Tile.PIT, Tile.SPIKES)]
    return {(x + across, y + down) for x, y in cells for across, down in _AROUND}


@lru_cache(maxsize=256)
def cells_reaching(centre_of_disc: complex, radius: float) -> frozenset[Cell]:
    """The cells on which a base would reach over a disc."""
    reach, (x, y) = min(radius + TOWER_BOX / 2, _FARTHEST), cell_at(centre_of_disc)
    steps = range(-math.ceil(reach), math.ceil(reach) + 1)
    near = ((x + across, y + down) for across in steps for down in steps)
    return frozenset(cell for cell in near if abs(centre(cell) - centre_of_disc) < reach)
