"""`blow`: a wind that carries the targets."""

from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Seconds, Speed
from game.sim.behaviors.impact import Effect, Impact, Modifiers, push_force
from game.sim.commands import Blow
from game.sim.physics.throws import TOP_WIND
from game.sim.sums import stat_sum
from game.sim.units import Flags, Rows, in_tiles
from game.sim.world import Ctx


class BlowEffect(Effect):
    """Carries the targets the way that the shot was going, light ones and flyers most. A walker
    leans into it, and never loses more than half of its pace."""

    speed: Speed = 2
    """Tiles a second at which it carries a walker of mass 1."""
    seconds: Annotated[Seconds, Field(le=10)] = 0.3
    """How long it lasts."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        if impact.targets:
            wind = impact.heading * push_force(ctx, impact, self.speed)
            ctx.queue(Blow(impact.targets, wind, self.seconds, impact.source))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return ctx.world.enemies.wind_give(rows) > 0

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        speed = min(stat_sum(self.speed, "push", modifiers).total, TOP_WIND)
        return f"blows slimes {in_tiles(speed)} a second"
