"""`react`: a combination, such as fire on tar."""

from game.content.catalog import Content
from game.content.definitions.fields import Effects, StatusName
from game.sim.behaviors.impact import (
    Effect,
    Impact,
    Modifiers,
    Offspring,
    apply_effects,
    describe_effects,
    offspring_of,
)
from game.sim.commands import ClearStatus
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class ReactEffect(Effect):
    """Runs more effects on the targets that have a status."""

    status: StatusName
    """The status that they must have."""
    effects: Effects
    """Run on them."""
    consume: bool = True
    """Whether the status ends."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        enemies = ctx.world.enemies
        rows = enemies.holding(impact.targets, self.status)
        if not len(rows):
            return
        reacting = enemies.ids(rows)
        at = complex(enemies.position[rows[0]])
        apply_effects(ctx, impact._replace(targets=reacting, at=at), self.effects)
        if self.consume:
            ctx.queue(ClearStatus(reacting, self.status))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        enemies = ctx.world.enemies
        return enemies.stacks[:, enemies.status_index[self.status]][rows] > 0

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        status = content.statuses[self.status].name
        return f"on {status} slimes {describe_effects(content, self.effects, modifiers)}"

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)
