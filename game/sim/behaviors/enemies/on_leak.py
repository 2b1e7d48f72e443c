"""`on_leak`: a parting blow at the crystal."""

from dataclasses import dataclass

from game.content.catalog import Content
from game.content.definitions.fields import Effects
from game.sim.behaviors.hooks import Behavior, Trait, leak_impact
from game.sim.behaviors.impact import apply_effects, describe_effects
from game.sim.events import EnemyLeaked
from game.sim.world import Ctx


class OnLeakSettings(Trait):
    """Runs effects at the crystal when it gets there, besides costing lives."""

    effects: Effects
    """The enemy itself is gone by then; use `area` to reach others."""

    def create(self) -> Behavior:
        return OnLeak(self)

    def describe(self, content: Content) -> str:
        return f"If it reaches the crystal: {describe_effects(content, self.effects)}."


@dataclass
class OnLeak(Behavior):
    settings: OnLeakSettings

    def on_leak(self, ctx: Ctx, leak: EnemyLeaked) -> None:
        apply_effects(ctx, leak_impact(ctx, leak), self.settings.effects)
