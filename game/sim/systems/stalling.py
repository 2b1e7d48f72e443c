"""Why every wave ends: a stuck slime squeezes, and one held up too long stops being held."""

import numpy as np

from game.sim.commands import MakeRestless, Squeeze
from game.sim.state.enemies import THINNEST
from game.sim.units import TICKS_PER_SECOND, clamped, lengths
from game.sim.world import Ctx

_SHIFTS = 3
"""Each body is checked once a second, a third of the rows at a time."""
_STALLED = 0.2
"""The share of a free second's walk below which a body has made no progress."""
_FREE = 0.8
"""The share above which it swells back. Any sooner, and it would pop out of the gap again."""
_STALLS_BEFORE_SQUEEZING = 2


def squeeze_through_jams(ctx: Ctx) -> None:
    """Notes each body's progress, and has the stuck ones shrink and the free ones swell back."""
    shift, offset = divmod(ctx.tick % TICKS_PER_SECOND, TICKS_PER_SECOND // _SHIFTS)
    enemies = ctx.world.enemies
    if offset or not enemies:
        return
    rows = enemies.alive[shift::_SHIFTS].nonzero()[0] * _SHIFTS + shift
    walked = lengths(enemies.position[rows] - enemies.anchor[rows])
    stride = np.minimum(enemies.speed[rows] * enemies.pace[rows], 2)
    stalled = walked < _STALLED * stride
    stalled &= enemies.steered_until[rows] < ctx.tick - TICKS_PER_SECOND
    enemies.anchor[rows] = enemies.position[rows]
    enemies.stalls[rows] = stalls = (enemies.stalls[rows] + 1) * stalled

    girth = enemies.girth[rows]
    squeezing = (stalls >= _STALLS_BEFORE_SQUEEZING) | (enemies.restless_at[rows] <= ctx.tick)
    wanted = np.where(squeezing, girth * 0.75, girth + 0.1 * (walked >= _FREE * stride))
    wanted = clamped(wanted, THINNEST, 1)
    if (changed := wanted != girth).any():
        ctx.queue(Squeeze(enemies.ids(rows[changed]), tuple(wanted[changed].tolist())))


def lose_patience(ctx: Ctx) -> None:
    """Once a second, makes restless the enemies that have been on the board too long."""
    enemies = ctx.world.enemies
    if ctx.tick % TICKS_PER_SECOND or not enemies:
        return
    overdue = (enemies.restless_at <= ctx.tick) & enemies.alive & ~enemies.restless
    if overdue.any():
        ctx.queue(MakeRestless(enemies.ids(overdue.nonzero()[0])))
