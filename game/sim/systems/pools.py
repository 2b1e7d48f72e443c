"""Pools act on what stands in them, and then expire."""

from game.sim.behaviors.impact import Impact, apply_effects, deal_damage
from game.sim.commands import Despawn
from game.sim.sums import side_damage
from game.sim.units import PULSE, PULSE_SECONDS
from game.sim.world import Ctx


def soak_in_pools(ctx: Ctx) -> None:
    """Gives each pool its dose twice a second, and removes it when its time is up."""
    world = ctx.world
    for pool in world.pools.values():
        ctx.cause = pool.cause
        if pool.born < ctx.tick <= pool.ends and (ctx.tick - pool.born) % PULSE == 1:
            kind = world.content.pools[pool.kind]
            if soaked := world.enemies.ids(ctx.snapshot.within(pool.at, pool.radius, air=False)):
                modifiers = world.modifiers_of(pool.source)
                damage = side_damage(kind.damage, PULSE_SECONDS * pool.power, modifiers)
                impact = Impact(pool.at, 1 + 0j, soaked, pool.source, damage, "pool", pool.power)
                deal_damage(ctx, impact)
                apply_effects(ctx, impact, kind.effects)
        if ctx.tick >= pool.ends:
            ctx.queue(Despawn((pool.id,), "expired"))
