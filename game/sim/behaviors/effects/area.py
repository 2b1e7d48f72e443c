"""`area`: spreads an impact over the enemies around it."""

from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Effects, Tiles
from game.sim.behaviors.impact import (
    Effect,
    Impact,
    Modifiers,
    Offspring,
    apply_effects,
    describe_effects,
    offspring_of,
    own_shield_of,
)
from game.sim.units import Rows, in_tiles
from game.sim.world import Ctx


class AreaEffect(Effect):
    """Runs more effects on the enemies around the impact, flyers too."""

    radius: Tiles
    """In tiles."""
    effects: Effects
    """Run on those in the radius."""
    most: Annotated[int, Field(ge=1)] | None = None
    """Only this many, nearest first."""
    others: bool = False
    """Leaves out the enemy that is doing it."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        apply_effects(ctx, self.spread(ctx, impact), self.effects)

    def in_radius(self, ctx: Ctx, impact: Impact) -> Rows:
        """The enemies that it could reach, if there were no `most`."""
        rows = ctx.snapshot.within(impact.at, self.radius)
        return rows[ctx.world.enemies.id[rows] != impact.source] if self.others else rows

    def spread(self, ctx: Ctx, impact: Impact) -> Impact:
        """The impact with the enemies that it reaches as its targets."""
        rows = self.in_radius(ctx, impact)
        if self.most:
            rows = ctx.snapshot.ranked(rows, "closest", impact.at, self.most)
        return impact._replace(targets=ctx.world.enemies.ids(rows))

    def own_shield(self, boss: bool) -> float:
        return 0 if self.others else own_shield_of(self.effects, boss)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return (
            f"{describe_effects(content, self.effects, modifiers)} within {in_tiles(self.radius)}"
        )

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)
