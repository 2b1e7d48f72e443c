"""`under_fire`: a move that is saved for the best defended stretch of the road."""

from dataclasses import dataclass

from game.content.catalog import Content
from game.content.definitions.fields import Effects, Share
from game.sim.behaviors.hooks import Behavior, Trait, own_impact
from game.sim.behaviors.impact import Offspring, apply_effects, describe_effects, offspring_of
from game.sim.units import NEVER, PULSE, cell_at
from game.sim.world import Ctx


class UnderFireSettings(Trait):
    """Runs effects on itself, once, as it enters the hottest stretch of the board."""

    effects: Effects
    """Its target is the enemy itself."""
    heat: Share = 0.5
    """A tile's heat is the TP spent on the towers that cover it. This share of the hottest tile's
    is hot enough."""

    def create(self) -> Behavior:
        return UnderFire(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)

    def describe(self, content: Content) -> str:
        return f"Once, where the fire is hottest: {describe_effects(content, self.effects)}."


@dataclass
class UnderFire(Behavior):
    settings: UnderFireSettings
    done: int = 0

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        self.wake_at = NEVER if self.done else ctx.tick

    def on_tick(self, ctx: Ctx, row: int) -> None:
        x, y = cell_at(ctx.world.enemies.position.item(row))
        heat = ctx.world.heat.item(y, x)
        if not heat or heat < self.settings.heat:
            self.wake_at = ctx.tick + PULSE
            return
        self.done, self.wake_at = 1, NEVER
        apply_effects(ctx, own_impact(ctx, row), self.settings.effects)
