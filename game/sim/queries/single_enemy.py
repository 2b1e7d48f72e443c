"""What there is to know about one enemy, by its id."""

from typing import NamedTuple

from game.sim.breeds import Breed
from game.sim.state.enemies import BehaviorState
from game.sim.world import World


class HeldStatus(NamedTuple):
    """A status that an enemy has, from the entity `source`, until the tick `until`."""

    key: str
    stacks: int
    until: int
    source: int


class EnemyFacts(NamedTuple):
    """One enemy as it was at the moment of asking. Lengths are in tiles."""

    id: int
    alive: bool
    """False from the lethal hit until the enemy is removed."""
    wave: int
    generation: int
    """How many splits lie behind it."""
    born: int
    """The tick in which it appeared."""
    position: complex
    velocity: complex
    flying: bool
    radius: float
    mass: float
    steadfast: float
    thrown: bool
    thrown_by: int
    """Who gets the credit for its latest push, and `thrown_power` multiplies that push's slams."""
    thrown_power: float
    braced_until: int
    wind: complex
    """The velocity of the wind that carries it, until the tick `wind_until`."""
    wind_until: int
    restless: bool
    hidden: bool
    speed: float
    """Its own speed in tiles a second, before statuses."""
    pace: float
    """What its statuses multiply its speed by."""
    hp: float
    max_hp: float
    shield: float
    tp: float
    xp: float
    lives: int
    """The lives that it costs if it leaks."""
    breed: Breed
    """Its kind (`breed.enemy`) and tier."""
    resistances: dict[str, float]
    """The share of each kind of damage that it ignores, statuses included."""
    statuses: tuple[HeldStatus, ...]
    behaviors: tuple[BehaviorState, ...]
    """Copies of its behaviours."""


_STORED_AS_IS = EnemyFacts._fields[: EnemyFacts._fields.index("breed")]


def enemy_facts(world: World, entity: int) -> EnemyFacts | None:
    """The facts of an enemy that is on the board, alive or not. Any other id gives None."""
    enemies = world.enemies
    if (row := enemies.row_of.get(entity)) is None:
        return None
    by_status = (enemies.stacks, enemies.status_until, enemies.status_source)
    statuses = map(HeldStatus, enemies.status_index, *(each[row].tolist() for each in by_status))
    return EnemyFacts(
        **{name: getattr(enemies, name).item(row) for name in _STORED_AS_IS},
        breed=enemies.breed(row),
        resistances=dict(zip(enemies.damage_index, (1 - enemies.taken[row]).tolist(), strict=True)),
        statuses=tuple(status for status in statuses if status.stacks),
        behaviors=tuple(each.clone() for each in enemies.behaviors.get(entity, ())),
    )


def living_enemy(world: World, entity: int) -> EnemyFacts | None:
    """The facts of an enemy that is alive. Any other id gives None."""
    return None if world.enemies.living_row(entity) is None else enemy_facts(world, entity)


def kind_of(world: World, entity: int) -> str | None:
    """The kind of an enemy on the board, or None. It is much quicker than `enemy_facts`."""
    row = world.enemies.row_of.get(entity)
    return None if row is None else world.enemies.kinds[world.enemies.kind.item(row)]


def position_of(world: World, entity: int) -> complex | None:
    """The position of an enemy on the board, or None. It is much quicker than `enemy_facts`."""
    row = world.enemies.row_of.get(entity)
    return None if row is None else world.enemies.position.item(row)
