"""`jam`: gums up towers."""

from game.content.catalog import Content
from game.content.definitions.fields import Moment, Tiles
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.units import in_tiles
from game.sim.world import Ctx


class JamEffect(Effect):
    """Stops the towers around the impact from firing."""

    radius: Tiles = 2
    """In tiles."""
    seconds: Moment = 3
    """How long."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        towers = ctx.world.towers.values()
        if near := tuple(tower.id for tower in towers if abs(tower.at - impact.at) <= self.radius):
            ctx.queue(commands.Jam(near, self.seconds))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"jams towers within {in_tiles(self.radius)} for {self.seconds:g} s"
