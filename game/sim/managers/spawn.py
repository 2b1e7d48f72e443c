"""Creating and removing enemies, projectiles, pools and animations."""

import math

from game.engine import Manager
from game.sim.commands import (
    Despawn,
    Merge,
    ReleaseBirth,
    Replicate,
    SpawnAnimation,
    SpawnEnemy,
    SpawnPool,
    SpawnProjectile,
)
from game.sim.events import EnemyLeaked
from game.sim.managers.damage import NO_TARGET
from game.sim.managers.enemy_spawning import EnemySpawner
from game.sim.orders import NO_TOWER
from game.sim.state.entities import Animation, Pool, Projectile
from game.sim.sums import stat_sum
from game.sim.units import direction, ticks
from game.sim.world import Ctx, MatchEngine

_OVERSHOOT = 1.5
"""How many times its tower's range a shot that has hit nothing flies on."""
MOST_POOLS = 500
"""The cap on pools. A pool may leave pools, which would then double twice a second."""


class SpawnManager(Manager):
    """Creates and removes every entity but towers."""

    def init(self, engine: MatchEngine) -> None:
        self._spawner = spawner = EnemySpawner()
        self.handle(engine, SpawnEnemy, spawner.spawn)
        self.handle(engine, Replicate, spawner.replicate)
        self.handle(engine, ReleaseBirth, spawner.release)
        self.handle(engine, Merge, _merge)
        self.handle(engine, SpawnProjectile, _spawn_projectile)
        self.handle(engine, SpawnPool, _spawn_pool)
        self.handle(engine, SpawnAnimation, _spawn_animation)
        self.handle(engine, Despawn, _despawn)

    def flush(self, ctx: Ctx) -> None:
        self._spawner.start_batch()
        super().flush(ctx)


def _merge(ctx: Ctx, command: Merge) -> str | None:
    enemies = ctx.world.enemies
    keeper, absorbed = enemies.living_row(command.keeper), enemies.living_row(command.absorbed)
    if keeper is None or absorbed is None or keeper == absorbed:
        return NO_TARGET
    radius = math.hypot(enemies.radius[keeper], enemies.radius[absorbed])
    if radius > command.largest:
        return "together they would be too large"
    for column in (enemies.hp, enemies.max_hp):
        column[keeper] += column[absorbed] * (1 + command.bonus)
    enemies.mass[keeper] += enemies.mass[absorbed]
    enemies.lives[keeper] += enemies.lives[absorbed]
    enemies.radius[keeper] = radius
    ctx.world.physics.resize(keeper)
    ctx.world.ledger.removed += 1
    _remove_body(ctx, absorbed)
    return None


def _spawn_projectile(ctx: Ctx, command: SpawnProjectile) -> str | None:
    world = ctx.world
    if not (tower := world.towers.get(command.tower)):
        return NO_TOWER
    stats, entity, start = world.stats[tower.id], _new_entity(ctx), tower.at
    distance = abs(command.aim - start)
    world.projectiles[entity] = Projectile(
        id=entity,
        cause=ctx.ticket.id,
        launch=command,
        tower_kind=tower.kind,
        rank=tower.rank,
        damage=stats.damage,
        origin=start,
        position=start,
        previous=start,
        heading=direction(command.aim - start),
        reach=distance if command.lobbed else max(distance, stats.range.total) * _OVERSHOOT,
    )
    return None


def _spawn_pool(ctx: Ctx, command: SpawnPool) -> str | None:
    world = ctx.world
    if not (kind := world.content.pools.get(command.pool)):
        return f"there is no pool called {command.pool}"
    if len(world.pools) >= MOST_POOLS:
        return "the ground is full of pools"
    seconds = stat_sum(kind.seconds, "pool_time", world.modifiers_of(command.source)).total
    entity = _new_entity(ctx)
    world.pools[entity] = Pool(
        id=entity,
        cause=ctx.ticket.id,
        kind=command.pool,
        at=command.at,
        radius=kind.radius * command.size,
        source=command.source,
        power=command.power,
        born=ctx.tick,
        ends=ctx.tick + ticks(seconds),
    )
    return None


def _spawn_animation(ctx: Ctx, command: SpawnAnimation) -> None:
    ctx.world.last_animation = entity = ctx.world.last_animation + 1
    ctx.ticket.result = {"entity": entity}
    ends = ctx.tick + ticks(command.seconds)
    ctx.world.animations[entity] = Animation(entity, command, ctx.tick, ends)


def _new_entity(ctx: Ctx) -> int:
    entity = ctx.world.new_id()
    ctx.ticket.result = {"entity": entity}
    return entity


def _despawn(ctx: Ctx, command: Despawn) -> str | None:
    world, done = ctx.world, False
    for entity in command.targets:
        if entity in world.enemies.row_of:
            done |= _despawn_enemy(ctx, entity, command.reason)
        elif (
            world.animations.pop(entity, None)
            or world.projectiles.pop(entity, None)
            or world.pools.pop(entity, None)
        ):
            done = True
    return None if done else NO_TARGET


def _despawn_enemy(ctx: Ctx, entity: int, reason: str) -> bool:
    enemies, ledger = ctx.world.enemies, ctx.world.ledger
    row = enemies.row_of[entity]
    if not enemies.alive[row]:
        # It is counted as killed, and its death must play out first: it cannot leak.
        if reason != "killed":
            return False
    elif reason == "leaked":
        wave, lives = enemies.wave.item(row), enemies.lives.item(row)
        ledger.leaked += 1
        ledger.leaks[wave] = ledger.leaks.get(wave, 0) + lives
        enemy, at = enemies.kinds[enemies.kind[row]], enemies.position.item(row)
        hp_left = enemies.hp.item(row) / enemies.max_hp.item(row)
        ledger.count_leaker(enemy, enemies.gate_of(row), lives, hp_left)
        ctx.emit(EnemyLeaked(entity, enemy, wave, at, lives, enemies.breed(row)))
    else:
        ledger.removed += 1
    _remove_body(ctx, row)
    return True


def _remove_body(ctx: Ctx, row: int) -> None:
    world = ctx.world
    if wave := world.waves.active.get(world.enemies.wave.item(row)):
        wave.bodies -= 1
    world.physics.replace(row)
    world.enemies.release(row)
