"""`execute`: finishes off the weak."""

from game.content.catalog import Content
from game.content.definitions.fields import Share
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.commands import Damage
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class ExecuteEffect(Effect):
    """Kills targets that were already weak when the impact landed. Bosses are spared."""

    below: Share = 0.2
    """Share of full HP."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if doomed := enemies.ids(rows[self.affects(ctx, rows)]):
            ctx.queue(Damage(doomed, impact.damage, impact.source, impact.delivery, lethal=True))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        enemies = ctx.world.enemies
        weak = enemies.hp[rows] < self.below * enemies.max_hp[rows]
        return weak & ~enemies.bosses(rows) & ~enemies.invulnerable[rows]

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"kills slimes below {self.below:.0%} HP"
