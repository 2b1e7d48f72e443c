"""`crush`: damage that grows with the crowd."""

from typing import Annotated

import numpy as np
from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Factor, Unit
from game.sim.behaviors.impact import Effect, Impact, Modifiers, deal_damage
from game.sim.sums import amplified
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class CrushEffect(Effect):
    """Deals the impact's damage again, in proportion to how many others it caught."""

    each: Annotated[Factor, Unit("factor", unusual=5)] = 0.1
    """Share of the impact's damage for each other enemy caught."""
    most: Annotated[int, Field(ge=1)] = 20
    """The most others that count."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        if (others := min(len(impact.targets) - 1, self.most)) > 0:
            deal_damage(ctx, impact._replace(damage=amplified(impact.damage, self.each * others)))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        """None that the shot's own damage does not."""
        return np.zeros(len(rows), bool)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"deals {self.each:.0%} extra for each other slime caught, up to {self.most}"
