"""`knockback`: pushes the targets, and throws those that it pushes far enough."""

import math

from game.content.catalog import Content
from game.content.definitions.fields import Factor, Share, Tiles
from game.sim.behaviors.impact import Effect, Impact, Modifiers, describe_push, push_force
from game.sim.commands import Move
from game.sim.sums import stat_sum
from game.sim.units import Flags, Points, Rows, directions
from game.sim.world import Ctx


class KnockbackEffect(Effect):
    """Pushes the targets away from the impact. One at its very centre flies on with the shot."""

    force: Tiles = 1
    """Tiles that a body of mass 1 slides. A heavier one slides as much less."""
    along_shot: bool = False
    """Pushes them all the way that the shot was going, or that the device faces."""
    spread: Share = 0
    """With `along_shot`, how far the pushes still fan out from the impact."""
    power: Factor = 1
    """Multiplies the damage of the slams that follow."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if not len(rows):
            return
        ways = self.ways(enemies.position[rows] - impact.at, impact.heading)
        pushes = tuple((ways * push_force(ctx, impact, self.force)).tolist())
        ctx.queue(Move(enemies.ids(rows), pushes, impact.source, power=self.power))

    def ways(self, offsets: Points, heading: complex) -> Points:
        """The direction in which it pushes bodies that stand at these offsets from the impact."""
        outward = directions(offsets, fallback=heading)
        if not self.along_shot:
            return outward
        return directions(heading * (1 - self.spread) + outward * self.spread, fallback=heading)

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        enemies = ctx.world.enemies
        return (enemies.give(rows) > 0) & (enemies.braced_until[rows] <= ctx.tick)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        rules, far = content.rules.throwing, describe_push(content, self.force, modifiers)
        force = stat_sum(self.force, "push", modifiers).total
        if not rules or force < rules.from_push:
            return f"knocks back {far}"
        slams = f", slams ×{self.power:g}" if self.power != 1 else ""
        return f"throws {far} (up to mass {math.floor(10 * force / rules.from_push) / 10:g}){slams}"
