"""What acts over time and then expires: pools, statuses and animations."""

import numpy as np

from game.sim.behaviors.impact import Impact, hurt, land
from game.sim.commands import Damage, Despawn
from game.sim.sums import side_damage
from game.sim.units import PULSE, TICKS_PER_SECOND
from game.sim.world import Ctx

_DOSE = PULSE / TICKS_PER_SECOND
_SWEEP = 5
"""Ticks between the removals of finished animations, which the view has ceased to draw."""


def soak_in_pools(ctx: Ctx) -> None:
    world = ctx.world
    for pool in world.pools.values():
        ctx.cause = pool.cause
        if pool.born < ctx.tick <= pool.ends and (ctx.tick - pool.born) % PULSE == 1:
            kind = world.content.pools[pool.kind]
            if soaked := world.enemies.ids(ctx.snapshot.within(pool.at, pool.radius, air=False)):
                modifiers = world.modifiers_of(pool.source)
                damage = side_damage(kind.damage, _DOSE * pool.power, modifiers)
                impact = Impact(pool.at, 1 + 0j, soaked, pool.source, damage, "pool", pool.power)
                hurt(ctx, impact)
                land(ctx, impact, kind.effects)
        if ctx.tick >= pool.ends:
            ctx.queue(Despawn((pool.id,), "expired"))


def tick_statuses(ctx: Ctx) -> None:
    """Each harmful status has its own tick of the pulse, and one command for each source."""
    world, enemies = ctx.world, ctx.world.enemies
    for index, status in world.afflictions.harmful:
        if index % PULSE != ctx.tick % PULSE or not enemies:
            continue
        held = ((enemies.stacks[:, index] > 0) & enemies.alive).nonzero()[0]
        sources = enemies.status_source[:, index][held]
        for source in sorted(set(sources.tolist())):
            rows = held[sources == source]
            ctx.cause = max(enemies.status_cause[:, index][rows].tolist())
            damage = side_damage(status.damage, _DOSE, world.modifiers_of(source))
            stacks = tuple(enemies.stacks[:, index][rows].tolist()) if status.max_stacks > 1 else ()
            ctx.queue(Damage(enemies.ids(rows), damage, source, "status", stacks))


def expire_statuses(ctx: Ctx) -> None:
    enemies = ctx.world.enemies
    if enemies and len(ending := (enemies.status_until.ravel() == ctx.tick).nonzero()[0]):
        rows, statuses = np.divmod(ending, enemies.stacks.shape[1])
        enemies.stacks[rows, statuses] = 0
        ctx.world.afflictions.add_up(rows)


def expire_animations(ctx: Ctx) -> None:
    if ctx.tick % _SWEEP:
        return
    if done := tuple(each.id for each in ctx.world.animations.values() if each.ends <= ctx.tick):
        ctx.queue(Despawn(done, "expired"))
