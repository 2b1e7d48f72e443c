"""Announces gusts, and has them topple light slimes. Their wind itself is a part of steering."""

import numpy as np

from game.engine import Emit
from game.sim.commands import Topple
from game.sim.events import GustComing
from game.sim.navigation.ground_forces import GUST_WARNING, GroundForces, ticks_to_gust
from game.sim.units import lengths, ticks
from game.sim.world import Ctx

_TOPPLE_EVERY = 3


def blow_gusts(ctx: Ctx) -> None:
    """Warns of each gust that is about to blow, and topples whom those that blow carry fast."""
    forces = ctx.world.board.flow.forces
    if not forces or not forces.gusts:
        return
    for gust in forces.gusts:
        warning = min(GUST_WARNING, ticks(gust.every) - ticks(gust.lasts))
        if ticks_to_gust(gust, ctx.tick) == warning:
            ctx.queue(Emit(GustComing(gust.toward)))
    if ctx.tick % _TOPPLE_EVERY == 0:
        _topple(ctx, forces)


def _topple(ctx: Ctx, forces: GroundForces) -> None:
    enemies = ctx.world.enemies
    # One that is off balance already is left alone, so that whoever pushed it keeps the credit.
    rows = (enemies.alive & ~enemies.flying & (enemies.thrown_until <= ctx.tick)).nonzero()[0]
    spots = enemies.spot[rows]
    speeds = lengths(forces.winds(spots, enemies.wind_give(rows), ctx.tick))
    limits = np.array([each.topples for each in forces.gusts])[forces.gust[spots]]
    if len(toppled := rows[(speeds > 0) & (speeds >= limits)]):
        ctx.queue(Topple(enemies.ids(toppled)))
