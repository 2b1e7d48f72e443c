"""Shots in flight. Each tick sweeps the whole step, so no speed lets one pass through a body."""

from game.sim.behaviors.impact import Impact, apply_effects, deal_damage, main_kind
from game.sim.commands import Despawn, SpawnAnimation
from game.sim.state.entities import Projectile
from game.sim.units import TICKS_PER_SECOND, Ids, direction
from game.sim.world import Ctx

_WIDTH = 0.15


def fly_projectiles(ctx: Ctx) -> None:
    for shot in ctx.world.projectiles.values():
        ctx.cause = shot.cause
        step = min(shot.launch.speed / TICKS_PER_SECOND, shot.reach)
        shot.previous = shot.position
        shot.reach -= step
        if shot.launch.lobbed:
            _arc(ctx, shot, step)
        elif (row := ctx.world.enemies.living_row(shot.launch.target)) is not None:
            _home(ctx, shot, step, row)
        else:
            _sweep(ctx, shot, step)
        if shot.reach <= 0:
            ctx.queue(Despawn((shot.id,), "expired"))


def _arc(ctx: Ctx, shot: Projectile, step: float) -> None:
    """Moves a lobbed shot, which flies over everything and comes down on whoever is there."""
    shot.position += shot.heading * step
    if shot.reach <= 0:
        crowd = ctx.snapshot
        under = crowd.within(shot.position, _WIDTH, _hits_air(ctx, shot))
        nearest = crowd.ranked(under, "closest", shot.position)
        _strike(ctx, shot, shot.position, ctx.world.enemies.ids(nearest))


def _home(ctx: Ctx, shot: Projectile, step: float, row: int) -> None:
    enemies = ctx.world.enemies
    target = enemies.position.item(row)
    shot.heading = direction(target - shot.position)
    if abs(target - shot.position) <= step + enemies.radius.item(row):
        shot.position, shot.reach = target, 0
        _strike(ctx, shot, target, (shot.launch.target,))
    else:
        shot.position += shot.heading * step


def _sweep(ctx: Ctx, shot: Projectile, step: float) -> None:
    """Moves a shot with no target to follow, which hits what lies in its way."""
    enemies = ctx.world.enemies
    shot.position += shot.heading * step
    for row in ctx.snapshot.along(shot.previous, shot.position, _WIDTH, _hits_air(ctx, shot)):
        if (entity := enemies.id.item(row)) not in shot.struck:
            shot.struck.append(entity)
            _strike(ctx, shot, enemies.position.item(row), (entity,))
            if len(shot.struck) > shot.launch.pierce:
                shot.reach = 0
                return


def _hits_air(ctx: Ctx, shot: Projectile) -> bool:
    return ctx.world.content.towers[shot.tower_kind].rank(shot.rank).hits_air


def _strike(ctx: Ctx, shot: Projectile, at: complex, direct: Ids) -> None:
    world, launch = ctx.world, shot.launch
    impact = Impact(at, shot.heading, direct, launch.tower, shot.damage, "hit")
    deal_damage(ctx, impact)
    if launch.splash:
        caught = world.enemies.ids(ctx.snapshot.within(at, launch.splash, _hits_air(ctx, shot)))
        around = tuple(entity for entity in caught if entity not in direct)
        deal_damage(ctx, impact._replace(targets=around, delivery="splash"))
        impact = impact._replace(targets=direct + around, delivery="splash")
        tint = main_kind(shot.damage)
        ctx.queue(SpawnAnimation("blast", at, 0.4, launch.splash, shot.tower_kind, tint))
    apply_effects(ctx, impact, world.effects_of(shot.tower_kind, shot.rank))
