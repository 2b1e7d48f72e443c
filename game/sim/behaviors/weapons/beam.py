"""`beam`: strikes at once, along a line."""

import math
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Tiles, Unit
from game.sim.behaviors.impact import Impact, Shot, Weapon, apply_effects, deal_damage, main_kind
from game.sim.commands import SpawnAnimation
from game.sim.sums import amplified
from game.sim.units import direction
from game.sim.world import Ctx


class BeamWeapon(Weapon):
    """Hits its target, and those in line with it, out to the tower's range."""

    width: Tiles = 0.2
    """In tiles."""
    most: Annotated[int, Field(ge=1, le=1000)] = 5
    """The most bodies that it strikes, its target among them."""
    ramp: Annotated[float, Field(ge=0, le=10), Unit("share", unusual=5)] = 0
    """Extra share of damage for each earlier shot in a row at the same target. A beam that ramps
    holds its target until that dies or leaves its range."""
    ramp_shots: Annotated[int, Field(ge=0, le=1000)] = 10
    """The most earlier shots that count."""

    @property
    def holds_target(self) -> bool:
        return bool(self.ramp and self.ramp_shots)

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, stats = shot.tower, shot.stats
        heading = direction(shot.at - tower.at)
        end, targets = shot.at, [shot.target]
        if self.most > 1:
            end = tower.at + heading * max(stats.range.total, abs(shot.at - tower.at))
            in_line = ctx.snapshot.along(tower.at, end, self.width, stats.rank.hits_air)
            others = (each for each in ctx.world.enemies.ids(in_line) if each != shot.target)
            targets = [*targets, *others][: self.most]
        heat = 1 + self.ramp * min(max(tower.streak - 1, 0), self.ramp_shots)
        damage = amplified(stats.damage, heat)
        impact = Impact(shot.at, heading, tuple(targets), tower.id, damage, "beam")
        deal_damage(ctx, impact)
        apply_effects(ctx, impact, shot.effects)
        girth, tint = self.width * math.sqrt(heat) / 2, main_kind(damage)
        line = (tower.at, end)
        ctx.queue(SpawnAnimation("beam", end, 0.25, girth, tower.kind, tint, tower.id, points=line))

    def describe(self, content: Content) -> str:
        text = f"beam through {self.most} slimes" if self.most > 1 else "beam"
        if self.ramp:
            text += f", heats up to ×{1 + self.ramp * self.ramp_shots:g} on one target"
        return text
