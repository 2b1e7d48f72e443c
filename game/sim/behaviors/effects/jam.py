"""`jam`: gums up towers."""

from itertools import product

from game.content.catalog import Content
from game.content.definitions.fields import Moment, Tiles
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.units import centre, in_tiles
from game.sim.world import Ctx


class JamEffect(Effect):
    """Stops the towers around the impact from firing."""

    radius: Tiles = 2
    """In tiles."""
    seconds: Moment = 3
    """How long."""
    jumps: bool = False
    """Whether it jumps on from each jammed tower to those that touch it, corners included."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        free = {tower.cell: tower.id for tower in ctx.world.towers.values()}
        cells = [cell for cell in free if abs(centre(cell) - impact.at) <= self.radius]
        jammed = [free.pop(cell) for cell in cells]
        for x, y in cells if self.jumps else ():
            for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if cell in free:
                    cells.append(cell)
                    jammed.append(free.pop(cell))
        if jammed:
            ctx.queue(commands.Jam(tuple(jammed), self.seconds))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        onward = ", and all that touch them," if self.jumps else ""
        return f"jams towers within {in_tiles(self.radius)}{onward} for {self.seconds:g} s"
