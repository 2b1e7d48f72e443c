"""`lane`: strikes a strip of ground straight ahead."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Seconds, Tiles
from game.sim.behaviors.impact import Impact, Shot, Weapon, apply_effects, deal_damage, main_kind
from game.sim.commands import SpawnAnimation
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats
from game.sim.units import Rows, in_tiles, ticks
from game.sim.world import Ctx


class LaneWeapon(Weapon):
    """Hits everything in a strip that runs the way the device faces, out to its range."""

    width: Annotated[Tiles, Field(gt=0)] = 1.2
    """In tiles."""
    windup: Annotated[Seconds, Field(le=5)] = 0
    """Seconds for which it draws back when the first slime comes, so that more walk in."""
    look: Literal["punch", "wind"] = "punch"
    """Its animation."""

    @property
    def windup_ticks(self) -> int:
        return ticks(self.windup)

    def in_reach(self, ctx: Ctx, tower: Tower, stats: TowerStats) -> Rows:
        length = stats.range.total
        middle, radius = tower.at + tower.aim * length / 2, abs(complex(length, self.width)) / 2
        rows = ctx.snapshot.within(middle, radius, stats.rank.hits_air)
        if not len(rows):
            return rows
        local = (ctx.world.enemies.position[rows] - middle) / tower.aim
        return rows[(abs(local.real) <= length / 2) & (abs(local.imag) <= self.width / 2)]

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, stats = shot.tower, shot.stats
        caught = ctx.world.enemies.ids(self.in_reach(ctx, tower, stats))
        impact = Impact(tower.at, tower.aim, caught, tower.id, stats.damage, "splash")
        deal_damage(ctx, impact)
        apply_effects(ctx, impact, shot.effects)
        line = tower.at, tower.at + tower.aim * stats.range.total
        look = self.look, tower.at, 0.5, self.width / 2, tower.kind, main_kind(stats.damage)
        ctx.queue(SpawnAnimation(*look, tower.id, tower.aim, line))

    def describe(self, content: Content) -> str:
        return f"hits a strip {in_tiles(self.width)} wide"
