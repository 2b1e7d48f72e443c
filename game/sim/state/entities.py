"""The entities that are few enough to be plain objects. `cause` is the ticket that made one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK, Targeting
from game.sim.breeds import Breed, Scale
from game.sim.commands import SpawnAnimation, SpawnProjectile
from game.sim.state.enemies import Counters
from game.sim.sums import DamageMap
from game.sim.units import Point, centre


@dataclass(slots=True)
class Tower:
    """A tower that has been built."""

    id: int
    kind: str
    cell: Cell
    targeting: Targeting
    spent: int
    rank: str = FIRST_RANK
    ready_at: float = 0
    """The tick of its next shot, with the fraction that keeps the stated rate true."""
    target: int = 0
    aim: Point = 1 + 0j
    """The direction of its last shot or, for a device, the way that it faces."""
    locked: bool = False
    """Whether the player has told it to stay on each target."""
    armed_at: int = 0
    """The tick in which it last went from having no target to having one."""
    strain: float = 0
    """The share of its strength that a dam has used up since it closed."""
    open_until: int = 0
    """The tick at which an open dam closes, or 0 while it is closed."""
    streak: int = 0
    """The number of shots in a row at this target."""
    fired_at: int = -1
    jammed_until: int = 0
    served: bool = False
    """Whether it has fired, helped a shot with its aura, or stood in the way of walkers."""
    kills: int = 0
    meters: dict[str, float] = field(default_factory=dict)
    """The HP that it has really removed, by delivery."""

    @property
    def at(self) -> complex:
        return centre(self.cell)


class Sale(NamedTuple):
    """A tower as it was when it was sold, which the player can undo within that tick."""

    tower: Tower
    refund: int
    tick: int
    last_entity: int
    """The last id that had been given out, which tells whether anything was built since."""


class Birth(NamedTuple):
    """An enemy that is about to be made, or that waits until the ground has room for it."""

    breed: Breed
    scale: Scale
    wave: int
    at: Point
    velocity: Point
    cause: int
    generation: int = 0
    counters: Counters = ()
    """What its behaviours remember, if it is a copy of another enemy."""
    gate: str = ""
    shield: float = 0
    statuses: tuple[str, ...] = ()


@dataclass(slots=True)
class Projectile:
    """A shot in flight."""

    id: int
    cause: int
    launch: SpawnProjectile
    tower_kind: str
    rank: str
    damage: DamageMap
    origin: Point
    position: Point
    previous: Point
    heading: Point
    reach: float
    """The tiles that it may still fly."""
    struck: list[int] = field(default_factory=list)


class Pool(NamedTuple):
    """A patch of ground that acts on the walkers in it, until the tick `ends`."""

    id: int
    cause: int
    kind: str
    at: Point
    radius: float
    source: int
    power: float
    born: int
    ends: int


class Wear(NamedTuple):
    """How full a hazard was at one tick. It has been emptying at a steady rate since."""

    cell: Cell
    """The first tile of its patch."""
    share: float
    tick: int


class Combo(NamedTuple):
    """The kills that one push has made so far, the latest of them at `tick`."""

    push: int
    kills: int
    tick: int


class Animation(NamedTuple):
    """Something for the view to play, until the tick `ends`. No rule reads it."""

    id: int
    shows: SpawnAnimation
    born: int
    ends: int
