"""Dams bear the crowds that press on them, and close again after they have opened."""

from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import CloseDam
from game.sim.units import PULSE
from game.sim.world import Ctx


def tend_dams(ctx: Ctx) -> None:
    """Twice a second, has each closed dam hold its crowd, and closes those whose time is up."""
    if ctx.tick % PULSE:
        return
    for tower in ctx.world.towers.values():
        stats = ctx.world.stats[tower.id]
        if tower.open_until:
            if max(tower.open_until, tower.jammed_until) <= ctx.tick:
                ctx.queue(CloseDam(tower.id))
        elif isinstance(stats.rank.weapon, DamWeapon):
            stats.rank.weapon.hold(ctx, tower, stats)
