"""Towers choose their targets, fire, and wait out their cooldowns."""

from game.sim.behaviors.impact import Weapon
from game.sim.commands import Aim, MarkServed, Shoot
from game.sim.events import TowerFired
from game.sim.state.entities import Tower
from game.sim.units import PULSE, TICKS_PER_SECOND
from game.sim.world import Ctx

_SCAN_PERIOD = 3
"""A tower with nobody in range looks again every this many ticks."""


def fire_towers(ctx: Ctx) -> None:
    """Queues a shot for each tower that is ready and has a target."""
    tick = ctx.tick
    for tower in ctx.world.towers.values():
        if tower.ready_at > tick or (not tower.target and (tick + tower.id) % _SCAN_PERIOD):
            continue
        target = _choose_target(ctx, tower)
        if target != tower.target:
            ctx.queue(Aim(tower.id, target))
        if target:
            ctx.queue(Shoot(tower.id, target))


def _choose_target(ctx: Ctx, tower: Tower) -> int:
    """The id of the enemy that a tower would shoot now, or 0."""
    enemies, stats, at = ctx.world.enemies, ctx.world.stats[tower.id], tower.at
    if not (weapon := stats.rank.weapon) or tower.jammed_until > ctx.tick or not enemies:
        return 0
    in_range = ctx.snapshot.within(at, stats.range.total, stats.rank.hits_air)
    if not len(in_range):
        return 0
    holds = isinstance(weapon, Weapon) and weapon.holds_target
    if holds and enemies.row_of.get(tower.target, -1) in in_range:
        return tower.target
    return int(enemies.id[ctx.snapshot.ranked(in_range, tower.targeting, at)[0]])


def start_cooldowns(ctx: Ctx) -> None:
    """Starts the cooldown of each tower that the last commit fired. A dropped shot costs none."""
    world, tick = ctx.world, ctx.tick
    for fired in ctx.events(TowerFired):
        if tower := world.towers.get(fired.tower):
            # A shot on time keeps its fraction of a tick. A late one banks nothing.
            since = tower.ready_at if tick - tower.ready_at < 1 else tick
            tower.ready_at = since + TICKS_PER_SECOND / max(world.stats[tower.id].rate.total, 0.01)


def credit_walls(ctx: Ctx) -> None:
    """Twice a second, marks as served the towers that block a field while enemies walk."""
    world, enemies = ctx.world, ctx.world.enemies
    if ctx.tick % PULSE or not world.board.blocked or not (enemies.alive & ~enemies.flying).any():
        return
    towers = world.towers.values()
    if walls := tuple(t.id for t in towers if not t.served and t.cell in world.board.blocked):
        ctx.queue(MarkServed(walls))
