"""How full each of a map's hazards is."""

from collections.abc import Sequence

from game.content.definitions.combat import Modifier
from game.content.definitions.levels import Cell, Level
from game.content.definitions.throwing import HazardRules, Throwing
from game.engine import Shared
from game.sim.navigation.hazards import Hazard, HazardKind, find_hazards
from game.sim.state.entities import Wear
from game.sim.sums import stat_sum
from game.sim.units import TICKS_PER_SECOND

_DRIP_RADIUS = 0.25


def bulk(radius: float) -> float:
    """How many slimes the size of a drip a body counts for."""
    return (radius / _DRIP_RADIUS) ** 2


class HazardWear(Shared):
    """The hazards of a map with their wear. Emptying follows from the tick, and needs no system."""

    def __init__(self, level: Level, rules: Throwing | None) -> None:
        self._rules = self._unmodified = rules
        self.by_cell = find_hazards(level)
        self.wear: dict[Cell, Wear] = {}

    def modify(self, modifiers: Sequence[Modifier]) -> None:
        """Takes the player's terms for how much hazards take and how soon they recover."""

        def modified(rules: HazardRules) -> HazardRules:
            takes = stat_sum(rules.takes, "capacity", modifiers).total
            recovery = stat_sum(rules.recovery, "recovery", modifiers).total
            update = {"takes": max(takes, 0.01), "recovery": max(recovery, 0.1)}
            return rules.model_copy(update=update)

        if rules := self._unmodified:
            update = {"pit": modified(rules.pit), "spikes": modified(rules.spikes)}
            self._rules = rules.model_copy(update=update)

    def working(self, cell: Cell, kind: HazardKind, tick: int) -> bool:
        """Whether this tile is a hazard of that kind, and not out of use."""
        hazard = self.by_cell.get(cell)
        return hazard is not None and hazard.kind == kind and not self.spent(hazard, tick)

    def share(self, hazard: Hazard, tick: int) -> float:
        """How full it is, from 0 to 1."""
        wear, rules = self.wear.get(hazard.cells[0]), self.rules_of(hazard)
        if not wear or not rules:
            return 0
        return max(0, wear.share - (tick - wear.tick) / TICKS_PER_SECOND / rules.recovery)

    def spent(self, hazard: Hazard, tick: int) -> bool:
        """Whether it has been full, and is not yet empty."""
        return self.share(hazard, tick) > 0 and self.wear[hazard.cells[0]].share >= 1

    def add(self, hazard: Hazard, load: float, tick: int) -> None:
        if rules := self.rules_of(hazard):
            share = self.share(hazard, tick) + load / (rules.takes * len(hazard.cells))
            # Six sixths must be full, though they add up to a little less.
            self.wear[hazard.cells[0]] = Wear(hazard.cells[0], min(round(share, 9), 1), tick)

    def rules_of(self, hazard: Hazard) -> HazardRules | None:
        """The rules by which it wears, or None if this content's hazards never do."""
        return hazard.rules(self._rules) if self._rules else None
