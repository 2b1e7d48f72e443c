"""What a hit or a cast sets off."""

from game.sim.behaviors.impact import Impact, hurt, land
from game.sim.commands import SpawnAnimation
from game.sim.events import AbilityCast, EnemiesHit
from game.sim.sums import side_damage
from game.sim.units import PLAYER
from game.sim.world import Ctx


def run_damage_behaviors(ctx: Ctx, hit: EnemiesHit) -> None:
    """Fire ignites, cold chills. Any damage that these do is a status's, so they cannot loop."""
    world = ctx.world
    if (row := world.enemies.row_of.get(hit.targets[0])) is None:
        rows, _ = world.enemies.living(hit.targets)
        if not len(rows):
            return
        row = rows[0]
    at = world.enemies.position.item(row)
    weights = dict(zip(hit.targets, hit.weights, strict=True)) if hit.weights else None
    for part in hit.damage:
        if (kind := world.content.damage.get(part[0])) and kind.effects:
            impact = Impact(at, 1 + 0j, hit.targets, hit.source, (part,), "status", weights=weights)
            land(ctx, impact, kind.effects)


def use_ability(ctx: Ctx, cast: AbilityCast) -> None:
    world = ctx.world
    ability = world.content.abilities[cast.ability]
    caught = world.enemies.ids(ctx.snapshot.within(cast.at, ability.radius))
    damage = side_damage(ability.damage, 1, world.general_modifiers)
    impact = Impact(cast.at, 1 + 0j, caught, PLAYER, damage, "splash")
    hurt(ctx, impact)
    land(ctx, impact, ability.effects)
    tint = next(iter(ability.damage), "")
    ctx.queue(SpawnAnimation("cast", cast.at, 0.8, ability.radius, cast.ability, tint))
