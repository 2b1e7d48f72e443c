"""`press`: hurts a crowd that is pushed against something that holds."""

from game.content.catalog import Content
from game.content.definitions.fields import Factor
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.commands import Damage, Delivery
from game.sim.physics.throws import harm_factors
from game.sim.sums import side_damage
from game.sim.units import Flags, Rows, dot
from game.sim.world import Ctx

_HELD = 0.05
"""The jolt against the push, in tiles a second, from which a body counts as pressed."""
_FEWEST, _FULL_CROWD = 3, 10


class PressEffect(Effect):
    """Deals pressure damage to the targets that cannot go the way of the shot, if there are three
    or more. It grows with their number, up to ten. Steadfast slimes take as much less."""

    power: Factor = 1
    """Multiplies the rules' `pressure`."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        world, enemies = ctx.world, ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        held = dot(enemies.jolt[rows], impact.heading) <= -_HELD
        rows = rows[held & self.affects(ctx, rows)]
        if not (rules := world.content.rules.throwing) or len(rows) < _FEWEST:
            return
        times = self.power * min(len(rows), _FULL_CROWD) / _FULL_CROWD
        base = {rules.damage: rules.pressure.hp}
        damage = side_damage(base, times, world.modifiers_of(impact.source))
        weights = harm_factors(rules.pressure, enemies.max_hp[rows]) * (1 - enemies.steadfast[rows])
        factors = tuple(weights.tolist())
        # Among a damage kind's own effects it must count as a status's, or it would set itself off.
        delivery: Delivery = "status" if impact.delivery == "status" else "pressure"
        ctx.queue(Damage(enemies.ids(rows), damage, impact.source, delivery, factors))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return ctx.world.enemies.steadfast[rows] < 1

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"crushes a pressed crowd ×{self.power:g}"
