"""`every`: a move on a timer, which may be announced, and may belong to one phase of a boss."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import (
    Effects,
    Moment,
    Share,
    ShortSeconds,
    Text,
    Tiles,
)
from game.sim.behaviors.hooks import Behavior, Trait, own_impact
from game.sim.behaviors.impact import (
    Impact,
    Offspring,
    apply_effects,
    describe_effects,
    offspring_of,
)
from game.sim.commands import SpawnAnimation
from game.sim.units import NEVER, PULSE, ticks
from game.sim.world import Ctx


class EverySettings(Trait):
    """Runs effects on itself at an interval, while its HP is within bounds."""

    seconds: Annotated[ShortSeconds, Field(ge=0.1)]
    """Between moves, the warning included."""
    effects: Effects
    """Its target is the enemy itself; use `area` to reach others."""
    times: Annotated[int, Field(ge=1, le=1000)] = 1000
    """The most moves that it makes."""
    below: Share = 1
    """Only at or below this share of its full HP."""
    above: Share = 0
    """Only above this share of its full HP."""
    warning: Moment = 0
    """Seconds for which the move is announced first."""
    say: Text = ""
    """The announcement."""
    radius: Tiles = 0
    """The ring that the announcement draws, in tiles."""

    def create(self) -> Behavior:
        return Every(self)

    def offspring(self) -> list[Offspring]:
        return offspring_of(self.effects, self.times)

    def describe(self, content: Content) -> str:
        phase = f" below {self.below:.0%} HP" if self.below < 1 else ""
        phase += f" above {self.above:.0%} HP" if self.above else ""
        return f"Every {self.seconds:g} s{phase}: {describe_effects(content, self.effects)}."


@dataclass
class Every(Behavior):
    settings: EverySettings
    made: int = 0
    announced: int = 0

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        self._rest(ctx)

    def on_tick(self, ctx: Ctx, row: int) -> None:
        settings = self.settings
        impact = own_impact(ctx, row)
        if self.announced < self.made + 1:
            if not self.in_phase(ctx, row):
                self.wake_at = ctx.tick + PULSE
                return
            self.announced += 1
            if settings.warning:
                ctx.queue(self._announcement(impact))
                self.wake_at = ctx.tick + ticks(settings.warning)
                return
        apply_effects(ctx, impact, settings.effects)
        self.made += 1
        self._rest(ctx)

    def in_phase(self, ctx: Ctx, row: int) -> bool:
        """Whether its enemy's HP is within the bounds in which it makes the move."""
        share: float = ctx.world.enemies.hp[row] / ctx.world.enemies.max_hp[row]
        return self.settings.above < share <= self.settings.below

    def _rest(self, ctx: Ctx) -> None:
        settings = self.settings
        pause = max(1, ticks(settings.seconds - settings.warning))
        self.announced = self.made
        self.wake_at = ctx.tick + pause if self.made < settings.times else NEVER

    def _announcement(self, impact: Impact) -> SpawnAnimation:
        s = self.settings
        return SpawnAnimation(
            "warning", impact.at, s.warning, s.radius, entity=impact.source, text=s.say
        )
