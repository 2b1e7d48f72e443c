"""Every event of a match. An event carries its facts, so it outlives its subject."""

from typing import NamedTuple

from game.engine import StateChanged
from game.sim.breeds import Breed
from game.sim.commands import Delivery
from game.sim.sums import DamageMap
from game.sim.units import Id, Ids, Point


class Corpse(NamedTuple):
    """What an enemy was when it died, and what it pays."""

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
    """An enemy has died. It is raised once for each death."""

    entity: Id
    corpse: Corpse


class EnemySpawned(NamedTuple):
    """An enemy with behaviours has appeared. Other enemies raise no event."""

    entity: Id


class EnemiesHit(NamedTuple):
    """These enemies have survived a hit. A status's ticks do not count as hits."""

    targets: Ids
    damage: DamageMap
    source: Id
    delivery: Delivery
    weights: tuple[float, ...] = ()
    """A factor for each target, if they differed."""


class EnemyLeaked(NamedTuple):
    """An enemy has reached the crystal."""

    entity: Id
    enemy: str
    wave: int
    at: Point
    lives: int


class DespawnEnemy(NamedTuple):
    """Asks that an enemy be removed, unpaid."""

    entity: Id


class TowerFired(NamedTuple):
    """A tower has fired at the enemy `target`, which stood at `at`."""

    tower: Id
    target: Id
    at: Point


class TowerChanged(NamedTuple):
    """A tower has been built, upgraded or sold."""

    tower: Id
    change: str
    """One of `built`, `upgraded` or `sold`."""
    at: Point


class AbilityCast(NamedTuple):
    """The player has used an ability."""

    ability: str
    at: Point


class LevelGained(NamedTuple):
    """The player's WP has reached a new level."""

    level: int


class WaveStarted(NamedTuple):
    """A wave's groups have been set going."""

    wave: int


class WaveCleared(NamedTuple):
    """The last enemy of a wave has left the board."""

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
