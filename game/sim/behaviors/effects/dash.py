"""`dash`: a leap along the route."""

from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Tiles
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.commands import Move
from game.sim.units import directions, in_tiles
from game.sim.world import Ctx


class DashEffect(Effect):
    """The targets leap toward the crystal, however heavy they are."""

    tiles: Annotated[Tiles, Field(le=3)] = 2
    """How far."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if len(rows):
            leaps = directions(ctx.world.board.flow.heading[enemies.spot[rows]]) * self.tiles
            ctx.queue(Move(enemies.ids(rows), tuple(leaps.tolist()), impact.source, willing=True))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"leaps {in_tiles(self.tiles)}"
