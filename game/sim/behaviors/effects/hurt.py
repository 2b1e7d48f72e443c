"""`hurt`: damage on top of a shot's own."""

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Damages, Factor
from game.sim.behaviors.impact import Effect, Impact, Modifiers, deal_damage, describe_damage
from game.sim.sums import amplified, side_damage
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class HurtEffect(Effect):
    """Deals its own damage or, with none, the impact's damage again."""

    damage: Damages = Field(default_factory=dict)
    """By kind. A tower's increases apply, and so does an enemy's tier."""
    times: Factor = 1
    """Multiplies it."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        if self.damage:
            modifiers = ctx.world.modifiers_of(impact.source)
            damage = side_damage(self.damage, self.times * impact.power, modifiers)
            deal_damage(ctx, impact._replace(damage=damage, weights=None))
        else:
            deal_damage(ctx, impact._replace(damage=amplified(impact.damage, self.times)))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return ctx.world.enemies.hurt_by(self.damage, rows)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        if not self.damage:
            return f"deals {self.times:.0%} of the hit again"
        return f"deals {describe_damage(content, self.damage, self.times, modifiers)}"
