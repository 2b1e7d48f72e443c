"""Finds a map's hazards: each patch of pit or of spikes whose tiles touch side to side."""

from typing import Literal, NamedTuple

from game.content.definitions.levels import Cell, Level, Tile
from game.sim.navigation.flow_field import cells_of
from game.sim.navigation.routes import reachable

HazardKind = Literal["pit", "spikes"]
_TILES: dict[HazardKind, Tile] = {"pit": Tile.PIT, "spikes": Tile.SPIKES}


class Hazard(NamedTuple):
    """One patch, which fills and recovers as a whole. Its first cell stands for it."""

    kind: HazardKind
    cells: tuple[Cell, ...]


def find_hazards(level: Level) -> dict[Cell, Hazard]:
    """The hazard of each tile that is part of one."""
    found: dict[Cell, Hazard] = {}
    for kind, tile in _TILES.items():
        cells = set(cells_of(level, {tile}))
        for cell in sorted(cells):
            if cell not in found:
                hazard = Hazard(kind, tuple(sorted(reachable(cells, [cell]))))
                found |= dict.fromkeys(hazard.cells, hazard)
    return found
