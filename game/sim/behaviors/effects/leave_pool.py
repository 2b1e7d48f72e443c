"""`leave_pool`: a puddle where the impact was."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Factor, PoolName
from game.sim.behaviors.impact import Effect, Impact, Modifiers, describe_damage, describe_effects
from game.sim.commands import SpawnPool
from game.sim.sums import stat_sum
from game.sim.units import in_tiles
from game.sim.world import Ctx


class LeavePoolEffect(Effect):
    """Lays a pool at the impact."""

    pool: PoolName
    """Which one."""
    power: Factor = 1
    """Times its damage."""
    size: Annotated[Factor, Field(le=10)] = 1
    """Times its radius."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        power = self.power * impact.power
        ctx.queue(SpawnPool(self.pool, impact.at, impact.source, power, self.size))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        pool = content.pools[self.pool]
        damage = describe_damage(content, pool.damage, self.power, modifiers)
        seconds = round(stat_sum(pool.seconds, "pool_time", modifiers).total, 1)
        # A pool may leave pools, itself among them, so theirs are left untold.
        bare = {
            key: other.model_copy(update={"effects": ()}) for key, other in content.pools.items()
        }
        effects = describe_effects(replace(content, pools=bare), pool.effects, modifiers)
        does = filter(None, (damage and f"{damage} a second", effects))
        facts = ", ".join((in_tiles(pool.radius * self.size), f"{seconds:g} s", *does))
        return f"leaves {pool.name.lower()} ({facts})"
