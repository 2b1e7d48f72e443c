"""Pushing, steering and squeezing enemies."""

import numpy as np

from game.engine import Manager
from game.sim.commands import Move, Squeeze, Steer
from game.sim.managers.damage import NO_TARGET
from game.sim.state.enemies import THINNEST
from game.sim.units import SPEED_PER_TILE, ticks
from game.sim.world import Ctx, MatchEngine

_THROWN = ticks(0.6)
_IMMOVABLE = "target is too steadfast"


class MotionManager(Manager):
    """Changes how enemies move, apart from their own walk."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Squeeze, _squeeze)
        self.handle(engine, Move, _move)
        self.handle(engine, Steer, _steer)


def _squeeze(ctx: Ctx, command: Squeeze) -> str | None:
    rows, found = ctx.world.enemies.living(command.targets)
    ctx.world.enemies.girth[rows] = np.clip(command.girths, THINNEST, 1)[found]
    for row in rows.tolist():
        ctx.world.physics.resize(row)
    return None if len(rows) else NO_TARGET


def _move(ctx: Ctx, command: Move) -> str | None:
    enemies = ctx.world.enemies
    rows, found = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    kicks = np.array(command.pushes, np.complex128)[found] * SPEED_PER_TILE
    if command.willing:
        enemies.velocity[rows] += kicks
        return None
    give = (1 - enemies.steadfast[rows]) / enemies.mass[rows]
    enemies.velocity[rows] += kicks * give
    rows = rows[give > 0]
    enemies.thrown_until[rows] = ctx.tick + _THROWN
    enemies.thrown_by[rows] = command.source
    enemies.thrown_cause[rows] = ctx.ticket.id
    return None if len(rows) else _IMMOVABLE


def _steer(ctx: Ctx, command: Steer) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    rows = rows[enemies.steadfast[rows] < 1]
    lengths = ticks(command.seconds) * (1 - enemies.steadfast[rows])
    enemies.steered_until[rows] = ctx.tick + lengths.astype(np.int64)
    enemies.steered_back[rows] = command.toward is None
    enemies.steered_to[rows] = command.toward or 0
    return None if len(rows) else _IMMOVABLE
