"""Pushing, blowing, steering and squeezing enemies."""

from typing import Literal

import numpy as np

from game.engine import Manager
from game.sim.commands import Blow, Move, Squeeze, Steer, Topple
from game.sim.events import EnemiesPushed
from game.sim.managers.damage import NO_TARGET
from game.sim.managers.throws import start_throw
from game.sim.physics.throws import TOP_WIND, far_enough, throw_velocities
from game.sim.state.enemies import THINNEST
from game.sim.units import PLAYER, SPEED_PER_TILE, Flags, Points, Rows, direction, lengths, ticks
from game.sim.world import Ctx, MatchEngine

_OFF_BALANCE = ticks(0.6)
_IMMOVABLE = "target is too steadfast"


class MotionManager(Manager):
    """Changes how enemies move, apart from their own walk."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Squeeze, _squeeze)
        self.handle(engine, Move, _move)
        self.handle(engine, Blow, _blow)
        self.handle(engine, Topple, _topple)
        self.handle(engine, Steer, _steer)


def _squeeze(ctx: Ctx, command: Squeeze) -> str | None:
    rows, found = ctx.world.enemies.living(command.targets)
    ctx.world.enemies.girth[rows] = np.clip(command.girths, THINNEST, 1)[found]
    for row in rows.tolist():
        ctx.world.physics.resize(row)
    return None if len(rows) else NO_TARGET


def _move(ctx: Ctx, command: Move) -> str | None:
    enemies, rules = ctx.world.enemies, ctx.world.content.rules.throwing
    rows, found = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    pushes = np.array(command.pushes, np.complex128)[found]
    if command.willing:
        enemies.velocity[rows] += pushes * SPEED_PER_TILE
        return None
    give = enemies.give(rows)
    rows, slides = rows[give > 0], (pushes * give)[give > 0]
    if not len(rows):
        return _IMMOVABLE
    ctx.world.last_push += 1
    if rules:
        braced = enemies.braced_until[rows] > ctx.tick
        slides[braced] *= 1 - rules.braced
        if (strong := far_enough(rules, slides) & ~braced).any():
            _throw(ctx, rows[strong], throw_velocities(rules, slides[strong]), command)
            rows, slides, braced = rows[~strong], slides[~strong], braced[~strong]
        if ctx.journal is not None:
            _note_unthrown(ctx, rows, slides, braced)
    enemies.velocity[rows] += slides * SPEED_PER_TILE
    _unbalance(ctx, rows, command.source, "push")
    return None


def _note_unthrown(ctx: Ctx, rows: Rows, slides: Points, braced: Flags) -> None:
    """Gives the journal those whom a push moved but did not throw, with what decided it."""
    if len(rows):
        ids = ctx.world.enemies.ids
        slid = tuple(lengths(slides).tolist())
        notes = {"unthrown": ids(rows), "slid": slid, "braced": ids(rows[braced])}
        ctx.ticket.result = (ctx.ticket.result or {}) | notes


def _throw(ctx: Ctx, rows: Rows, velocities: Points, command: Move) -> None:
    enemies = ctx.world.enemies
    # A walker's own pace is lost, so that it lands where the aiming preview says.
    enemies.velocity[rows] = enemies.velocity[rows] * enemies.thrown[rows] + velocities
    enemies.thrown_power[rows] = command.power
    _credit(ctx, rows, command.source)
    start_throw(ctx, rows)
    ctx.ticket.result = {"thrown": len(rows)}


def _blow(ctx: Ctx, command: Blow) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    speeds = np.minimum(enemies.wind_give(rows) * abs(command.wind), TOP_WIND)
    rows, speeds = rows[speeds > 0], speeds[speeds > 0]
    if not len(rows):
        return _IMMOVABLE
    enemies.wind[rows] = direction(command.wind) * speeds
    enemies.wind_until[rows] = ctx.tick + ticks(command.seconds)
    ctx.world.last_push += 1
    _unbalance(ctx, rows, command.source, "wind")
    return None


def _topple(ctx: Ctx, command: Topple) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    ctx.world.last_push += 1
    _unbalance(ctx, rows[enemies.thrown_until[rows] <= ctx.tick], PLAYER, "wind")
    return None


def _unbalance(ctx: Ctx, rows: Rows, source: int, how: Literal["push", "wind"]) -> None:
    """Notes a push that is short of a throw. It takes no credit from a throw that is under way."""
    enemies = ctx.world.enemies
    afoot = rows[~enemies.thrown[rows]]
    enemies.thrown_until[afoot] = ctx.tick + _OFF_BALANCE
    _credit(ctx, afoot, source)
    if listening := tuple(filter(enemies.behaviors.__contains__, enemies.ids(rows))):
        ctx.emit(EnemiesPushed(listening, how, source))


def _credit(ctx: Ctx, rows: Rows, source: int) -> None:
    enemies = ctx.world.enemies
    enemies.thrown_by[rows], enemies.thrown_cause[rows] = source, ctx.ticket.id
    enemies.push[rows] = ctx.world.last_push


def _steer(ctx: Ctx, command: Steer) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    rows = rows[enemies.steadfast[rows] < 1]
    durations = ticks(command.seconds) * (1 - enemies.steadfast[rows])
    enemies.steered_until[rows] = ctx.tick + durations.astype(np.int64)
    enemies.steered_back[rows] = command.toward is None
    enemies.steered_to[rows] = command.toward or 0
    return None if len(rows) else _IMMOVABLE
