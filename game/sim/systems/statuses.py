"""Statuses do their damage over time, and then expire."""

from game.sim.commands import Damage, ExpireStatus
from game.sim.sums import side_damage
from game.sim.units import PULSE, PULSE_SECONDS
from game.sim.world import Ctx


def tick_statuses(ctx: Ctx) -> None:
    """Deals each harmful status's damage, in its own tick of the pulse, by one command a source."""
    world, enemies = ctx.world, ctx.world.enemies
    for index, status in world.status_effects.harmful:
        if index % PULSE != ctx.tick % PULSE or not enemies:
            continue
        held = ((enemies.stacks[:, index] > 0) & enemies.alive).nonzero()[0]
        sources = enemies.status_source[:, index][held]
        for source in sorted(set(sources.tolist())):
            rows = held[sources == source]
            ctx.cause = max(enemies.status_cause[:, index][rows].tolist())
            damage = side_damage(status.damage, PULSE_SECONDS, world.modifiers_of(source))
            stacks = tuple(enemies.stacks[:, index][rows].tolist()) if status.max_stacks > 1 else ()
            ctx.queue(Damage(enemies.ids(rows), damage, source, "status", stacks))


def expire_statuses(ctx: Ctx) -> None:
    """Queues the end of the doses whose last tick this is, by one command a status."""
    enemies, effects = ctx.world.enemies, ctx.world.status_effects
    if not enemies or not len(rows := effects.ending(ctx.tick)):
        return
    ending = (enemies.status_until[rows] == ctx.tick) & (enemies.stacks[rows] > 0)
    for index in ending.any(axis=0).nonzero()[0].tolist():
        held = rows[ending[:, index]]
        ctx.cause = max(enemies.status_cause[held, index].tolist())
        ctx.queue(ExpireStatus(enemies.ids(held), effects.names[index]))
