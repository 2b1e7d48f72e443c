"""Towers choose targets and fire."""

from game.sim.behaviors.impact import Shot, fire
from game.sim.commands import Aim, Shoot
from game.sim.events import TowerFired
from game.sim.state.entities import Tower
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import Ctx

_GLANCE = 3
"""A tower with nobody in range looks again every this many ticks."""


def fire_towers(ctx: Ctx) -> None:
    world, tick = ctx.world, ctx.tick
    for tower in world.towers.values():
        if tower.ready_at > tick or (not tower.target and (tick + tower.id) % _GLANCE):
            continue
        stats = world.stats[tower.id]
        if not stats.rank.weapon or tower.jammed_until > tick or not world.enemies:
            tower.target = 0
            continue
        in_range = ctx.snapshot.within(tower.at, stats.range.total, stats.rank.hits_air)
        if not len(in_range):
            tower.target = 0
            continue
        target = int(world.enemies.id[ctx.snapshot.ranked(in_range, tower.targeting, tower.at)[0]])
        if target != tower.target:
            ctx.queue(Aim(tower.id, target))
        ctx.queue(Shoot(tower.id, target))
        _start_cooldown(tower, tick, stats.rate.total)


def _start_cooldown(tower: Tower, tick: int, rate: float) -> None:
    """A shot on time keeps its fraction of a tick. A late one banks nothing."""
    fired = tower.ready_at if tick - tower.ready_at < 1 else tick
    tower.ready_at = fired + TICKS_PER_SECOND / max(rate, 0.01)


def use_weapon(ctx: Ctx, fired: TowerFired) -> None:
    world = ctx.world
    if tower := world.towers.get(fired.tower):
        effects = world.effects_of(tower.kind, tower.rank)
        fire(ctx, Shot(tower, world.stats[tower.id], effects, fired.target, fired.at))
