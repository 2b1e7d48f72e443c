"""Towers choose their targets, fire, and wait out their cooldowns."""

from collections.abc import Iterable

from game.sim.behaviors.impact import Weapon
from game.sim.behaviors.targeting import TargetPicker
from game.sim.commands import Aim, MarkServed, Shoot
from game.sim.events import TowerFired
from game.sim.state.entities import Tower
from game.sim.units import PULSE, TICKS_PER_SECOND
from game.sim.world import Ctx

SCAN_PERIOD = 3
"""A tower with nobody in range looks again every this many ticks."""


def fire_towers(ctx: Ctx) -> None:
    """Queues a shot for each tower that is ready and has a target."""
    aim_and_fire(ctx, TargetPicker(ctx), ctx.world.towers.values())


def ready_towers(towers: Iterable[Tower], tick: int) -> list[Tower]:
    """The towers that have reloaded, and that have a target or look for one in this tick."""
    return [
        tower
        for tower in towers
        if tower.ready_at <= tick and (tower.target or not (tick + tower.id) % SCAN_PERIOD)
    ]


def is_jammed(tower: Tower, tick: int) -> bool:
    """Whether a slime's jam keeps a tower from firing."""
    return tower.jammed_until > tick


def windup_left(tower: Tower, weapon: Weapon, tick: int) -> int:
    """The ticks for which a tower must still draw back. It fires at 0 or less."""
    return (tower.armed_at if tower.target else tick) + weapon.windup_ticks - tick


def aim_and_fire(ctx: Ctx, picker: TargetPicker, towers: Iterable[Tower]) -> None:
    """Gives each of these towers its turn, and tells `picker` of the shots that cannot miss."""
    world, tick, anyone = ctx.world, ctx.tick, bool(ctx.world.enemies)
    for tower in ready_towers(towers, tick):
        stats = world.stats[tower.id]
        if not isinstance(weapon := stats.rank.weapon, Weapon):
            continue
        able = anyone and not is_jammed(tower, tick)
        best = picker.pick(tower, stats, weapon).tolist() if able else []
        target = world.enemies.id.item(best[0]) if best else 0
        if target != tower.target:
            ctx.queue(Aim(tower.id, target))
        if target and windup_left(tower, weapon, tick) <= 0:
            ctx.queue(Shoot(tower.id, target))
            if weapon.never_misses:
                picker.expect(target, stats.damage)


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
