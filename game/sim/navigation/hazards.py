"""Finds a map's hazards: each patch of pit or of spikes whose tiles touch side to side."""

from typing import Literal, NamedTuple

from game.content.definitions.ground import Ground
from game.content.definitions.levels import Cell, Level, Tile
from game.content.definitions.throwing import HazardRules, Throwing
from game.sim.navigation.flow_field import cells_of
from game.sim.navigation.routes import patches

HazardKind = Literal["pit", "spikes"]
_TILES: dict[HazardKind, Tile] = {"pit": Tile.PIT, "spikes": Tile.SPIKES}
_PLAIN = Ground()


class Hazard(NamedTuple):
    """One patch, which fills and recovers as a whole. Its first cell stands for it."""

    kind: HazardKind
    cells: tuple[Cell, ...]
    chasm: bool = False
    holds: float | None = None
    """What the legend says of this patch, as is `recovery`."""
    recovery: float | None = None

    def rules(self, throwing: Throwing) -> HazardRules:
        """The rules by which it wears."""
        usual = throwing.pit if self.kind == "pit" else throwing.spikes
        if not self.holds and not self.recovery:
            return usual
        takes = self.holds / len(self.cells) if self.holds else usual.takes
        return HazardRules.model_construct(takes=takes, recovery=self.recovery or usual.recovery)


def find_hazards(level: Level) -> dict[Cell, Hazard]:
    """The hazard of each tile that is part of one. Tiles of different capacity do not join."""
    found: dict[Cell, Hazard] = {}
    for kind, tile in _TILES.items():
        sorts: dict[Hazard, list[Cell]] = {}
        for cell in cells_of(level, {tile}):
            ground = level.ground_at(cell) or _PLAIN
            sort = Hazard(kind, (), ground.look == "chasm", ground.holds, ground.recovery)
            sorts.setdefault(sort, []).append(cell)
        for sort, cells in sorts.items():
            for patch in patches(cells):
                found |= dict.fromkeys(patch, sort._replace(cells=patch))
    return found
