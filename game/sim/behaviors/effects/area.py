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
from game.sim.units import in_tiles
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
        enemies = ctx.world.enemies
        rows = ctx.snapshot.within(impact.at, self.radius)
        if self.others:
            rows = rows[enemies.id[rows] != impact.source]
        if self.most:
            rows = ctx.snapshot.ranked(rows, "closest", impact.at, self.most)
        apply_effects(ctx, impact._replace(targets=enemies.ids(rows)), self.effects)

    def own_shield(self, boss: bool) -> float:
        return 0 if self.others else own_shield_of(self.effects, boss)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return (
            f"{describe_effects(content, self.effects, modifiers)} within {in_tiles(self.radius)}"
        )

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)
