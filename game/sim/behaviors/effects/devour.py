"""`devour`: removes the targets, unpaid."""

from game.content.catalog import Content
from game.content.definitions.fields import Share
from game.engine import Emit
from game.sim import commands
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.events import DespawnEnemy
from game.sim.world import Ctx


class DevourEffect(Effect):
    """Removes the targets, unpaid, and heals the enemy that does it. Bosses are spared."""

    heal: Share = 0
    """Share of the eater's full HP that each one gives back."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        eaten = enemies.ids(rows[~enemies.bosses(rows)])
        for entity in eaten:
            ctx.queue(Emit(DespawnEnemy(entity)))
        if eaten and self.heal:
            ctx.queue(commands.Heal((impact.source,), self.heal * len(eaten)))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return "swallows slimes" + (f" for {self.heal:.0%} HP each" if self.heal else "")
