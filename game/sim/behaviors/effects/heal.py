"""`heal`: gives HP back."""

from game.content.catalog import Content
from game.content.definitions.fields import Share
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.world import Ctx


class HealEffect(Effect):
    """Heals the targets."""

    share: Share = 0.1
    """Of each one's full HP."""
    bosses: bool = False
    """Whether it heals bosses too."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        wounded = (enemies.hp[rows] < enemies.max_hp[rows]) & (self.bosses | ~enemies.bosses(rows))
        if patients := enemies.ids(rows[wounded]):
            ctx.queue(commands.Heal(patients, self.share))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"heals {self.share:.0%} HP"
