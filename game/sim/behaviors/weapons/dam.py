"""`dam`: holds a crowd back, and then lets it go all at once."""

from typing import Annotated

import numpy as np
from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Effects, Seconds
from game.sim.behaviors.impact import (
    Impact,
    Shot,
    Weapon,
    apply_effects,
    deal_damage,
    describe_effects,
)
from game.sim.commands import SpawnAnimation, StrainDam
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats
from game.sim.units import PULSE_SECONDS, Rows, dot
from game.sim.world import Ctx

_HELD = 0.5
"""A slime that makes less than this share of its pace is being held."""


class DamWeapon(Weapon):
    """Holds slimes with the tower's `barrier` until the player opens it or they burst it. The
    rank's damage and effects then land on those behind it, and it stays open for 1 ÷ `rate`
    seconds."""

    strength: Annotated[float, Field(ge=1, le=1_000_000)] = 60
    """The mass that it can hold, times the seconds. A fully steadfast slime bursts it at once."""
    longest: Annotated[Seconds, Field(ge=0.5, le=60)] = 8
    """The most seconds for which it holds even one slime."""
    holding: Effects = ()
    """Run twice a second on those that it holds."""

    def in_reach(self, ctx: Ctx, tower: Tower, stats: TowerStats) -> Rows:
        """Nobody, since it is strain that fires a dam, and not a target."""
        return np.zeros(0, np.intp)

    def hold(self, ctx: Ctx, tower: Tower, stats: TowerStats) -> None:
        """Bears half a second of its crowd."""
        enemies, rows = ctx.world.enemies, _behind(ctx, tower, stats)
        if not len(rows):
            return
        ahead = ctx.world.board.flow.heading[enemies.spot[rows]]
        progress = dot(enemies.velocity[rows], ahead)
        rows = rows[progress < _HELD * enemies.speed[rows] * enemies.pace[rows]]
        if not len(rows):
            return
        load = (enemies.mass[rows] / np.maximum(1 - enemies.steadfast[rows], 1e-9)).sum()
        share = max(float(load) / self.strength, 1 / self.longest) * PULSE_SECONDS
        ctx.queue(StrainDam(tower.id, min(share, 1)))
        downstream = ctx.world.board.downstream(tower.cell)
        impact = Impact(tower.at, downstream, enemies.ids(rows), tower.id, (), "splash")
        apply_effects(ctx, impact, self.holding)

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, stats = shot.tower, shot.stats
        held = ctx.world.enemies.ids(_behind(ctx, tower, stats))
        impact = Impact(tower.at, tower.aim, held, tower.id, stats.damage, "splash")
        deal_damage(ctx, impact)
        apply_effects(ctx, impact, shot.effects)
        reach = stats.range.total
        ctx.queue(
            SpawnAnimation("burst", tower.at, 0.6, reach, tower.kind, "", tower.id, tower.aim)
        )

    def describe(self, content: Content) -> str:
        holds = f"holds a crowd for up to {self.longest:g} s"
        return ", ".join(filter(None, (holds, describe_effects(content, self.holding))))


def _behind(ctx: Ctx, tower: Tower, stats: TowerStats) -> Rows:
    """The walkers in range on the dam's own stretch of road, that have yet to pass it."""
    enemies, flow, reach = ctx.world.enemies, ctx.world.board.flow, stats.range.total
    rows = ctx.snapshot.within(tower.at, reach, air=False)
    if not len(rows):
        return rows
    back = flow.distance[enemies.spot[rows]] - flow.distance.item(flow.spot(tower.at))
    upstream = (enemies.position[rows] - tower.at) / ctx.world.board.downstream(tower.cell)
    return rows[(upstream.real < 0) & (np.abs(back) <= reach + 1.5) & ~enemies.restless[rows]]
