"""`merge`: small ones that become big ones when pressed together."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Moment, Tiles, Unit
from game.sim import commands
from game.sim.behaviors.hooks import Behavior, Trait
from game.sim.commands import SpawnAnimation
from game.sim.units import PULSE, ticks
from game.sim.world import Ctx


class MergeOnContactSettings(Trait):
    """Absorbs a younger one of its kind and wave that is pressed against it."""

    bonus: Annotated[float, Field(ge=0, le=10), Unit("share", unusual=5)] = 0.25
    """Extra share of the other's HP that it gains."""
    largest: Annotated[Tiles, Field(le=1.5)] = 0.45
    """The radius, in tiles, past which it will not grow."""
    after: Moment = 2
    """Seconds from spawning before it can merge."""

    def create(self) -> Behavior:
        return MergeOnContact(self)

    def describe(self, content: Content) -> str:
        return f"Merges with its kind when pressed together, gaining {self.bonus:.0%} extra HP."


@dataclass
class MergeOnContact(Behavior):
    settings: MergeOnContactSettings

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        self.wake_at = ctx.tick + ticks(self.settings.after)

    def on_tick(self, ctx: Ctx, row: int) -> None:
        self.wake_at = ctx.tick + PULSE
        enemies = ctx.world.enemies
        entity, at = enemies.id.item(row), enemies.position.item(row)
        radius = enemies.radius.item(row)
        touching = ctx.snapshot.within(at, radius)
        fitting = (
            (enemies.kind[touching] == enemies.kind[row])
            & (enemies.wave[touching] == enemies.wave[row])
            & (enemies.id[touching] > entity)
            & (enemies.born[touching] + ticks(self.settings.after) <= ctx.tick)
            & (np.hypot(enemies.radius[touching], radius) <= self.settings.largest)
        )
        for other in enemies.ids(touching[fitting][:1]):
            ctx.queue(commands.Merge(entity, other, self.settings.bonus, self.settings.largest))
            ctx.queue(SpawnAnimation("merge", at, 0.4, radius, entity=entity))
