"""The crowd's walk: follow the flow, collide, and keep out of walls."""

import numpy as np

from game.sim.commands import Damage, Despawn, WearHazard
from game.sim.navigation.board import Wall
from game.sim.navigation.flow_field import CRYSTAL, OPEN, PIT, FlowField
from game.sim.navigation.ground_forces import GroundForces
from game.sim.physics.throws import in_wind, sliding_grip
from game.sim.state.enemies import Enemies
from game.sim.state.hazard_wear import bulk
from game.sim.units import (
    TOP_SPEED,
    Flags,
    Floats,
    Points,
    Rows,
    cell_at,
    direction,
    directions,
    lengths,
)
from game.sim.world import Ctx

GREAT_HORDE = 3000
"""From this many bodies on, a step takes longer than drawing does, so it sets off as soon as the
last has landed and runs beside the tick too. What that tick does to a body acts one step later."""


def steer_enemies(ctx: Ctx) -> None:
    """Ends a tick: every body leans the way it wants to go, and the physics step sets off."""
    if ctx.world.enemies and not ctx.world.physics.launched:
        # The step belongs to the next tick, by when this tick's last doses will have expired.
        _launch(ctx, ctx.world.status_effects.pace_after(ctx.tick))


def _launch(ctx: Ctx, pace: Floats) -> None:
    enemies, flow = ctx.world.enemies, ctx.world.board.flow
    _cap_speeds(enemies)
    wanted = _headings(enemies, flow, ctx.tick) * (enemies.speed * pace)
    grip = flow.grip[enemies.spot]
    if flow.forces:
        carried = _ride_the_ground(enemies, flow.forces, wanted, ctx.tick)
    elif len(blown := (enemies.wind_until > ctx.tick).nonzero()[0]):
        wanted[blown] = in_wind(wanted[blown], enemies.wind[blown], enemies.flying[blown])
    if (rules := ctx.world.content.rules.throwing) and len(thrown := enemies.thrown.nonzero()[0]):
        wanted[thrown] = carried[thrown] if flow.forces else 0
        grip[thrown] = sliding_grip(rules, grip[thrown], enemies.slide[thrown])
    ctx.world.physics.launch((wanted - enemies.velocity) * grip)


def _ride_the_ground(enemies: Enemies, forces: GroundForces, wanted: Points, tick: int) -> Points:
    """Adds all winds and belts to `wanted`, and gives the velocity that each tends to if thrown.

    A restless body takes no notice of them, so that no belt can hold a wave for ever.
    """
    rows = (enemies.alive & ~enemies.restless).nonzero()[0]
    spots = enemies.spot[rows]
    gusts = forces.winds(spots, enemies.wind_give(rows), tick) if forces.gusts else 0j
    winds = gusts + enemies.wind[rows] * (enemies.wind_until[rows] > tick)
    wanted[rows] = forces.on_belts(spots, in_wind(wanted[rows], winds, enemies.flying[rows]))
    carried = np.zeros_like(wanted)
    carried[rows] = gusts + forces.belt[spots] + forces.roll[spots]
    return carried


def move_enemies(ctx: Ctx) -> None:
    """Takes in the physics step, and deals with the bodies that it has moved off open ground."""
    world, enemies, flow = ctx.world, ctx.world.enemies, ctx.world.board.flow
    if not world.physics.launched:
        if not enemies:
            return
        # A keyframe has thrown the last step away, or the board was empty.
        _launch(ctx, enemies.pace)
    enemies.previous[:] = enemies.position
    world.physics.land()
    for barrier in world.barriers:
        _hold_back(enemies, barrier)

    spots = flow.spots(enemies.position, enemies.flying)
    underfoot = flow.underfoot.take(spots, mode="clip")
    strays = underfoot.nonzero()[0]
    if len(strays := strays[enemies.id[strays] > 0]):
        _leak(ctx, strays[underfoot[strays] == CRYSTAL])
        if len(strays := strays[underfoot[strays] != CRYSTAL]):
            falling = (underfoot[strays] == PIT) & _off_balance(enemies, strays, ctx.tick)
            falling[falling] = [_fall(ctx, row) for row in strays[falling].tolist()]
            _put_back(enemies, flow, strays[~falling], spots)
    np.copyto(enemies.spot, spots, where=enemies.id > 0)
    if len(enemies) >= GREAT_HORDE:
        _launch(ctx, enemies.pace)


def _cap_speeds(enemies: Enemies) -> None:
    speeds = lengths(enemies.velocity)
    if len(fast := (speeds > TOP_SPEED).nonzero()[0]):
        enemies.velocity[fast] *= TOP_SPEED / speeds[fast]


def _headings(enemies: Enemies, flow: FlowField, tick: int) -> Points:
    headings = flow.heading[enemies.spot]
    if len(steered := (enemies.steered_until > tick).nonzero()[0]):
        toward = directions(enemies.steered_to[steered] - enemies.position[steered])
        headings[steered] = np.where(enemies.steered_back[steered], -headings[steered], toward)
    return headings


def _hold_back(enemies: Enemies, barrier: Wall) -> None:
    """Returns the walkers that a throw or a crowd has forced past the middle of a barrier.

    The physics would push them out on its far side.
    """
    start, end = barrier
    along = direction(end - start)
    before, after = (enemies.previous - start) / along, (enemies.position - start) / along
    if not len(rows := (before.imag * after.imag < 0).nonzero()[0]):
        return
    between_ends = (before.real[rows] >= 0) & (before.real[rows] <= abs(end - start))
    rows = rows[between_ends & ~enemies.flying[rows] & ~enemies.restless[rows]]
    enemies.position[rows] = enemies.previous[rows]
    stopped = (enemies.velocity[rows] / along).imag * along * 1j
    enemies.velocity[rows] -= stopped
    enemies.jolt[rows] -= stopped


def _off_balance(enemies: Enemies, rows: Rows, tick: int) -> Flags:
    """Which bodies would fall into a pit: the pushed ones. A jostled one clings to the edge."""
    return (enemies.thrown_until[rows] > tick) & (enemies.steadfast[rows] < 1)


def _leak(ctx: Ctx, rows: Rows) -> None:
    enemies = ctx.world.enemies
    for row in rows[enemies.alive[rows]].tolist():
        ctx.cause = enemies.cause.item(row)
        ctx.queue(Despawn((enemies.id.item(row),), "leaked"))


def _fall(ctx: Ctx, row: int) -> bool:
    """Drops a body into the pit that it is over, unless there is no room for it there."""
    world, enemies = ctx.world, ctx.world.enemies
    ctx.cause = enemies.thrown_cause.item(row)
    if world.content.rules.throwing:
        cell = cell_at(enemies.position.item(row))
        if enemies.bosses(np.array([row]))[0] or not world.hazards.working(cell, "pit", ctx.tick):
            return False
        ctx.queue(WearHazard(cell, bulk(enemies.radius.item(row))))
    pusher = enemies.thrown_by.item(row)
    ctx.queue(Damage((enemies.id.item(row),), (), pusher, "fall", lethal=True))
    return True


def _put_back(enemies: Enemies, flow: FlowField, rows: Rows, spots: Rows) -> None:
    """Takes bodies out of walls, where pressure or knockback would leave them for ever.

    Each keeps the part of its step that runs along the edge, or a pit's corner would trap it.
    """
    if not len(rows):
        return
    place, flying = enemies.previous[rows], enemies.flying[rows]
    step = enemies.position[rows] - place
    for axis in (1, 1j):
        slid = place + (step / axis).real * axis
        free = flow.underfoot.take(flow.spots(slid, flying), mode="clip") == OPEN
        place = np.where(free, slid, place)
        stopped = ~free * (enemies.velocity[rows] / axis).real * axis
        enemies.velocity[rows] -= stopped
        enemies.jolt[rows] -= stopped
    enemies.position[rows] = place
    spots[rows] = flow.spots(place, flying)
