"""Calls the hooks of the enemies that have behaviours."""

from collections.abc import Iterator

from game.sim.behaviors.hooks import Behavior
from game.sim.events import EnemiesHit, EnemyKilled, EnemySpawned
from game.sim.world import Ctx


def run_spawn_hooks(ctx: Ctx, spawned: EnemySpawned) -> None:
    if (row := ctx.world.enemies.living_row(spawned.entity)) is not None:
        for behavior in _each(ctx, spawned.entity):
            behavior.on_spawn(ctx, row)
        ctx.world.enemies.set_alarm(row)


def run_tick_hooks(ctx: Ctx) -> None:
    enemies = ctx.world.enemies
    if not enemies.behaviors:
        return
    for row in ((enemies.wake_at <= ctx.tick) & enemies.alive).nonzero()[0].tolist():
        ctx.cause = enemies.cause.item(row)
        for behavior in _each(ctx, enemies.id.item(row)):
            if behavior.wake_at <= ctx.tick:
                behavior.on_tick(ctx, row)
        enemies.set_alarm(row)


def run_hit_hooks(ctx: Ctx, hit: EnemiesHit) -> None:
    enemies = ctx.world.enemies
    for entity in filter(enemies.behaviors.__contains__, hit.targets):
        if (row := enemies.living_row(entity)) is not None:
            for behavior in _each(ctx, entity):
                behavior.on_hit(ctx, row)


def run_death_hooks(ctx: Ctx, killed: EnemyKilled) -> None:
    for behavior in _each(ctx, killed.entity):
        behavior.on_death(ctx, killed.entity, killed.corpse)


def _each(ctx: Ctx, entity: int) -> Iterator[Behavior]:
    """An enemy's behaviours, each named as the origin of what it queues."""
    for behavior in ctx.world.enemies.behaviors.get(entity, ()):
        ctx.origin = type(behavior).__name__
        yield behavior
