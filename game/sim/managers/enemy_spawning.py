"""The ways in which an enemy comes to be. The spawn manager applies them."""

from game.sim.behaviors.hooks import behaviors_of
from game.sim.breeds import FULL_SIZE, Breed, Scale, enemy_stats
from game.sim.commands import Replicate, SpawnEnemy
from game.sim.events import EnemySpawned
from game.sim.state.enemies import BehaviorState
from game.sim.units import ticks
from game.sim.world import Ctx

_FULL = "the field is full"


def spawn_enemy(ctx: Ctx, command: SpawnEnemy) -> str | None:
    content, breed = ctx.world.content, command.breed
    if breed.enemy not in content.enemies or not 1 <= breed.tier <= len(content.rules.tiers):
        return f"there is no enemy {breed.enemy} of tier {breed.tier}"
    if _is_full(ctx):
        return _FULL
    behaviors = behaviors_of(content.enemies[breed.enemy])
    _place(ctx, breed, FULL_SIZE, command.wave, command.at, command.velocity, behaviors)
    return None


def replicate(ctx: Ctx, command: Replicate) -> str | None:
    enemies = ctx.world.enemies
    if (source := enemies.row_of.get(command.source)) is None:
        return "source is gone"
    if _is_full(ctx):
        return _FULL
    breed, wave = enemies.breed(source), enemies.wave.item(source)
    clones = [behavior.clone() for behavior in enemies.behaviors.get(command.source, ())]
    row = _place(ctx, breed, command.scale, wave, command.at, command.velocity, clones)
    enemies.generation[row] = enemies.generation[source] + 1
    return None


def _is_full(ctx: Ctx) -> bool:
    """Whether no more enemies fit. Children cannot wait at a gate, so they get twice the cap."""
    cap = ctx.world.content.rules.max_enemies
    return len(ctx.world.enemies) >= max(2 * cap, cap + 100)


def _place(
    ctx: Ctx,
    breed: Breed,
    scale: Scale,
    wave: int,
    at: complex,
    velocity: complex,
    behaviors: list[BehaviorState],
) -> int:
    world, enemies = ctx.world, ctx.world.enemies
    kind = world.content.enemies[breed.enemy]
    stats = enemy_stats(world.content, world.setup.difficulty, breed, scale)
    at = world.board.open_ground(at, kind.flying)
    spot = world.board.flow.spot(at, kind.flying)
    walk = 2 * world.board.flow.distance.item(spot) / stats.speed
    entity, index = world.new_id(), enemies.kind_index[breed.enemy]
    row = enemies.claim(
        entity,
        alive=True,
        kind=index,
        tier=breed.tier,
        wave=wave if wave in world.waves.active else 0,
        born=ctx.tick,
        cause=ctx.ticket.id,
        hp_factor=breed.hp,
        speed_factor=breed.speed,
        reward_factor=breed.reward,
        position=at,
        previous=at,
        anchor=at,
        velocity=velocity,
        spot=spot,
        flying=kind.flying,
        radius=stats.radius,
        mass=stats.mass,
        steadfast=kind.steadfast,
        speed=stats.speed,
        restless_at=ctx.tick + ticks(walk + world.content.rules.patience),
        hp=stats.hp,
        max_hp=stats.hp,
        tp=stats.tp,
        xp=stats.xp,
        lives=kind.lives,
        taken=world.status_effects.taken[index],
    )
    world.physics.replace(row)
    world.ledger.spawned += 1
    if wave in world.waves.active:
        world.waves.active[wave].bodies += 1
    if behaviors:
        enemies.behaviors[entity] = behaviors
        ctx.emit(EnemySpawned(entity))
    ctx.ticket.result = {"entity": entity}
    return row
