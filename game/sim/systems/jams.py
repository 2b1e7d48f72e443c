"""Why every wave ends: a stuck slime squeezes, and one held up too long stops being held."""

import numpy as np

from game.sim.units import TICKS_PER_SECOND
from game.sim.world import Ctx

_SHIFTS = 3
"""Each body is checked once a second, a third of the rows at a time."""
_STALLED = 0.2
"""The share of a free second's walk below which a body has made no progress."""
_FREE = 0.8
"""The share above which it swells back. Any sooner, and it would pop out of the gap again."""
_STALLS_BEFORE_SQUEEZING = 2
_THINNEST = 0.2


def squeeze_through_jams(ctx: Ctx) -> None:
    shift, offset = divmod(ctx.tick % TICKS_PER_SECOND, TICKS_PER_SECOND // _SHIFTS)
    enemies = ctx.world.enemies
    if offset or not enemies:
        return
    rows = enemies.alive[shift::_SHIFTS].nonzero()[0] * _SHIFTS + shift
    walked = np.abs(enemies.position[rows] - enemies.anchor[rows])
    stride = np.minimum(enemies.speed[rows] * enemies.pace[rows], 2)
    stalled = walked < _STALLED * stride
    stalled &= enemies.steered_until[rows] < ctx.tick - TICKS_PER_SECOND
    enemies.anchor[rows] = enemies.position[rows]
    enemies.stalls[rows] = stalls = (enemies.stalls[rows] + 1) * stalled

    girth = enemies.girth[rows]
    squeezing = (stalls >= _STALLS_BEFORE_SQUEEZING) | (enemies.restless_at[rows] <= ctx.tick)
    wanted = np.where(squeezing, girth * 0.75, girth + 0.1 * (walked >= _FREE * stride))
    enemies.girth[rows] = wanted = np.minimum(np.maximum(wanted, _THINNEST), 1)
    for row in rows[wanted != girth].tolist():
        ctx.world.physics.resize(row)


def lose_patience(ctx: Ctx) -> None:
    enemies = ctx.world.enemies
    if ctx.tick % TICKS_PER_SECOND or not enemies:
        return
    restless = ((enemies.restless_at <= ctx.tick) & enemies.alive).nonzero()[0]
    if len(restless):
        enemies.steadfast[restless], enemies.steered_until[restless] = 1, 0
        enemies.restless[restless] = True
        ctx.world.afflictions.add_up(restless)
