"""Watches the lives and the bosses for the groups and the wave that wait on them."""

from game.content.definitions.conditions import Threshold
from game.sim.commands import SpawnPlan
from game.sim.state_machine import MatchState, state_of
from game.sim.world import Ctx, World


def watch_conditions(ctx: Ctx) -> None:
    """Queues a `SpawnPlan` for each condition that is awaited, and is now met."""
    world = ctx.world
    if not world.has_conditions:
        return
    for wave in world.waves.active.values():
        awaited = (run.stream.condition for run in wave.runs if run.since is None)
        for threshold in dict.fromkeys(filter(None, awaited)):
            if is_met(world, threshold, wave.number):
                ctx.cause = wave.cause
                ctx.queue(SpawnPlan(wave.number, str(threshold)))
    name, next_threshold = next_wave_awaits(ctx)
    if next_threshold and is_met(world, next_threshold, world.waves.current):
        ctx.queue(SpawnPlan(world.waves.upcoming, name))


def next_wave_awaits(ctx: Ctx) -> tuple[str | None, Threshold | None]:
    """What would start the next wave now, if anything would. See `conditions.trigger`."""
    waves = ctx.world.waves
    if waves.triggered or state_of(ctx) not in (MatchState.ASSAULT, MatchState.CLEARING):
        return None, None
    return ctx.world.trigger_of(waves.upcoming)


def is_met(world: World, threshold: Threshold, wave: int) -> bool:
    """Whether a condition holds. A boss counts as dead if it was killed since `wave` started."""
    now = measured(world, threshold, wave)
    if now is None:
        return False
    return now >= threshold.value if threshold.measure == "lives_lost" else now <= threshold.value


def measured(world: World, threshold: Threshold, wave: int) -> float | None:
    """The figure that a condition looks at, or None if it is about a boss and there is none."""
    if threshold.measure == "lives_lost":
        return sum(world.ledger.leaks.values())
    if threshold.measure == "lives_left":
        return world.ledger.lives
    if world.waves.boss_killed_in >= wave:
        return 0
    enemies = world.enemies
    rows = enemies.alive.nonzero()[0]
    bosses = rows[enemies.bosses(rows)]
    return min((enemies.hp[bosses] / enemies.max_hp[bosses]).tolist(), default=None)
