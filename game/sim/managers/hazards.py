"""Filling pits and gumming spikes."""

from game.engine import Manager
from game.sim.commands import WearHazard
from game.sim.events import HazardSpent
from game.sim.world import Ctx, MatchEngine


class HazardManager(Manager):
    """Wears the map's hazards out."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, WearHazard, _wear)


def _wear(ctx: Ctx, command: WearHazard) -> str | None:
    hazards = ctx.world.hazards
    if not (hazard := hazards.by_cell.get(command.cell)):
        return "there is no hazard there"
    if hazards.spent(hazard, ctx.tick):
        return "it is already out of use"
    hazards.add(hazard, max(0, command.load), ctx.tick)
    ctx.ticket.result = {"full": hazards.share(hazard, ctx.tick)}
    if hazards.spent(hazard, ctx.tick):
        ctx.emit(HazardSpent(hazard.cells[0]))
    return None
