"""What a shot, a hit or a cast sets off."""

from game.sim.behaviors.impact import Impact, Shot, apply_effects, deal_damage, fire
from game.sim.commands import SpawnAnimation
from game.sim.events import AbilityCast, EnemiesHit, TowerFired
from game.sim.state.tower_stats import cast_effects
from game.sim.sums import side_damage
from game.sim.units import PLAYER
from game.sim.world import Ctx


def use_weapon(ctx: Ctx, fired: TowerFired) -> None:
    """Lets the tower's weapon turn its shot into projectiles or damage."""
    world = ctx.world
    if tower := world.towers.get(fired.tower):
        effects = world.effects_of(tower.kind, tower.rank)
        fire(ctx, Shot(tower, world.stats[tower.id], effects, fired.target, fired.at))


def run_damage_behaviors(ctx: Ctx, hit: EnemiesHit) -> None:
    """Runs the effects of each kind of damage in a hit: fire ignites, and cold chills.

    Any damage that these do counts as a status's, so they cannot loop.
    """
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
            apply_effects(ctx, impact, kind.effects)


def use_ability(ctx: Ctx, cast: AbilityCast) -> None:
    world = ctx.world
    ability = world.content.abilities[cast.ability]
    caught = world.enemies.ids(ctx.snapshot.within(cast.at, ability.radius))
    damage = side_damage(ability.damage, 1, world.general_modifiers)
    impact = Impact(cast.at, cast.heading, caught, PLAYER, damage, "splash")
    deal_damage(ctx, impact)
    apply_effects(ctx, impact, cast_effects(world.content, world.ledger.perks, cast.ability))
    tint = next(iter(ability.damage), "")
    sweep = cast.heading * ability.aimed
    ctx.queue(SpawnAnimation("cast", cast.at, 0.8, ability.radius, cast.ability, tint, 0, sweep))
