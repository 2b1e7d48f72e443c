"""Follows thrown slimes: what they hit, whom they bowl over, and when they land.

It needs no callback from the physics. What a contact did to a body is its `jolt`.
"""

from collections.abc import Iterator

import numpy as np

from game.sim.commands import Land, PassThrow, Slam
from game.sim.physics.throws import LANDING_SPEED
from game.sim.units import Flags, Rows, lengths
from game.sim.world import Ctx

_KNOCK = 1.8
"""The jolt, in tiles a second, from which a contact counts as a hit."""
_NEAR = 0.5
"""The widest gap over which a hit counts, as it may pass through a small body in between."""
_MOST_STRIKERS = 200
"""Each bystander is measured against every striker, so in a horde only this many count."""


def follow_throws(ctx: Ctx) -> None:
    """Queues this tick's slams, passed throws and landings, one command for each throw."""
    enemies = ctx.world.enemies
    if not len(thrown := (enemies.thrown & enemies.alive).nonzero()[0]):
        return
    hit = lengths(enemies.jolt[thrown]) >= _KNOCK
    if len(strikers := thrown[hit]):
        for same in _by_throw(ctx, strikers):
            ctx.queue(Slam(enemies.ids(strikers[same])))
        _bowl_over(ctx, strikers[:_MOST_STRIKERS])
    forces = ctx.world.board.flow.forces
    sliding = enemies.velocity[thrown] - (forces.belt[enemies.spot[thrown]] if forces else 0)
    slow = (lengths(sliding) < LANDING_SPEED) & ~hit
    if len(landing := thrown[slow | (enemies.thrown_until[thrown] <= ctx.tick)]):
        for same in _by_throw(ctx, landing):
            ctx.queue(Land(enemies.ids(landing[same])))


def _bowl_over(ctx: Ctx, strikers: Rows) -> None:
    enemies = ctx.world.enemies
    struck = ((lengths(enemies.jolt) >= _KNOCK) & enemies.alive & ~enemies.thrown).nonzero()[0]
    struck = struck[(enemies.give(struck) > 0) & (enemies.braced_until[struck] <= ctx.tick)]
    if not len(struck):
        return
    gaps = lengths(enemies.position[struck, None] - enemies.position[strikers])
    gaps -= enemies.radius[struck, None] + enemies.radius[strikers]
    gaps[enemies.flying[struck, None] != enemies.flying[strikers]] = np.inf
    near = gaps.min(axis=1) <= _NEAR
    struck, by = struck[near], strikers[gaps.argmin(axis=1)[near]]
    for same in _by_throw(ctx, by):
        ctx.queue(PassThrow(enemies.ids(struck[same]), enemies.ids(by[same])))


def _by_throw(ctx: Ctx, rows: Rows) -> Iterator[Flags]:
    """Picks out those of the rows that one command threw, with that command as the cause."""
    causes = ctx.world.enemies.thrown_cause[rows]
    for ctx.cause in sorted(set(causes.tolist())):
        yield causes == ctx.cause
