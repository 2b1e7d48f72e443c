"""Removes the animations that have played to their end."""

from game.sim.commands import Despawn
from game.sim.world import Ctx

_SWEEP = 5
"""The ticks between two removals. The view stops drawing an animation when it ends."""


def expire_animations(ctx: Ctx) -> None:
    if ctx.tick % _SWEEP:
        return
    if done := tuple(each.id for each in ctx.world.animations.values() if each.ends <= ctx.tick):
        ctx.queue(Despawn(done, "expired"))
