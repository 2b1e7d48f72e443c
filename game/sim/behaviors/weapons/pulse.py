"""`pulse`: strikes a whole circle at once."""

from typing import Literal

from game.content.catalog import Content
from game.content.definitions.fields import Tiles
from game.sim.behaviors.impact import Impact, Shot, Weapon, apply_effects, deal_damage, main_kind
from game.sim.commands import SpawnAnimation
from game.sim.units import in_tiles
from game.sim.world import Ctx


class PulseWeapon(Weapon):
    """Hits everything in the tower's range or, with a `radius`, around its target."""

    radius: Tiles | None = None
    """In tiles, around the target."""
    look: Literal["pulse", "vortex", "gust", "bump"] = "pulse"
    """Its animation."""

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, stats = shot.tower, shot.stats
        at, radius = (shot.at, self.radius) if self.radius else (tower.at, stats.range.total)
        caught = ctx.world.enemies.ids(ctx.snapshot.within(at, radius, stats.rank.hits_air))
        impact = Impact(at, tower.aim, caught, tower.id, stats.damage, "splash")
        deal_damage(ctx, impact)
        apply_effects(ctx, impact, shot.effects)
        tint = main_kind(stats.damage)
        ctx.queue(SpawnAnimation(self.look, at, 0.6, radius, tower.kind, tint, tower.id, tower.aim))

    def describe(self, content: Content) -> str:
        return (
            f"strikes {in_tiles(self.radius)} around its target"
            if self.radius
            else "hits all in range"
        )
