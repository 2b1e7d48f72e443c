"""Every command of a match, and the order in which they flush.

Each applies at the next flush after it is queued. One whose subject is gone by then is dropped,
with the reason in the journal. One with several targets skips those that are gone, and is
dropped only if all are.
"""

from typing import Literal, NamedTuple, get_args

from game.content.definitions.levels import Cell
from game.content.definitions.towers import Targeting
from game.engine import ChangeState, DelayedState, Emit, TimerControl, UiAction, WorldLifecycle
from game.sim.breeds import FULL_SIZE, Breed, Scale
from game.sim.sums import DamageMap
from game.sim.sums import Sum as Sum
from game.sim.units import PLAYER, Id, Ids, Point

Delivery = Literal["hit", "splash", "beam", "chain", "status", "pool", "slam", "pressure", "fall"]
Resource = Literal["TP", "WP", "SP"]
ScorePart = Literal["kills", "pushes", "combos", "waves", "flawless", "early", "lives", "other"]


class Build(NamedTuple):
    """Pays for a tower and places it. Dropped if the tile, the route or the purse forbids it."""

    tower: str
    cell: Cell
    facing: Point = 0j
    """The way that a device faces. With 0 it faces the nearest road, or up the one it is on."""


class Upgrade(NamedTuple):
    """Pays for one of a tower's next ranks. Dropped if that is not next, or costs too much."""

    tower: Id
    rank: str


class Sell(NamedTuple):
    """Removes a tower. Its refund arrives in the same commit."""

    tower: Id


class UndoSale(NamedTuple):
    """Puts a sold tower back as it was, for its refund. Dropped once a tick has run since."""

    tower: Id


class SetTargeting(NamedTuple):
    """Changes whom a tower prefers, from its next shot. It lets go of a target that it holds."""

    tower: Id
    mode: Targeting


class SetLock(NamedTuple):
    """Has a tower stay on each target until that dies or leaves its range, or frees it again."""

    tower: Id
    locked: bool


class Focus(NamedTuple):
    """Has every tower that can reach one enemy shoot at it first. With 0, each chooses again."""

    target: Id


class Turn(NamedTuple):
    """Faces a device another way. It costs TP during a wave, and is dropped if that is too much."""

    tower: Id
    facing: Point


class OpenDam(NamedTuple):
    """Opens a dam, which lets its crowd go in the next event wave. Dropped if it is open."""

    tower: Id


class Cast(NamedTuple):
    """Uses an ability at a point. Dropped while its cooldown timer runs."""

    ability: str
    at: Point
    heading: Point = 0j
    """The direction of an aimed ability. With 0 it points back up the road."""


class BuyPerk(NamedTuple):
    """Pays SP for a perk. Dropped if it is owned, locked or costs too much."""

    perk: str


class CallWave(NamedTuple):
    """Starts the next wave now, for a bonus. Only a sandbox may name another wave."""

    wave: int | None = None


class GoEndless(NamedTuple):
    """Goes on from a victory into endless waves, with the same towers. The victory still counts."""


class Aim(NamedTuple):
    """Turns a tower to a new target or, with 0, has it look out for one."""

    tower: Id
    target: Id


class Shoot(NamedTuple):
    """Fires a tower. Its weapon acts in the next event wave, on `TowerFired`."""

    tower: Id
    target: Id


class MarkServed(NamedTuple):
    """Notes that towers have been of use as walls, so that they no longer sell at full price."""

    towers: Ids


class StrainDam(NamedTuple):
    """Adds to what a closed dam has borne, and bursts it once that is all that it can bear."""

    tower: Id
    share: float
    """The share of its strength that is used up."""


class CloseDam(NamedTuple):
    """Closes a dam whose time open is over."""

    tower: Id


class Damage(NamedTuple):
    """Hurts living enemies, past armour and shields. The lethal hit alone raises `EnemyKilled`."""

    targets: Ids
    damage: DamageMap
    source: Id = PLAYER
    delivery: Delivery = "hit"
    weights: tuple[float, ...] = ()
    """A factor on the damage for each target, if they differ."""
    lethal: bool = False
    """Whether it kills outright, whatever protects the targets."""


class Heal(NamedTuple):
    """Gives living enemies back a share of their full HP."""

    targets: Ids
    share: float


class Shield(NamedTuple):
    """Tops shields up to a share of full HP. A share of 0 strips them."""

    targets: Ids
    share: float


class ExpireStatus(NamedTuple):
    """Ends a status whose time is up. It flushes before `ApplyStatus`, so a new dose stays."""

    targets: Ids
    status: str


class ApplyStatus(NamedTuple):
    """Doses living enemies, by the status's stacking rule. The immune are skipped."""

    targets: Ids
    status: str
    source: Id = PLAYER
    stacks: int = 1


class ClearStatus(NamedTuple):
    """Ends a status early."""

    targets: Ids
    status: str


class Jam(NamedTuple):
    """Stops towers from firing for a time."""

    towers: Ids
    seconds: float


class MakeRestless(NamedTuple):
    """Frees enemies that have been held up too long from all pushes, lures and slows, for good."""

    targets: Ids


class Squeeze(NamedTuple):
    """Sets the share of its radius that each target takes up, so that it gets through a jam."""

    targets: Ids
    girths: tuple[float, ...]


class Move(NamedTuple):
    """Gives each target an impulse, stated as the tiles that a body of mass 1 would slide.

    Under the rules of throwing, a target that it would slide far enough is thrown.
    """

    targets: Ids
    pushes: tuple[Point, ...]
    source: Id = PLAYER
    willing: bool = False
    """Whether it is an enemy's own leap, which its mass and steadfastness do not resist."""
    power: float = 1
    """Multiplies the damage of the slams that follow."""


class Blow(NamedTuple):
    """Puts enemies in a wind for a time, in place of any that they were in."""

    targets: Ids
    wind: Point
    """The tiles a second at which it carries a body of mass 1."""
    seconds: float
    source: Id = PLAYER


class Topple(NamedTuple):
    """Puts enemies off balance for a moment, so that a gust can blow them into a pit."""

    targets: Ids


class Slam(NamedTuple):
    """Bounces thrown enemies off what they have hit, and queues `Damage` for those hit hard."""

    targets: Ids


class PassThrow(NamedTuple):
    """Throws each target, as a part of the throw of the enemy that has run into it."""

    targets: Ids
    strikers: Ids


class Land(NamedTuple):
    """Ends a throw. The enemies steer again, and brace for a moment."""

    targets: Ids


class WearHazard(NamedTuple):
    """Fills a pit or gums spikes. Dropped if that patch is already out of use."""

    cell: Cell
    """Any tile of the patch."""
    load: float
    """How much, counted in slimes the size of a drip."""


class CrackWall(NamedTuple):
    """Counts slams against a wall, and breaks it at the last. Dropped if it is broken already."""

    cell: Cell
    """Any tile of the wall."""
    slams: int = 1


class ChangeGround(NamedTuple):
    """Makes the map what it is in a wave, and washes the walkers that it catches to open ground.

    In endless play it is dropped while a walker is restless, and tried again as each wave ends.
    """

    wave: int


class Steer(NamedTuple):
    """Overrides headings for a time: toward a point or, with none, back along the route."""

    targets: Ids
    toward: Point | None
    seconds: float


class UpdateScore(NamedTuple):
    """Changes the score and the lives. Lives stop at 0."""

    points: int = 0
    lives: int = 0
    part: ScorePart = "other"
    """What the points are for."""


class GrantResource(NamedTuple):
    """Pays the player. WP that completes a level grants SP in the next event wave."""

    resource: Resource
    amount: int


class SpawnPlan(NamedTuple):
    """Sets a wave's groups going or, with `signal`, those that wait for that event or condition.

    If the next wave itself waits for the `signal`, it is marked as due.
    """

    wave: int
    signal: str | None = None


class ClearWave(NamedTuple):
    """Closes a wave and raises `WaveCleared`. Dropped while the wave has enemies left."""

    wave: int


class SpawnEnemy(NamedTuple):
    """Makes an enemy at a point, or on open ground near it. If all that is packed, it waits."""

    breed: Breed
    at: Point
    wave: int = 0
    velocity: Point = 0j
    gate: str = ""
    """The letter of the gate that it, or its summoner, came from."""
    shield: float = 0
    """The shield that it comes with, as a share of its HP."""
    statuses: tuple[str, ...] = ()
    """The statuses that it is given, in the next event wave."""


class Replicate(NamedTuple):
    """Makes a fresh enemy of the source's breed, with a clone of its behaviours.

    It flushes before `Despawn`, so a dying source will do. A removed one will not.
    """

    source: Id
    at: Point
    velocity: Point = 0j
    scale: Scale = FULL_SIZE


class ReleaseBirth(NamedTuple):
    """Makes, at a point, the enemy that has waited longest for room. Dropped if none waits."""

    at: Point


class Merge(NamedTuple):
    """One enemy absorbs another, which is removed unpaid. Dropped unless both are alive."""

    keeper: Id
    absorbed: Id
    bonus: float = 0
    largest: float = 2
    """The command is dropped if together they would pass this radius."""


class SpawnProjectile(NamedTuple):
    """Launches a shot, which first moves in the next tick."""

    tower: Id
    art: str
    target: Id
    """The enemy that it homes on, or 0 to fly straight at `aim`."""
    aim: Point
    speed: float
    splash: float = 0
    lobbed: bool = False
    pierce: int = 0


class SpawnPool(NamedTuple):
    """Lays a pool, which has an id, acts twice a second and expires. Dropped if 500 lie there."""

    pool: str
    at: Point
    source: Id = PLAYER
    power: float = 1
    size: float = 1


class SpawnAnimation(NamedTuple):
    """Starts something for the view to play. It has an id, expires, and changes no rule."""

    name: str
    at: Point
    seconds: float
    radius: float = 0
    subject: str = ""
    """The enemy or tower kind that it shows or comes from."""
    tint: str = ""
    """What colours it: a damage kind, or `fall`."""
    entity: Id = 0
    heading: Point = 0j
    points: tuple[Point, ...] = ()
    text: str = ""
    delivery: str = ""
    """How the lethal blow of a death came."""


class Despawn(NamedTuple):
    """Removes entities of any sort but towers. Only `killed` removes a dead enemy."""

    targets: Ids
    reason: Literal["killed", "leaked", "removed", "expired"] = "removed"


PlayerCommand = (
    Build
    | Upgrade
    | Sell
    | UndoSale
    | SetTargeting
    | SetLock
    | Focus
    | Turn
    | OpenDam
    | Cast
    | BuyPerk
    | CallWave
    | GoEndless
)
"""The orders that a player can give."""
_Combat = (
    Aim
    | Shoot
    | MarkServed
    | StrainDam
    | CloseDam
    | Damage
    | Heal
    | Shield
    | ExpireStatus
    | ApplyStatus
    | ClearStatus
    | Jam
)
_Motion = MakeRestless | Squeeze | Slam | PassThrow | Land | Move | Blow | Topple | Steer
_Ground = WearHazard | CrackWall | ChangeGround
_Scoring = UpdateScore | GrantResource
_Spawn = (
    SpawnPlan
    | ClearWave
    | SpawnEnemy
    | Replicate
    | ReleaseBirth
    | Merge
    | SpawnProjectile
    | SpawnPool
    | SpawnAnimation
    | Despawn
)
_State = ChangeState | DelayedState
Command = (
    PlayerCommand
    | _Combat
    | _Motion
    | _Ground
    | _Scoring
    | _Spawn
    | Emit
    | _State
    | TimerControl
    | WorldLifecycle
)
"""Any command of a match."""

GROUPS: dict[str, tuple[type, ...]] = {
    "player": get_args(PlayerCommand),
    "combat": get_args(_Combat),
    "motion": get_args(_Motion | _Ground),
    "scoring": get_args(_Scoring),
    "spawn": get_args(_Spawn),
    "events": (Emit,),
    "state": get_args(_State),
    "interface": (UiAction,),
    "timing": (TimerControl,),
    "lifecycle": (WorldLifecycle,),
}
# `UiAction` flushes in its place in the menus' engine, which is outside the match and its hash.
FLUSH_ORDER: tuple[type, ...] = get_args(Command)
