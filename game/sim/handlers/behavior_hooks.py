"""Passes events on to the behaviours of the enemies that they concern."""

from collections.abc import Iterator

from game.sim.behaviors.hooks import Behavior, each_behavior, traits_of
from game.sim.events import (
    EnemiesHit,
    EnemiesPushed,
    EnemiesSlammed,
    EnemyKilled,
    EnemyLeaked,
    EnemySpawned,
)
from game.sim.units import Ids
from game.sim.world import Ctx


def run_spawn_hooks(ctx: Ctx, spawned: EnemySpawned) -> None:
    """Calls `on_spawn`, unless the enemy is already dead."""
    if (row := ctx.world.enemies.living_row(spawned.entity)) is not None:
        for behavior in each_behavior(ctx, spawned.entity):
            behavior.on_spawn(ctx, row)
        ctx.world.enemies.schedule_wake(row)


def run_hit_hooks(ctx: Ctx, hit: EnemiesHit) -> None:
    """Calls `on_hit` for each target that is still alive."""
    for behavior, row in _behaviors_of_living(ctx, hit.targets):
        behavior.on_hit(ctx, row)


def run_push_hooks(ctx: Ctx, pushed: EnemiesPushed | EnemiesSlammed) -> None:
    """Calls `on_push` for each target that is still alive."""
    how = pushed.how if isinstance(pushed, EnemiesPushed) else "slam"
    for behavior, row in _behaviors_of_living(ctx, pushed.targets):
        behavior.on_push(ctx, row, how)


def run_death_hooks(ctx: Ctx, killed: EnemyKilled) -> None:
    """Calls `on_death`, before the body is removed."""
    for behavior in each_behavior(ctx, killed.entity):
        behavior.on_death(ctx, killed.entity, killed.corpse)


def run_leak_hooks(ctx: Ctx, leak: EnemyLeaked) -> None:
    """Calls `on_leak`. The enemy's own behaviours went with its body, so it makes fresh ones."""
    kind = ctx.world.content.enemies.get(leak.enemy)
    for behavior in (trait.create() for trait in (traits_of(kind) if kind else ())):
        ctx.origin = type(behavior).__name__
        behavior.on_leak(ctx, leak)


def _behaviors_of_living(ctx: Ctx, targets: Ids) -> Iterator[tuple[Behavior, int]]:
    enemies = ctx.world.enemies
    for entity in filter(enemies.behaviors.__contains__, targets):
        if (row := enemies.living_row(entity)) is not None:
            for behavior in each_behavior(ctx, entity):
                yield behavior, row
