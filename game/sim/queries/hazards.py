"""The map's pits and spikes, and how full each one is."""

from typing import NamedTuple

from game.content.definitions.levels import Cell
from game.content.definitions.throwing import HazardRules
from game.sim.navigation.hazards import HazardKind
from game.sim.world import World


class HazardFacts(NamedTuple):
    """One patch of pit or of spikes at one tick."""

    kind: HazardKind
    cells: tuple[Cell, ...]
    share: float
    """How full or gummed it is, from 0 to 1."""
    spent: bool
    """Whether it has been full, and so is no more than a wall until it is empty."""
    rules: HazardRules | None = None
    """How it wears, if it does."""
    chasm: bool = False


def hazard_facts(world: World, tick: int) -> list[HazardFacts]:
    """The facts of every patch on the map."""
    hazards = world.hazards
    patches = dict.fromkeys(hazards.by_cell.values())
    return [
        HazardFacts(
            h.kind,
            h.cells,
            hazards.share(h, tick),
            hazards.spent(h, tick),
            hazards.rules_of(h),
            h.chasm,
        )
        for h in patches
    ]
