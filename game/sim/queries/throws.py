"""Where a push would take a slime, for the aiming preview and for bots.

Each path is that of a lone body on the board as it stands. Other slimes and devices are left out,
and a path ends at the first wall.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

import numpy as np

from game.content.definitions.fields import EffectSettings
from game.content.definitions.levels import Cell
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.navigation.flow_field import CRYSTAL, OPEN, PIT, WALL
from game.sim.orders import cast_heading
from game.sim.physics.throws import (
    LANDING_SPEED,
    LONGEST_THROW,
    SLAM_SPEED,
    TOP_WIND,
    in_wind,
    sliding_grip,
    throw_velocities,
)
from game.sim.state.tower_stats import TowerStats
from game.sim.sums import stat_sum
from game.sim.units import (
    NEVER,
    SPEED_PER_TILE,
    TICKS_PER_SECOND,
    TOP_SPEED,
    Flags,
    Floats,
    Points,
    Rows,
    cell_at,
    centre,
    directions,
    lengths,
)
from game.sim.world import World

T = TypeVar("T")
Ending = Literal["stop", "slam", "spikes", "fall", "leak"]
_RADIUS, _PACE = 0.25, 1.5
"""A path is worked out for a drip's body, unless it is that of a slime on the board."""
_SAMPLES: Points = np.asarray((np.arange(-16, 17)[:, None] * 1j + np.arange(-16, 17)).ravel() / 2)


class ThrowPath(NamedTuple):
    """The way that one slime would go, and what would become of it."""

    points: tuple[complex, ...]
    """Its place at each tick, from where it starts."""
    ending: Ending
    speed_lost: float = 0
    """For a slam or spikes, in tiles a second."""


class _Bodies(NamedTuple):
    """What decides a path besides the push, for all the bodies alike or for each."""

    radius: Floats | float = _RADIUS
    slide: Floats | float = 1
    braced: Flags | bool = False
    too_big_to_fall: Flags | bool = False
    wind_give: Floats | float = 1


def throw_paths(world: World, starts: Points, slides: Points, tick: int | None) -> list[ThrowPath]:
    """The paths of walkers that are pushed these many tiles, their mass already counted.

    Hazards and gusts are as they are from `tick` on or, with None, all empty and calm.
    """
    return _paths(world, starts, slides, tick, _Bodies())


def _paths(
    world: World, starts: Points, slides: Points, tick: int | None, bodies: _Bodies
) -> list[ThrowPath]:
    rules, flow = world.content.rules.throwing, world.board.flow
    slides = slides * np.where(bodies.braced, 1 - rules.braced, 1) if rules else slides
    strong = lengths(slides) >= (rules.from_push if rules else np.inf)
    thrown = strong & np.logical_not(bodies.braced)
    velocity = slides * SPEED_PER_TILE
    if rules:
        velocity = np.where(thrown, throw_velocities(rules, slides), velocity)
    velocity *= TOP_SPEED / np.maximum(lengths(velocity), TOP_SPEED)
    flight = _Flight(world, starts, tick, bodies)
    while flight.step(velocity, hurts=thrown):
        grip, belt = flow.grip[flight.spots], flight.belts()
        velocity -= belt
        if rules:
            thrown &= lengths(velocity) >= LANDING_SPEED
            grip = np.where(thrown, sliding_grip(rules, grip, bodies.slide), grip)
        velocity *= 1 - grip
        if flow.forces:
            velocity += (flow.forces.roll[flight.spots] + flight.gusts()) * thrown * grip
        flight.moving &= lengths(velocity) > 0.3
        velocity += belt
    return flight.paths()


def ability_paths(
    world: World, ability: str, at: complex, heading: complex, tick: int | None
) -> list[ThrowPath]:
    """Where an ability would push each of the walkers that are in its radius now."""
    enemies, definition = world.enemies, world.content.abilities[ability]
    near = lengths(enemies.position - at) - enemies.radius <= definition.radius
    rows = (near & enemies.alive & ~enemies.flying).nonzero()[0]
    if not (push := _first(definition.effects, KnockbackEffect)):
        return []
    force = stat_sum(push.force, "push", world.general_modifiers).total * enemies.give(rows)
    bodies = _Bodies(
        radius=enemies.radius[rows] * enemies.girth[rows],
        slide=enemies.slide[rows],
        braced=enemies.braced_until[rows] > (NEVER if tick is None else tick),
        too_big_to_fall=enemies.bosses(rows) & bool(world.content.rules.throwing),
        wind_give=enemies.wind_give(rows),
    )
    starts = enemies.position[rows]
    ways = push.ways(starts - at, cast_heading(world, ability, at, heading))
    return _paths(world, starts, ways * force, tick, bodies)


def device_zone(world: World, stats: TowerStats, cell: Cell, facing: complex) -> Points:
    """Points of open ground, half a tile apart, at which a device would catch a walker."""
    weapon, reach, at = stats.rank.weapon, stats.range.total, centre(cell)
    if isinstance(weapon, LaneWeapon):
        local = _SAMPLES + 0.25
        inside = (local.real > 0.5) & (local.real < reach) & (abs(local.imag) < weapon.width / 2)
        points = at + local[inside] * facing
    elif isinstance(weapon, DamWeapon):
        local = _SAMPLES[(_SAMPLES.real < 0) & (lengths(_SAMPLES) <= min(reach, 1.6))]
        points = at + local * world.board.downstream(cell)
    else:
        ring = np.exp(1j * np.pi / 4 * np.arange(-1, 2)) * min(reach + _RADIUS, 1)
        points = at - ring * world.board.downstream(cell)
    return points[[world.board.is_open(point) for point in points.tolist()]]


def device_paths(
    world: World, stats: TowerStats, cell: Cell, facing: complex, tick: int | None, mass: float = 1
) -> list[ThrowPath]:
    """Where a device would send a walker of this mass, from each point of its zone.

    `stats` is what `world.stats_for` gives for its kind and rank.
    """
    starts, at = device_zone(world, stats, cell, facing), centre(cell)
    if push := _first(stats.rank.effects, KnockbackEffect):
        force = stat_sum(push.force, "push", stats.modifiers).total / mass
        return throw_paths(world, starts, push.ways(starts - at, facing) * force, tick)
    blow, weapon = _first(stats.rank.effects, BlowEffect), stats.rank.weapon
    if not blow or not isinstance(weapon, LaneWeapon):
        return []
    wind = facing * min(stat_sum(blow.speed, "push", stats.modifiers).total / mass, TOP_WIND)
    flight, flow = _Flight(world, starts, tick, _Bodies()), world.board.flow
    winds, none = np.full(len(starts), wind), np.zeros(len(starts), bool)

    def velocity() -> Points:
        walks = in_wind(flow.heading[flight.spots] * _PACE, winds, none)
        return flow.forces.on_belts(flight.spots, walks) if flow.forces else walks

    while flight.step(velocity(), hurts=none):
        local = (flight.places[-1] - at) / facing
        ahead = (local.real >= 0) & (local.real <= stats.range.total)
        flight.moving &= ahead & (abs(local.imag) <= weapon.width / 2)
    return flight.paths()


def _first(effects: Sequence[EffectSettings], kind: type[T]) -> T | None:
    return next((effect for effect in effects if isinstance(effect, kind)), None)


class _Flight:
    """Several lone bodies, moved a tick at a time until each meets something or stops."""

    def __init__(self, world: World, starts: Points, tick: int | None, bodies: _Bodies) -> None:
        self._world, self._tick, self._bodies = world, tick, bodies
        self.places = [starts]
        self.moving = np.ones(len(starts), bool)
        self.spots = self._spots(starts)
        self._steps = np.zeros(len(starts), int)
        self._endings: dict[int, tuple[Ending, float]] = {}

    def step(self, velocity: Points, hurts: Flags) -> bool:
        """Moves those that are still moving, and says whether there were any."""
        if not self.moving.any() or len(self.places) > LONGEST_THROW:
            return False
        before, underfoot = self.places[-1], self._world.board.flow.underfoot
        after = before + velocity * self.moving / TICKS_PER_SECOND
        fronts = after + directions(velocity) * self._bodies.radius
        self.spots = self._spots(after)
        at_wall = underfoot.take(self._spots(fronts), mode="clip") == WALL
        ground = np.where(at_wall, WALL, underfoot.take(self.spots, mode="clip"))
        ground[(ground == PIT) & self._bodies.too_big_to_fall] = WALL
        self._steps += self.moving
        for n in (self.moving & (ground != OPEN)).nonzero()[0].tolist():
            met = complex(fronts[n] if at_wall[n] else after[n])
            speed = complex(velocity[n]) * bool(hurts[n])
            self._endings[n] = self._ending(ground[n], complex(before[n]), met, speed)
            self.moving[n] = False
        self.places.append(after)
        return True

    def belts(self) -> Points | complex:
        """The velocity of the ground under each."""
        forces = self._world.board.flow.forces
        return forces.belt[self.spots] if forces else 0j

    def gusts(self) -> Points | complex:
        """The velocity at which the gusts carry each, as they will blow by this step."""
        forces = self._world.board.flow.forces
        if not forces or self._tick is None:
            return 0j
        return forces.winds(self.spots, self._bodies.wind_give, self._tick + len(self.places) - 1)

    def paths(self) -> list[ThrowPath]:
        lines = np.array(self.places).T.tolist()
        return [
            ThrowPath(tuple(line[: steps + 1]), *self._endings.get(n, ("stop", 0)))
            for n, (line, steps) in enumerate(zip(lines, self._steps.tolist(), strict=True))
        ]

    def _spots(self, places: Points) -> Rows:
        flow = self._world.board.flow
        return flow.spots(places, np.zeros(len(places), bool)).clip(0, len(flow.grip) - 1)

    def _ending(
        self, ground: int, start: complex, met: complex, velocity: complex
    ) -> tuple[Ending, float]:
        hazards, cell, tick = self._world.hazards, cell_at(met), self._tick or NEVER
        if ground == CRYSTAL:
            return "leak", 0
        if ground == PIT and hazards.working(cell, "pit", tick):
            return "fall", 0
        # It loses the part of its speed that runs into the wall, and a glancing blow is soft.
        upright = not self._world.board.is_open(complex(met.real, start.imag))
        square = velocity.real if upright else velocity.imag
        lost = square**2 / abs(velocity) if velocity else 0
        if lost < SLAM_SPEED:
            return "stop", 0
        return "spikes" if hazards.working(cell, "spikes", tick) else "slam", lost
