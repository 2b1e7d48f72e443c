"""Every event of a match. An event carries its facts, so it outlives its subject."""

from typing import NamedTuple

from game.engine import StateChanged
from game.sim.breeds import Breed
from game.sim.commands import Delivery
from game.sim.sums import DamageMap
from game.sim.units import Id, Ids, Point


class Corpse(NamedTuple):
    breed: Breed
    wave: int
    at: Point
    heading: Point
    radius: float
    tp: int
    xp: int
    killer: Id
    damage_kind: str
    """The largest part of the lethal hit, or `fall`."""


class EnemyKilled(NamedTuple):
    entity: Id
    corpse: Corpse


class EnemySpawned(NamedTuple):
    """Raised only for an enemy with behaviours."""

    entity: Id


class EnemiesHit(NamedTuple):
    """The survivors of a hit. Status ticks raise none."""

    targets: Ids
    damage: DamageMap
    source: Id
    delivery: Delivery
    weights: tuple[float, ...] = ()
    """A factor for each target, if they differed."""


class EnemyLeaked(NamedTuple):
    entity: Id
    enemy: str
    wave: int
    at: Point
    lives: int


class DespawnEnemy(NamedTuple):
    """Asks that an enemy be removed, unpaid."""

    entity: Id


class TowerFired(NamedTuple):
    tower: Id
    target: Id
    at: Point


class TowerChanged(NamedTuple):
    tower: Id
    change: str
    """`built`, `upgraded` or `sold`."""
    at: Point


class AbilityCast(NamedTuple):
    ability: str
    at: Point


class LevelGained(NamedTuple):
    level: int


class WaveStarted(NamedTuple):
    wave: int


class WaveCleared(NamedTuple):
    wave: int
    reward: int


class Custom(NamedTuple):
    """A named signal. Wave files and behaviours raise it, and groups can wait for it."""

    name: str


Event = (
    EnemyKilled
    | EnemySpawned
    | EnemiesHit
    | EnemyLeaked
    | DespawnEnemy
    | TowerFired
    | TowerChanged
    | AbilityCast
    | LevelGained
    | WaveStarted
    | WaveCleared
    | Custom
    | StateChanged
)
"""Any event of a match."""
