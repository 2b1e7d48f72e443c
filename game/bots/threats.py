"""The next few waves, as the wave preview shows them: who comes, how thickly, and by which lane."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bots.lane_map import Lane, LaneMap
from game.bots.temperament import temperament_of
from game.content.definitions.plans import Stream, WavePlan
from game.sim.breeds import enemy_stats
from game.sim.forecast import family_totals, group_shields, roll_call
from game.sim.state.hazard_wear import bulk
from game.sim.units import Floats
from game.sim.world import World

_URGENCY = (0.6, 1, 0.5, 0.25)
"""The weight of the wave under way, and of each one after it."""
_PACK_LENGTH = 4
"""The tiles of road over which a burst spreads."""
_EARLINESS = 0.15
"""How much more a hit is worth by the gate, and less by the crystal, where a miss is final."""
_SLIP_THROUGH = 0.03
"""The share of a crowd that gets past any number of devices."""
_COMPOUNDING = 1.2
"""Shares of a slime's HP add up, so they leave a little less than chances that multiply would."""
_MOST_GROUPS = 8
"""The number of groups that count in one wave, the heaviest first."""


class EnemyGroup(NamedTuple):
    """The slimes of one breed, from one gate, in one wave."""

    enemy: str
    gate: str | None
    flying: bool
    hp: float
    """The HP of them all, with their children."""
    body_hp: float
    speed: float
    pushability: float
    """The distance in tiles that a push of force 1 moves one."""
    sail: float
    """The share of a wind's speed at which one is carried."""
    bulk: float
    """How many drips' room they would all take in a pit."""
    seconds: float
    """How long they keep coming."""
    density: float
    """The number of bodies on each tile of road."""


class ThreatForecast:
    """The coming waves as arrays with an entry for each threat: a group on one of its lanes."""

    def __init__(self, world: World, lane_map: LaneMap) -> None:
        threats: list[tuple[EnemyGroup, int, Lane]] = []
        mapped = [lane.ground for lane in lane_map.lanes]
        for ahead, number in _waves_in_view(world):
            ground = world.board.changed_in(number)
            lanes = [
                each for each in lane_map.lanes if each.ground == ground or ground not in mapped
            ]
            for group in _groups(world, world.plan(number)):
                ways = [
                    lane
                    for lane in lanes
                    if lane.flying == group.flying and group.gate in (None, lane.gate)
                ]
                threats += [
                    (
                        group._replace(hp=group.hp / len(ways), bulk=group.bulk / len(ways)),
                        ahead,
                        lane,
                    )
                    for lane in ways
                ]
        groups = [group for group, _, _ in threats]
        self.kinds = [world.content.enemies[group.enemy] for group in groups]
        self.flying = np.array([group.flying for group in groups], bool)
        self.hp = np.array([group.hp for group in groups])
        self.body_hp = np.array([group.body_hp for group in groups])
        self.speed = np.array([group.speed for group in groups])
        self.pushability = np.array([group.pushability for group in groups])
        self.seconds = np.array([group.seconds for group in groups])
        self.density = np.array([group.density for group in groups])
        self.sail = np.array([group.sail for group in groups])
        self.boss = np.array([kind.boss for kind in self.kinds], bool)
        self._tempers = tempers = [temperament_of(world.content, kind) for kind in self.kinds]
        self.loose = np.array([temper.loose for temper in tempers])
        self.seen = np.array([temper.seen for temper in tempers])
        weaken = np.array([temper.weaken for temper in tempers])
        self.taken = {
            damage: np.maximum(
                0, [1.0 - kind.resist.get(damage, 0) for kind in self.kinds] + weaken
            )
            for damage in world.content.damage
        }
        self.armour = np.array([kind.armour for kind in self.kinds])
        self.susceptible = {
            status: np.array([status not in kind.immune for kind in self.kinds], bool)
            for status in world.content.statuses
        }
        self.dwell = np.zeros((len(lane_map.waypoints), len(groups)))
        """By waypoint and threat: the seconds that a body spends there."""
        for threat, (_, _, lane) in enumerate(threats):
            waypoints = lane.waypoints.stop - lane.waypoints.start
            worth = np.linspace(1 + _EARLINESS, 1 - _EARLINESS, waypoints)
            self.dwell[lane.waypoints, threat] = worth / self.speed[threat]
        self._by_wave = np.eye(len(_URGENCY))[[ahead for _, ahead, _ in threats]]
        # Without a floor, a threat that nothing hurts would blot out every other.
        self._floor = 0.15 * self._by_wave @ (self.hp @ self._by_wave)
        self.wave_bulk = self._by_wave @ ([group.bulk for group in groups] @ self._by_wave) + 1e-9
        """The bulk of the whole wave that each threat is a part of."""

    def loosened_by(self, ended: Collection[str]) -> Floats:
        """1 for each threat that can be pushed once these statuses have ended, and else 0."""
        return np.array([temper.held_by in ended for temper in self._tempers], np.float64)

    def opened_by(self, how: str) -> Floats:
        """1 for each threat that this kind of push lays open or brings into view, and else 0."""
        return np.array([temper.opened_by == how for temper in self._tempers], np.float64)

    def danger(self, damage: Floats, shares: Floats | float = 0) -> Floats:
        """How hard the waves press towers that deal this damage, and devices that take shares."""
        left = self.hp * (_SLIP_THROUGH + np.exp(-_COMPOUNDING * shares))
        load = (left / (np.maximum(damage, 0) + self._floor)) @ self._by_wave
        return np.asarray(load**2 @ np.array(_URGENCY))


def grounds_in_view(world: World) -> tuple[frozenset[str], ...]:
    """The states that the ground will be in during the waves that a forecast covers."""
    states = {world.board.changed_in(number) for _, number in _waves_in_view(world)}
    return tuple(sorted(states, key=sorted))


def _waves_in_view(world: World) -> list[tuple[int, int]]:
    """The place in `_URGENCY`, and the number, of each wave that a forecast covers."""
    numbers = enumerate(range(world.waves.upcoming - 1, world.waves.upcoming - 1 + len(_URGENCY)))
    return [(ahead, n) for ahead, n in numbers if n >= world.setup.wave and world.has_wave(n)]


def _groups(world: World, plan: WavePlan) -> list[EnemyGroup]:
    merged: dict[tuple[str, str | None], EnemyGroup] = {}
    for group in (each for stream in plan.streams for each in _stream_groups(world, plan, stream)):
        same = merged.get((group.enemy, group.gate))
        both = same and group._replace(hp=group.hp + same.hp, bulk=group.bulk + same.bulk)
        merged[group.enemy, group.gate] = both or group
    heaviest = sorted(merged.values(), key=lambda group: -group.hp)[:_MOST_GROUPS]
    densities: defaultdict[tuple[bool, str | None], float] = defaultdict(float)
    for group in heaviest:
        densities[group.flying, group.gate] += group.density

    def in_company(group: EnemyGroup) -> EnemyGroup:
        """Groups on one road are only partly side by side, and a boss outlives its escort."""
        shared = (group.density + densities[group.flying, group.gate]) / 2
        return group._replace(density=0 if world.content.enemies[group.enemy].boss else shared)

    return [in_company(group) for group in heaviest if group.hp > 0]


def _stream_groups(world: World, plan: WavePlan, stream: Stream) -> Iterator[EnemyGroup]:
    content, difficulty = world.content, world.setup.difficulty
    seconds = (stream.total - 1) // stream.burst * stream.interval
    gates = len(stream.own_gates or world.level.gates)
    alone = plan._replace(streams=(stream,))
    shields, ways = group_shields(content, difficulty, alone), stream.own_gates or (None,)
    for (breed, count), gate in product(roll_call(alone).items(), ways):
        kind, body = content.enemies[breed.enemy], enemy_stats(content, difficulty, breed)
        family = family_totals(content, difficulty, breed)
        regrown = 1 + temperament_of(content, kind).regrowth
        strung_out = stream.total / (seconds * body.speed + _PACK_LENGTH)
        crowding = max(strung_out, stream.burst / _PACK_LENGTH) / gates**0.5
        yield EnemyGroup(
            enemy=breed.enemy,
            gate=gate,
            flying=kind.flying,
            hp=(family.hp * count + shields.get(breed, 0)) * regrown / len(ways),
            body_hp=body.hp,
            speed=body.speed,
            pushability=(1 - kind.steadfast) / body.mass * (not kind.wind_only),
            sail=(1 - kind.steadfast) / body.mass * kind.sail * (1 + kind.flying),
            bulk=bulk(body.radius) * count * (not kind.flying) / len(ways),
            seconds=seconds,
            density=crowding * count / stream.total * family.bodies**0.5,
        )
