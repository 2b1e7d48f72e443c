"""The ways in which an enemy comes to be. The spawn manager applies them."""

from game.sim.behaviors.hooks import Behavior, behaviors_of
from game.sim.breeds import FULL_SIZE, Breed, Scale, enemy_stats
from game.sim.commands import Replicate, SpawnEnemy
from game.sim.events import EnemySpawned
from game.sim.units import NEVER, ticks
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
    """Gates stop at the cap. Children cannot wait their turn, so they have as much room again."""
    cap = ctx.world.content.rules.max_enemies
    return len(ctx.world.enemies) >= max(2 * cap, cap + 100)


def _place(
    ctx: Ctx,
    breed: Breed,
    scale: Scale,
    wave: int,
    at: complex,
    velocity: complex,
    behaviors: list[Behavior],
) -> int:
    world, enemies = ctx.world, ctx.world.enemies
    kind = world.content.enemies[breed.enemy]
    stats = enemy_stats(world.content, world.setup.difficulty, breed, scale)
    at = world.board.open_ground(at, kind.flying)
    spot = world.board.flow.spot(at, kind.flying)
    walk = 2 * world.board.flow.distance.item(spot) / stats.speed
    entity = world.new_id()
    row = enemies.claim(entity)

    enemies.kind[row] = index = enemies.kind_index[breed.enemy]
    enemies.alive[row], enemies.tier[row], enemies.wave[row] = True, breed.tier, wave
    enemies.born[row], enemies.cause[row], enemies.generation[row] = ctx.tick, ctx.ticket.id, 0
    enemies.hp_factor[row], enemies.speed_factor[row] = breed.hp, breed.speed
    enemies.reward_factor[row] = breed.reward
    enemies.position[row] = enemies.previous[row] = enemies.anchor[row] = at
    enemies.velocity[row], enemies.spot[row], enemies.flying[row] = velocity, spot, kind.flying
    enemies.radius[row], enemies.girth[row], enemies.stalls[row] = stats.radius, 1, 0
    enemies.mass[row], enemies.steadfast[row] = stats.mass, kind.steadfast
    enemies.speed[row], enemies.pace[row], enemies.restless[row] = stats.speed, 1, False
    enemies.restless_at[row] = ctx.tick + ticks(walk + world.content.rules.patience)
    enemies.thrown_until[row] = enemies.thrown_by[row] = enemies.thrown_cause[row] = 0
    enemies.hp[row] = enemies.max_hp[row] = stats.hp
    enemies.shield[row], enemies.hit_at[row], enemies.wake_at[row] = 0, -NEVER, NEVER
    enemies.tp[row], enemies.xp[row], enemies.lives[row] = stats.tp, stats.xp, kind.lives
    enemies.taken[row] = world.afflictions.taken[index]

    world.physics.replace(row)
    world.ledger.spawned += 1
    if wave in world.waves.active:
        world.waves.active[wave].bodies += 1
    else:
        enemies.wave[row] = 0
    if behaviors:
        enemies.behaviors[entity] = behaviors
        ctx.emit(EnemySpawned(entity))
    ctx.ticket.result = {"entity": entity}
    return row
