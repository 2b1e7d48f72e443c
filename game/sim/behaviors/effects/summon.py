"""`summon`: new enemies at the impact."""

import cmath
import math
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import EnemyName
from game.sim.behaviors.impact import Effect, Impact, Modifiers, Offspring
from game.sim.breeds import FULL_SIZE, Breed
from game.sim.commands import SpawnEnemy
from game.sim.units import SPEED_PER_TILE
from game.sim.world import Ctx


class SummonEffect(Effect):
    """Throws out new enemies, of the summoner's tier and wave. Where the ground is packed they
    spread up to three tiles, and the rest come out as room is made."""

    enemy: EnemyName
    """Which kind."""
    count: Annotated[int, Field(ge=1, le=100)] = 1
    """How many."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        breed = (impact.breed or Breed(self.enemy))._replace(enemy=self.enemy)
        flying = ctx.world.content.enemies[self.enemy].flying
        summoner = ctx.world.enemies.row_of.get(impact.source)
        gate = "" if summoner is None else ctx.world.enemies.gate_of(summoner)
        first = ctx.rng.uniform(0, math.tau)
        # Those past the cap would be dropped, and a heap of summoners could queue millions.
        room = ctx.world.room_for_births - ctx.queued(SpawnEnemy)
        for n in range(min(self.count, room)):
            outward = cmath.rect(1, first + n * math.tau / self.count)
            at = ctx.world.board.beside(impact.at, outward * 0.4, flying)
            ctx.queue(SpawnEnemy(breed, at, impact.wave, outward * SPEED_PER_TILE * 0.6, gate))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return f"calls {self.count} × {content.enemies[self.enemy].name}"

    def offspring(self) -> list[Offspring]:
        return [Offspring(self.enemy, self.count, FULL_SIZE)]
