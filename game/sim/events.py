"""Every event of a match. An event carries its facts, so it outlives its subject."""

from typing import Literal, NamedTuple

from game.content.definitions.ground import Compass
from game.content.definitions.levels import Cell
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
    """The way that it was walking or, for a slam or a fall, flying."""
    radius: float
    tp: int
    xp: int
    killer: Id
    damage_kind: str
    """The largest part of the lethal hit, or `fall`."""
    delivery: Delivery = "hit"
    """How the lethal hit came."""
    combo: int = 0
    """For a slam or a fall, which kill of its push this is, counted from 1. Otherwise 0."""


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


class EnemiesPushed(NamedTuple):
    """These enemies have been pushed. Short of a throw, it names only those with behaviours."""

    targets: Ids
    how: Literal["push", "throw", "wind"]
    source: Id


class EnemiesSlammed(NamedTuple):
    """These thrown enemies have been stopped hard. The other fields have an entry for each."""

    targets: Ids
    points: tuple[Point, ...]
    """Where its body met what it hit."""
    blows: tuple[Point, ...]
    """The velocity that it lost, which points into what it hit."""
    against: tuple[Literal["wall", "spikes", "body"], ...]
    """A `body` is another slime or a device."""


class HazardSpent(NamedTuple):
    """A pit is full, or spikes are gummed up. `cell` is the patch's first tile."""

    cell: Cell


class WallCracked(NamedTuple):
    """A wall that can break has been slammed at `cell`, and still stands."""

    cell: Cell
    share: float
    """How much of what it can bear is used up."""


class GroundChanged(NamedTuple):
    """The tiles with these characters of the legend have changed, or changed back."""

    marks: tuple[str, ...]
    washed_from: tuple[Point, ...]
    """Where each walker that it caught was."""
    washed_to: tuple[Point, ...]


class GustComing(NamedTuple):
    """A gust will blow in a moment."""

    toward: Compass


class EnemyLeaked(NamedTuple):
    """An enemy has reached the crystal."""

    entity: Id
    enemy: str
    wave: int
    at: Point
    lives: int
    breed: Breed | None = None


class DespawnEnemy(NamedTuple):
    """Asks that an enemy be removed, unpaid."""

    entity: Id


class TowerFired(NamedTuple):
    """A tower has fired at the enemy `target`, which stood at `at`, or a dam has opened."""

    tower: Id
    target: Id
    at: Point


class TowerChanged(NamedTuple):
    """A tower has been built, upgraded, turned or sold."""

    tower: Id
    change: str
    """One of `built`, `upgraded`, `turned` or `sold`."""
    at: Point


class AbilityCast(NamedTuple):
    """The player has used an ability."""

    ability: str
    at: Point
    heading: Point = 1 + 0j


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
    | EnemiesPushed
    | EnemiesSlammed
    | HazardSpent
    | WallCracked
    | GroundChanged
    | GustComing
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
