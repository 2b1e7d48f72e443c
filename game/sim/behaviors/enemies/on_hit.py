"""`on_hit`: an answer to being struck, such as shedding children."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Effects, Moment
from game.sim.behaviors.hooks import Behavior, Trait, own_impact
from game.sim.behaviors.impact import Offspring, apply_effects, describe_effects, offspring_of
from game.sim.units import ticks
from game.sim.world import Ctx


class OnHitSettings(Trait):
    """Runs effects on itself when a hit does not kill it. Status ticks are not hits."""

    effects: Effects
    """Its target is the enemy itself."""
    times: Annotated[int, Field(ge=1, le=100)] = 5
    """The most times that it answers."""
    rest: Moment = 0.5
    """The fewest seconds between two answers."""

    def create(self) -> Behavior:
        return OnHit(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects, self.times)

    def describe(self, content: Content) -> str:
        return f"When hit, up to {self.times} times: {describe_effects(content, self.effects)}."


@dataclass
class OnHit(Behavior):
    settings: OnHitSettings
    answered: int = 0
    ready_at: int = 0

    def on_hit(self, ctx: Ctx, row: int) -> None:
        if self.answered < self.settings.times and ctx.tick >= self.ready_at:
            self.answered += 1
            self.ready_at = ctx.tick + ticks(self.settings.rest)
            apply_effects(ctx, own_impact(ctx, row), self.settings.effects)
