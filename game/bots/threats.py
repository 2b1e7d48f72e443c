"""The next few waves, as the wave preview shows them: who comes, how thickly, and by which lane."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.survey import Lane, Survey
from game.content.definitions.plans import Stream, WavePlan
from game.sim.breeds import enemy_stats
from game.sim.forecast import family_totals, roll_call
from game.sim.units import Floats
from game.sim.world import World

_URGENCY = (0.6, 1, 0.5, 0.25)
"""Of the wave under way, and of each one after it."""
_PACK_LENGTH = 4
"""The tiles of road over which a burst spreads."""
_EARLINESS = 0.15
"""How much more a hit is worth by the gate, and less by the crystal, where a miss is final."""
_MOST_FOES = 8
"""Of one wave, the heaviest first."""


class Foe(NamedTuple):
    """The slimes of one breed, from one gate, in one wave."""

    enemy: str
    gate: str | None
    flying: bool
    hp: float
    """Of them all, with their children."""
    body_hp: float
    speed: float
    give: float
    """Tiles that a push of force 1 moves one."""
    seconds: float
    """How long they keep coming."""
    density: float
    """Bodies for each tile of road."""


class ThreatForecast:
    """Columns with one row for each threat: a foe on one of its lanes."""

    def __init__(self, world: World, survey: Survey) -> None:
        numbers = range(world.waves.upcoming - 1, world.waves.upcoming - 1 + len(_URGENCY))
        threats: list[tuple[Foe, int, Lane]] = []
        for ahead, number in enumerate(numbers):
            if number < world.setup.wave or not world.has_wave(number):
                continue
            for foe in _foes(world, world.plan(number)):
                ways = [
                    lane
                    for lane in survey.lanes
                    if lane.flying == foe.flying and foe.gate in (None, lane.gate)
                ]
                threats += [(foe._replace(hp=foe.hp / len(ways)), ahead, lane) for lane in ways]
        foes = [foe for foe, _, _ in threats]
        self.kinds = [world.content.enemies[foe.enemy] for foe in foes]
        self.flying = np.array([foe.flying for foe in foes], bool)
        self.hp = np.array([foe.hp for foe in foes])
        self.body_hp = np.array([foe.body_hp for foe in foes])
        self.speed = np.array([foe.speed for foe in foes])
        self.give = np.array([foe.give for foe in foes])
        self.seconds = np.array([foe.seconds for foe in foes])
        self.density = np.array([foe.density for foe in foes])
        self.taken = {
            damage: np.array([1.0 - kind.resist.get(damage, 0) for kind in self.kinds])
            for damage in world.content.damage
        }
        self.susceptible = {
            status: np.array([status not in kind.immune for kind in self.kinds], bool)
            for status in world.content.statuses
        }
        self.dwell = np.zeros((len(survey.posts), len(foes)))
        """By post and threat: the seconds that a body spends there."""
        for threat, (_, _, lane) in enumerate(threats):
            posts = lane.posts.stop - lane.posts.start
            worth = np.linspace(1 + _EARLINESS, 1 - _EARLINESS, posts)
            self.dwell[lane.posts, threat] = worth / self.speed[threat]
        self._by_wave = np.eye(len(_URGENCY))[[ahead for _, ahead, _ in threats]]
        # Without a floor, a threat that nothing hurts would blot out every other.
        self._floor = 0.15 * self._by_wave @ (self.hp @ self._by_wave)

    def danger(self, damage: Floats) -> Floats:
        """How hard the waves press a defence that could deal this much to each threat."""
        load = (self.hp / (np.maximum(damage, 0) + self._floor)) @ self._by_wave
        return np.asarray(load**2 @ np.array(_URGENCY))


def _foes(world: World, plan: WavePlan) -> list[Foe]:
    foes = [foe for stream in plan.streams for foe in _stream_foes(world, plan, stream)]
    merged: dict[tuple[str, str | None], Foe] = {}
    for foe in foes:
        same = merged.get((foe.enemy, foe.gate))
        merged[foe.enemy, foe.gate] = foe._replace(hp=foe.hp + same.hp) if same else foe
    heaviest = sorted(merged.values(), key=lambda foe: -foe.hp)[:_MOST_FOES]
    densities: defaultdict[tuple[bool, str | None], float] = defaultdict(float)
    for foe in heaviest:
        densities[foe.flying, foe.gate] += foe.density

    def in_company(foe: Foe) -> Foe:
        """Groups on one road are only partly side by side, and a boss outlives its escort."""
        shared = (foe.density + densities[foe.flying, foe.gate]) / 2
        return foe._replace(density=0 if world.content.enemies[foe.enemy].boss else shared)

    return [in_company(foe) for foe in heaviest if foe.hp > 0]


def _stream_foes(world: World, plan: WavePlan, stream: Stream) -> Iterator[Foe]:
    content, difficulty = world.content, world.setup.difficulty
    seconds = (stream.total - 1) // stream.burst * stream.interval
    gates = 1 if stream.gate else len(world.level.gates)
    for breed, count in roll_call(plan._replace(streams=(stream,))).items():
        kind, body = content.enemies[breed.enemy], enemy_stats(content, difficulty, breed)
        family = family_totals(content, difficulty, breed)
        strung_out = stream.total / (seconds * body.speed + _PACK_LENGTH)
        crowding = max(strung_out, stream.burst / _PACK_LENGTH) / gates**0.5
        yield Foe(
            enemy=breed.enemy,
            gate=stream.gate,
            flying=kind.flying,
            hp=family.hp * count,
            body_hp=body.hp,
            speed=body.speed,
            give=(1 - kind.steadfast) / body.mass,
            seconds=seconds,
            density=crowding * count / stream.total * family.bodies**0.5,
        )
