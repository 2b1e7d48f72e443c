"""`drag`: bunches the targets up."""

import numpy as np

from game.content.catalog import Content
from game.content.definitions.fields import Tiles
from game.sim.behaviors.impact import Effect, Impact, Modifiers, describe_push, push_force
from game.sim.commands import Move
from game.sim.units import Flags, Rows, directions, lengths
from game.sim.world import Ctx


class DragEffect(Effect):
    """Pulls the targets toward the impact."""

    force: Tiles = 1
    """Tiles that a body of mass 1 slides, stopping at the centre."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(impact.targets)
        if not len(rows):
            return
        force = push_force(ctx, impact, self.force)
        inward = impact.at - enemies.position[rows]
        pulls = directions(inward) * np.minimum(force, lengths(inward) * enemies.mass[rows])
        ctx.queue(Move(enemies.ids(rows), tuple(pulls.tolist()), impact.source))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return ctx.world.enemies.give(rows) > 0

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"drags slimes {describe_push(content, self.force, modifiers)} together"
