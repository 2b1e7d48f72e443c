"""`on_death`: a last act, such as exploding."""

from dataclasses import dataclass

from game.content.catalog import Content
from game.content.definitions.fields import Effects
from game.sim.behaviors.hooks import Behavior, Trait, last_impact
from game.sim.behaviors.impact import Offspring, apply_effects, describe_effects, offspring_of
from game.sim.events import Corpse
from game.sim.world import Ctx


class OnDeathSettings(Trait):
    """Runs effects where it dies, unless it fell in a pit."""

    effects: Effects
    """Use `area` to reach other enemies."""

    def create(self) -> Behavior:
        return OnDeath(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)

    def describe(self, content: Content) -> str:
        return f"When it dies: {describe_effects(content, self.effects)}."


@dataclass
class OnDeath(Behavior):
    settings: OnDeathSettings

    def on_death(self, ctx: Ctx, entity: int, corpse: Corpse) -> None:
        if corpse.damage_kind != "fall":
            apply_effects(ctx, last_impact(ctx, entity, corpse), self.settings.effects)
