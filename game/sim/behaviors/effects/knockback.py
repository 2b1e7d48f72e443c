"""`knockback`: throws the targets."""

from game.content.catalog import Content
from game.content.definitions.fields import Tiles
from game.sim.behaviors.impact import Effect, Impact, Modifiers, describe_push, push_force
from game.sim.commands import Move
from game.sim.units import directions
from game.sim.world import Ctx


class KnockbackEffect(Effect):
    """Throws the targets away from the impact. One at its very centre flies on with the shot."""

    force: Tiles = 1
    """Tiles that a body of mass 1 slides."""
    along_shot: bool = False
    """Throws them all the way the shot was going."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if not len(rows):
            return
        force = push_force(ctx, impact, self.force)
        offsets = enemies.position[rows] - impact.at
        away = directions(offsets * (not self.along_shot), fallback=impact.heading)
        ctx.queue(Move(enemies.ids(rows), tuple((away * force).tolist()), impact.source))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"knocks back {describe_push(self.force, modifiers)}"
