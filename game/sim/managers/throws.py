"""Throwing enemies, and what follows: slams, throws that pass on, and landings."""

from typing import Literal

import numpy as np

from game.content.definitions.levels import Cell
from game.content.definitions.throwing import Throwing
from game.engine import Manager
from game.sim.commands import CrackWall, Damage, Land, PassThrow, Slam, WearHazard
from game.sim.events import EnemiesPushed, EnemiesSlammed
from game.sim.managers.damage import NO_TARGET
from game.sim.physics.throws import FULL_SLAM, LONGEST_THROW, SLAM_SPEED, harm_factors
from game.sim.state.hazard_wear import bulk
from game.sim.sums import side_damage
from game.sim.units import Floats, Points, Rows, cell_at, directions, dot, ticks
from game.sim.world import Ctx, MatchEngine

_NOT_THROWN = "target is not being thrown"
_STAGGER = ticks(0.3)
"""For this long after landing, a slime still falls into a pit that it slides over."""
_FEELER = 0.2
"""How far past its own edge a slime is felt for what it has hit."""


class ThrowManager(Manager):
    """Applies all that happens to a slime between the push that throws it and its landing."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Slam, _slam)
        self.handle(engine, PassThrow, _pass_on)
        self.handle(engine, Land, _land)


def start_throw(ctx: Ctx, rows: Rows) -> None:
    """Marks bodies as thrown. Pushing one that is already thrown does not make its time longer."""
    enemies = ctx.world.enemies
    fresh = rows[~enemies.thrown[rows]]
    enemies.thrown[fresh], enemies.thrown_at[fresh] = True, ctx.tick
    enemies.thrown_until[fresh] = ctx.tick + LONGEST_THROW
    ctx.emit(EnemiesPushed(enemies.ids(rows), "throw", enemies.thrown_by.item(rows[0])))


def _slam(ctx: Ctx, command: Slam) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    if not (rules := ctx.world.content.rules.throwing) or not enemies.thrown[rows].any():
        return _NOT_THROWN if len(rows) else NO_TARGET
    jolts = enemies.jolt[rows]
    speed_lost = -dot(jolts, directions(enemies.velocity[rows] - jolts))
    enemies.velocity[rows] += jolts * enemies.bounce_of[enemies.kind[rows]]
    ctx.ticket.result = {"speed_lost": float(speed_lost.max())}
    if (hard := speed_lost >= SLAM_SPEED).any():
        _hurt(ctx, rules, rows[hard], speed_lost[hard], -jolts[hard])
    return None


def _hurt(ctx: Ctx, rules: Throwing, rows: Rows, speed_lost: Floats, blows: Points) -> None:
    world, enemies = ctx.world, ctx.world.enemies
    weights = harm_factors(rules.slam, enemies.max_hp[rows]) * enemies.thrown_power[rows]
    weights *= speed_lost / FULL_SLAM
    into = directions(blows)
    points = enemies.position[rows] + into * enemies.radius[rows]
    against = []
    for n, cell in enumerate(map(cell_at, (points + into * _FEELER).tolist())):
        against.append(_surface(ctx, cell, enemies.flying.item(rows[n])))
        if against[-1] == "spikes":
            weights[n] *= rules.spike_factor
            ctx.queue(WearHazard(cell, bulk(enemies.radius.item(rows[n]))))
        elif against[-1] == "wall" and cell in world.board.breakable:
            ctx.queue(CrackWall(cell))
    enemies.slam_push[rows] = enemies.push[rows]
    pushers = enemies.thrown_by[rows]
    for source in sorted(set(pushers.tolist())):
        damage = side_damage({rules.damage: rules.slam.hp}, 1, world.modifiers_of(source))
        own = pushers == source
        factors = tuple(weights[own].tolist())
        ctx.queue(Damage(enemies.ids(rows[own]), damage, source, "slam", factors))
    facts = tuple(points.tolist()), tuple(blows.tolist()), tuple(against)
    ctx.emit(EnemiesSlammed(enemies.ids(rows), *facts))


def _surface(ctx: Ctx, cell: Cell, flying: bool) -> Literal["wall", "spikes", "body"]:
    if flying or cell in ctx.world.board.open_cells:
        return "body"
    return "spikes" if ctx.world.hazards.working(cell, "spikes", ctx.tick) else "wall"


def _pass_on(ctx: Ctx, command: PassThrow) -> str | None:
    enemies, rules = ctx.world.enemies, ctx.world.content.rules.throwing
    rows, found = enemies.living(command.targets)
    # A striker may have died of this very hit. Its row stays until its corpse is removed.
    strikers = np.array([enemies.row_of.get(each, -1) for each in command.strikers], np.intp)[found]
    rows, strikers = rows[strikers >= 0], strikers[strikers >= 0]
    if not rules or not len(rows):
        return NO_TARGET
    enemies.velocity[rows] += enemies.jolt[rows] * enemies.bounce_of[enemies.kind[strikers]]
    enemies.thrown_by[rows], enemies.push[rows] = (
        enemies.thrown_by[strikers],
        enemies.push[strikers],
    )
    enemies.thrown_power[rows] = enemies.thrown_power[strikers] * rules.passed_on
    enemies.thrown_cause[rows] = ctx.ticket.id
    start_throw(ctx, rows)
    return None


def _land(ctx: Ctx, command: Land) -> str | None:
    enemies, rules = ctx.world.enemies, ctx.world.content.rules.throwing
    rows, _ = enemies.living(command.targets)
    enemies.thrown[rows], enemies.thrown_until[rows] = False, ctx.tick + _STAGGER
    enemies.braced_until[rows] = ctx.tick + ticks(rules.brace if rules else 0)
    return None if len(rows) else NO_TARGET
