"""`split_on_death`: the blob's trick."""

import cmath
import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Factor, Tiles, Unit
from game.sim.behaviors.hooks import Behavior, Trait
from game.sim.behaviors.impact import Offspring
from game.sim.breeds import Scale
from game.sim.commands import Replicate, SpawnAnimation
from game.sim.events import Corpse
from game.sim.units import SPEED_PER_TILE
from game.sim.world import Ctx

_SPLIT_SECONDS = 0.45


class SplitOnDeathSettings(Trait):
    """Bursts into smaller copies of itself, which do the same. One that falls in a pit does not."""

    children: Annotated[int, Field(ge=1, le=8)] = 2
    """How many at each split."""
    generations: Annotated[int, Field(ge=1, le=5)] = 2
    """How many times the line splits."""
    size: Annotated[Factor, Field(le=1)] = 0.72
    """A child's radius, as a share of its parent's."""
    hp: Annotated[Factor, Field(le=10), Unit("factor", unusual=3)] = 0.5
    """A child's HP, as a share of its parent's."""
    reward: Annotated[float, Field(ge=0, le=10), Unit("factor", unusual=3)] = 0.5
    """A child's TP and XP, as a share of its parent's."""
    throw: Annotated[Tiles, Field(le=3)] = 0.8
    """Tiles that each child is thrown."""

    def create(self) -> Behavior:
        return SplitOnDeath(self, splits_left=self.generations)

    def scale(self, generation: int) -> Scale:
        return Scale(self.size**generation, self.hp**generation, self.reward**generation)

    def offspring(self) -> list[Offspring]:
        generations = range(1, self.generations + 1)
        return [Offspring(None, self.children**each, self.scale(each)) for each in generations]

    def describe(self, content: Content) -> str:
        times = {1: "once", 2: "twice"}.get(self.generations, f"{self.generations} times")
        return f"Splits in {self.children}, {times}; each child has {self.hp:.0%} of the HP."


@dataclass
class SplitOnDeath(Behavior):
    settings: SplitOnDeathSettings
    splits_left: int

    def refusal(self, damage_kind: str = "") -> str | None:
        """Why a death by this kind of damage would not split it, or None if it would."""
        if self.splits_left <= 0:
            return f"its line has used its splits, {self.settings.generations} in all"
        return "it fell into a pit" if damage_kind == "fall" else None

    def on_death(self, ctx: Ctx, entity: int, corpse: Corpse) -> None:
        if reason := self.refusal(corpse.damage_kind):
            # The behaviour goes with the body, so the journal keeps its answer.
            ctx.ticket.result = {"no_split": reason}
            return
        # The children are cloned from this behaviour, so they start with one split fewer.
        self.splits_left -= 1
        settings = self.settings
        scale = settings.scale(max(1, settings.generations - self.splits_left))
        flying = ctx.world.content.enemies[corpse.breed.enemy].flying
        axis = corpse.heading * cmath.rect(1, math.pi / 2 + ctx.rng.uniform(-0.6, 0.6))
        for n in range(settings.children):
            outward = axis * cmath.rect(1, n * math.tau / settings.children)
            at = ctx.world.board.beside(corpse.at, outward * corpse.radius / 2, flying)
            ctx.queue(Replicate(entity, at, outward * settings.throw * SPEED_PER_TILE, scale))
        ctx.queue(
            SpawnAnimation(
                "split",
                corpse.at,
                _SPLIT_SECONDS,
                corpse.radius,
                corpse.breed.enemy,
                entity=entity,
                heading=axis,
            )
        )
