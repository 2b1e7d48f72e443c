"""`on_spawn`: an entrance."""

from dataclasses import dataclass

from game.content.catalog import Content
from game.content.definitions.fields import Effects
from game.sim.behaviors.hooks import Behavior, Trait, own_impact
from game.sim.behaviors.impact import (
    Offspring,
    apply_effects,
    describe_effects,
    offspring_of,
    own_shield_of,
)
from game.sim.world import Ctx


class OnSpawnSettings(Trait):
    """Runs effects on itself as it appears."""

    effects: Effects
    """Its target is the enemy itself."""

    def create(self) -> Behavior:
        return OnSpawn(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)

    def own_shield(self, boss: bool) -> float:
        return own_shield_of(self.effects, boss)

    def describe(self, content: Content) -> str:
        return f"On arrival: {describe_effects(content, self.effects)}."


@dataclass
class OnSpawn(Behavior):
    settings: OnSpawnSettings

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        apply_effects(ctx, own_impact(ctx, row), self.settings.effects)
