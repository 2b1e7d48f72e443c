"""`shield`: gives shields, or takes them away."""

from game.content.catalog import Content
from game.content.definitions.fields import Share
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.world import Ctx


class ShieldEffect(Effect):
    """Tops the targets' shields up. A shield takes damage before HP does."""

    share: Share = 0.3
    """Of each one's full HP. 0 strips their shields."""
    bosses: bool = False
    """Whether it shields bosses too. Stripping always reaches them."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        chosen = (self.bosses | ~enemies.bosses(rows)) if self.share else enemies.shield[rows] > 0
        if targets := enemies.ids(rows[chosen]):
            ctx.queue(commands.Shield(targets, self.share))

    def own_shield(self, boss: bool) -> float:
        return self.share if self.bosses or not boss else 0

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"shields for {self.share:.0%} HP" if self.share else "strips shields"
