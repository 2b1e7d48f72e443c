"""`chain`: lightning that leaps from body to body."""

import math
from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Share, Tiles
from game.sim.behaviors.impact import Impact, Shot, Weapon, apply_effects, deal_damage, main_kind
from game.sim.commands import SpawnAnimation
from game.sim.units import lengths
from game.sim.world import Ctx


class ChainWeapon(Weapon):
    """Hits its target, then each time the nearest body that it has not yet hit."""

    jumps: Annotated[int, Field(ge=0, le=50)] = 3
    """How many more bodies it reaches."""
    reach: Tiles = 1.5
    """The longest jump, in tiles."""
    keeps: Share = 0.8
    """Share of its damage that it keeps at each jump."""

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, damage = shot.tower, shot.stats.damage
        targets, path = self._leap(ctx, shot)
        kept = {target: self.keeps**jump for jump, target in enumerate(targets)}
        impact = Impact(shot.at, tower.aim, tuple(targets), tower.id, damage, "chain", weights=kept)
        deal_damage(ctx, impact)
        apply_effects(ctx, impact, shot.effects)
        line, tint = (tower.at, *path), main_kind(damage)
        ctx.queue(
            SpawnAnimation("chain", shot.at, 0.25, 0, tower.kind, tint, tower.id, points=line)
        )

    def _leap(self, ctx: Ctx, shot: Shot) -> tuple[list[int], list[complex]]:
        enemies = ctx.world.enemies
        rows = ctx.snapshot.within(shot.at, self.jumps * self.reach, shot.stats.rank.hits_air)
        rows = rows[enemies.id[rows] != shot.target]
        unstruck = enemies.position[rows]
        targets, path = [shot.target], [shot.at]
        for _ in range(min(self.jumps, len(rows))):
            gaps = lengths(unstruck - path[-1])
            if gaps[nearest := gaps.argmin()] > self.reach:
                break
            targets.append(int(enemies.id[rows[nearest]]))
            path.append(complex(unstruck[nearest]))
            unstruck[nearest] = math.inf
        return targets, path

    def describe(self, content: Content) -> str:
        return f"jumps {self.jumps} times, keeping {self.keeps:.0%} each time"
