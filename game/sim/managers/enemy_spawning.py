"""The ways in which an enemy comes to be. The spawn manager applies them."""

from game.content.definitions.levels import GATE_LETTERS
from game.sim.behaviors.hooks import behaviors_of, counters_of
from game.sim.breeds import FULL_SIZE, EnemyStats, enemy_stats
from game.sim.commands import ApplyStatus, ReleaseBirth, Replicate, SpawnEnemy
from game.sim.events import EnemySpawned
from game.sim.navigation.ground_cover import GroundCover
from game.sim.state.entities import Birth
from game.sim.units import ticks
from game.sim.world import Ctx

_GATE_NUMBERS = {letter: number for number, letter in enumerate(GATE_LETTERS, 1)}


class EnemySpawner:
    """Makes enemies for one batch of commands, and keeps count of the ground that they take."""

    def __init__(self) -> None:
        self._cover: GroundCover | None = None

    def start_batch(self) -> None:
        self._cover = None

    def spawn(self, ctx: Ctx, command: SpawnEnemy) -> str | None:
        content, breed = ctx.world.content, command.breed
        if breed.enemy not in content.enemies or not 1 <= breed.tier <= len(content.rules.tiers):
            return f"there is no enemy {breed.enemy} of tier {breed.tier}"
        birth = Birth(
            breed,
            FULL_SIZE,
            command.wave,
            command.at,
            command.velocity,
            ctx.ticket.id,
            gate=command.gate,
            shield=command.shield,
            statuses=command.statuses,
        )
        return self._admit(ctx, birth)

    def replicate(self, ctx: Ctx, command: Replicate) -> str | None:
        enemies = ctx.world.enemies
        if (source := enemies.row_of.get(command.source)) is None:
            return "source is gone"
        birth = Birth(
            breed=enemies.breed(source),
            scale=command.scale,
            wave=enemies.wave.item(source),
            at=command.at,
            velocity=command.velocity,
            cause=ctx.ticket.id,
            generation=enemies.generation.item(source) + 1,
            gate=enemies.gate_of(source),
            counters=counters_of(enemies.behaviors.get(command.source, ())),
        )
        return self._admit(ctx, birth)

    def release(self, ctx: Ctx, command: ReleaseBirth) -> str | None:
        world = ctx.world
        if not world.births:
            return "no enemy waits to be born"
        birth = world.births.popleft()
        at = world.board.open_ground(command.at, world.content.enemies[birth.breed.enemy].flying)
        _place(ctx, birth, _stats_of(ctx, birth), at)
        return None

    def _admit(self, ctx: Ctx, birth: Birth) -> str | None:
        """Counts a birth toward its wave, and makes it now if the ground has room for it."""
        world = ctx.world
        if world.room_for_births <= 0:
            return "the field is full"
        if wave := world.waves.active.get(birth.wave):
            wave.bodies += 1
        elif birth.wave:
            birth = birth._replace(wave=0)
        self._cover = self._cover or GroundCover(world.board, world.enemies)
        flying, stats = world.content.enemies[birth.breed.enemy].flying, _stats_of(ctx, birth)
        wanted = world.board.open_ground(birth.at, flying)
        if (at := self._cover.find_room(wanted, stats.radius, flying)) is None:
            world.births.append(birth)
            ctx.ticket.result = {"place_in_line": len(world.births)}
        else:
            _place(ctx, birth, stats, at)
        return None


def _stats_of(ctx: Ctx, birth: Birth) -> EnemyStats:
    return enemy_stats(ctx.world.content, ctx.world.setup.difficulty, birth.breed, birth.scale)


def _place(ctx: Ctx, birth: Birth, stats: EnemyStats, at: complex) -> None:
    world, enemies, breed = ctx.world, ctx.world.enemies, birth.breed
    kind = world.content.enemies[breed.enemy]
    spot = world.board.flow.spot(at, kind.flying)
    walk = 2 * world.board.flow.distance.item(spot) / stats.speed
    entity, index = world.new_id(), enemies.kind_index[breed.enemy]
    row = enemies.claim(
        entity,
        alive=True,
        kind=index,
        tier=breed.tier,
        wave=birth.wave,
        generation=birth.generation,
        gate=_GATE_NUMBERS.get(birth.gate, 0),
        born=ctx.tick,
        cause=ctx.ticket.id,
        hp_factor=breed.hp,
        speed_factor=breed.speed,
        reward_factor=breed.reward,
        position=at,
        previous=at,
        anchor=at,
        velocity=birth.velocity,
        spot=spot,
        flying=kind.flying,
        radius=stats.radius,
        mass=stats.mass,
        steadfast=kind.steadfast,
        speed=stats.speed,
        restless_at=ctx.tick + ticks(walk + world.content.rules.patience),
        hp=stats.hp,
        max_hp=stats.hp,
        shield=stats.hp * max(0, birth.shield),
        tp=stats.tp,
        xp=stats.xp,
        lives=kind.lives,
        taken=world.status_effects.taken[index],
    )
    world.physics.replace(row)
    world.ledger.spawned += 1
    for status in birth.statuses:
        ctx.queue(ApplyStatus((entity,), status, entity))
    if behaviors := behaviors_of(kind, birth.counters):
        enemies.behaviors[entity] = behaviors
        ctx.emit(EnemySpawned(entity))
    ctx.ticket.result = {"entity": entity}
