"""`heal`: gives HP back."""

from game.content.catalog import Content
from game.content.definitions.fields import Share
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


def wounded(ctx: Ctx, rows: Rows) -> Flags:
    """Which of these enemies have lost any HP."""
    return ctx.world.enemies.hp[rows] < ctx.world.enemies.max_hp[rows]


class HealEffect(Effect):
    """Heals the targets."""

    share: Share = 0.1
    """Of each one's full HP."""
    bosses: bool = False
    """Whether it heals bosses too."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if patients := enemies.ids(rows[wounded(ctx, rows) & self.treats(ctx, rows)]):
            ctx.queue(commands.Heal(patients, self.share))

    def treats(self, ctx: Ctx, rows: Rows) -> Flags:
        """Which of these enemies are of a kind that it heals."""
        return self.bosses | ~ctx.world.enemies.bosses(rows)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"heals {self.share:.0%} HP"
