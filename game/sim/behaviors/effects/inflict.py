"""`inflict`: applies a status."""

from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import StatusName
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.commands import ApplyStatus
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class InflictEffect(Effect):
    """Puts a status on the targets."""

    status: StatusName
    """Which one."""
    stacks: Annotated[int, Field(ge=1, le=100)] = 1
    """How many doses."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        if impact.targets:
            ctx.queue(ApplyStatus(impact.targets, self.status, impact.source, self.stacks))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        enemies, immune = ctx.world.enemies, ctx.world.status_effects.immune
        return ~immune[:, enemies.status_index[self.status]][enemies.kind[rows]]

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        doses = f" ×{self.stacks}" if self.stacks > 1 else ""
        return f"applies {content.statuses[self.status].name}{doses}"
