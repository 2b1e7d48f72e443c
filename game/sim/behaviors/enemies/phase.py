"""`phase`: a turn in a boss fight."""

from dataclasses import dataclass

from game.content.catalog import Content
from game.content.definitions.fields import Effects, Share, Text
from game.sim.behaviors.hooks import Behavior, Trait, own_impact
from game.sim.behaviors.impact import (
    Offspring,
    apply_effects,
    describe_effects,
    offspring_of,
    own_shield_of,
)
from game.sim.commands import SpawnAnimation
from game.sim.units import NEVER
from game.sim.world import Ctx

_GLANCE = 5
_SPEECH_SECONDS = 2.0


class BossPhaseSettings(Trait):
    """Runs effects on itself, once, when its HP first falls to a share."""

    below: Share
    """Of its full HP."""
    effects: Effects
    """Its target is the enemy itself; use `area` to reach others."""
    say: Text = ""
    """What it cries."""

    def create(self) -> Behavior:
        return BossPhase(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects)

    def own_shield(self, boss: bool) -> float:
        return own_shield_of(self.effects, boss)

    def describe(self, content: Content) -> str:
        return f"At {self.below:.0%} HP: {describe_effects(content, self.effects)}."


@dataclass
class BossPhase(Behavior):
    settings: BossPhaseSettings
    entered: int = 0
    blow: int = 0
    """The ticket of the `Damage` that took the HP down to the share, or 0."""

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        self.wake_at = NEVER if self.entered else ctx.tick

    def on_hit(self, ctx: Ctx, row: int) -> None:
        if not (self.entered or self.blow) and self._is_due(ctx, row):
            self.blow = ctx.ticket.cause or 0

    def on_tick(self, ctx: Ctx, row: int) -> None:
        # It looks for itself, because a status can take the HP with no hit to hear.
        if not self._is_due(ctx, row):
            self.blow, self.wake_at = 0, ctx.tick + _GLANCE
            return
        ctx.cause = self.blow or _latest_harmful_dose(ctx, row) or ctx.cause
        self.entered, self.blow, self.wake_at = 1, 0, NEVER
        impact = own_impact(ctx, row)
        apply_effects(ctx, impact, self.settings.effects)
        if say := self.settings.say:
            ctx.queue(
                SpawnAnimation("speech", impact.at, _SPEECH_SECONDS, entity=impact.source, text=say)
            )

    def _is_due(self, ctx: Ctx, row: int) -> bool:
        enemies = ctx.world.enemies
        return bool(enemies.hp[row] <= self.settings.below * enemies.max_hp[row])


def _latest_harmful_dose(ctx: Ctx, row: int) -> int:
    """The ticket that last gave an enemy a status that hurts, or 0."""
    causes = ctx.world.enemies.status_cause[row]
    return max((causes.item(index) for index, _ in ctx.world.status_effects.harmful), default=0)
