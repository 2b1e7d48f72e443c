"""`projectile`: a shot that takes time to arrive."""

from typing import Annotated

from pydantic import Field

from game.content.catalog import Content
from game.content.definitions.fields import Speed, Text, Tiles
from game.sim.behaviors.impact import Shot, Weapon
from game.sim.behaviors.targeting import TargetPicker
from game.sim.commands import SpawnProjectile
from game.sim.units import in_tiles
from game.sim.world import Ctx


class ProjectileWeapon(Weapon):
    """Homes on its target. A lobbed or piercing one flies at where the target will be."""

    art: Text = "dart"
    """The picture's name in `art/projectiles`."""
    speed: Annotated[Speed, Field(ge=1)] = 12
    """Tiles a second."""
    splash: Tiles = 0
    """The radius in which the others take the same damage."""
    lobbed: bool = False
    """Flies over everything, and lands on the ground."""
    pierce: Annotated[int, Field(ge=0, le=100)] = 0
    """How many bodies it passes through before the one that stops it."""
    volley: Annotated[int, Field(ge=1, le=12)] = 1
    """How many different targets each get one."""

    @property
    def never_misses(self) -> bool:
        return not self.lobbed and not self.pierce

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        tower, enemies = shot.tower, ctx.world.enemies
        for target in self._targets(ctx, shot):
            aim = shot.at
            if (row := enemies.living_row(target)) is not None:
                aim = enemies.position.item(row)
                lead = enemies.velocity.item(row) * abs(aim - tower.at) / self.speed
                aim = ctx.world.board.beside(aim, lead, enemies.flying.item(row))
            homing = target if self.never_misses else 0
            ctx.queue(
                SpawnProjectile(
                    tower.id,
                    self.art,
                    homing,
                    aim,
                    self.speed,
                    self.splash,
                    self.lobbed,
                    self.pierce,
                )
            )

    def _targets(self, ctx: Ctx, shot: Shot) -> tuple[int, ...]:
        if self.volley == 1:
            return (shot.target,)
        best = TargetPicker(ctx).pick(shot.tower, shot.stats, self, self.volley)
        return ctx.world.enemies.ids(best)

    def describe(self, content: Content) -> str:
        facts = ["lobbed shot" if self.lobbed else "single shot"]
        if self.volley > 1:
            facts = [f"shoots {self.volley} targets"]
        if self.splash:
            facts.append(f"splashes {in_tiles(self.splash)}")
        if self.pierce:
            facts.append(f"pierces {self.pierce} slimes")
        return ", ".join(facts)
