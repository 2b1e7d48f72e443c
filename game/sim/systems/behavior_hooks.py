"""Wakes the enemies' behaviours that have asked for this tick."""

from game.sim.behaviors.hooks import each_behavior
from game.sim.world import Ctx


def run_tick_hooks(ctx: Ctx) -> None:
    """Calls `on_tick` on each behaviour whose `wake_at` has come."""
    enemies = ctx.world.enemies
    if not enemies.behaviors:
        return
    for row in ((enemies.wake_at <= ctx.tick) & enemies.alive).nonzero()[0].tolist():
        for behavior in each_behavior(ctx, enemies.id.item(row)):
            if behavior.wake_at <= ctx.tick:
                ctx.cause = enemies.cause.item(row)
                behavior.on_tick(ctx, row)
        enemies.schedule_wake(row)
