"""`regrow`: HP that grows back."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Moment, Share, Unit
from game.sim.behaviors.hooks import Behavior, Trait
from game.sim.commands import Heal
from game.sim.units import PULSE, PULSE_SECONDS, ticks
from game.sim.world import Ctx


class RegrowSettings(Trait):
    """Grows its HP back, twice a second. A boss does too."""

    share: Annotated[Share, Field(gt=0), Unit("share", unusual=1)]
    """Of its full HP, each second."""
    after: Moment = 0
    """Seconds without a hit before it begins. A status or a pool does not count as a hit."""

    def create(self) -> Behavior:
        return Regrow(self)

    def describe(self, content: Content) -> str:
        rest = f", after {self.after:g} s without a hit" if self.after else ""
        return f"Regrows {self.share * 100:g}% HP a second{rest}."


@dataclass
class Regrow(Behavior):
    settings: RegrowSettings

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        self.wake_at = ctx.tick + PULSE

    def on_tick(self, ctx: Ctx, row: int) -> None:
        enemies, self.wake_at = ctx.world.enemies, ctx.tick + PULSE
        if enemies.hp[row] < enemies.max_hp[row] and not self.ticks_to_rest(ctx, row):
            ctx.queue(Heal((enemies.id.item(row),), self.settings.share * PULSE_SECONDS))

    def ticks_to_rest(self, ctx: Ctx, row: int) -> int:
        """How much longer its enemy must go without a hit."""
        hit_at: int = ctx.world.enemies.hit_at.item(row)
        return max(0, hit_at + ticks(self.settings.after) - ctx.tick)
