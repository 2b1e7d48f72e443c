"""Dams bear the crowds that press on them, and close again after they have opened."""

from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import CloseDam
from game.sim.units import PULSE
from game.sim.world import Ctx


def tend_dams(ctx: Ctx) -> None:
    """Closes the dams whose time is up and, twice a second, has each closed one hold its crowd."""
    world, pulse = ctx.world, ctx.tick % PULSE == 0
    if not pulse and not world.open_dams:
        return
    for tower in world.towers.values():
        if tower.open_until:
            if max(tower.open_until, tower.jammed_until) <= ctx.tick:
                ctx.queue(CloseDam(tower.id))
        elif pulse and isinstance(weapon := world.stats[tower.id].rank.weapon, DamWeapon):
            weapon.hold(ctx, tower, world.stats[tower.id])
