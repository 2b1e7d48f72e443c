"""`show`: something to see, with no rule behind it."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from game.content.definitions.fields import Seconds, Tiles
from game.sim.behaviors.impact import Effect, Impact, main_kind
from game.sim.commands import SpawnAnimation
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class ShowEffect(Effect):
    """Plays an animation at the impact."""

    name: Literal["shatter", "conduct", "ignite", "explode", "heal", "shield", "jam", "stomp"]
    """Which one."""
    radius: Tiles = 0.5
    """In tiles."""
    seconds: Annotated[Seconds, Field(le=10)] = 0.5
    """How long."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        tint = main_kind(impact.damage)
        ctx.queue(SpawnAnimation(self.name, impact.at, self.seconds, self.radius, tint=tint))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return np.zeros(len(rows), bool)
