"""An enemy's behaviour: frozen settings from YAML, and a small object for each body."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.fields import BehaviorSettings
from game.sim.behaviors.impact import Impact, Offspring
from game.sim.breeds import Breed
from game.sim.events import Corpse, EnemyLeaked
from game.sim.state.enemies import BehaviorState, Counters
from game.sim.units import direction
from game.sim.world import Ctx


class Trait(BehaviorSettings):
    """The frozen settings of a behaviour, from which each enemy gets its own `Behavior`."""

    def create(self) -> "Behavior":
        raise NotImplementedError

    def describe(self, content: Content) -> str:
        """Says what the behaviour does, in a sentence for the player."""
        raise NotImplementedError

    def offspring(self) -> list[Offspring]:
        return []

    def own_shield(self, boss: bool) -> float:
        """The share of its HP that the enemy is sure to get as a shield, whatever the fight."""
        return 0


class Behavior(BehaviorState):
    """One behaviour of one enemy. A hook may change this object, and queues all else."""

    def on_spawn(self, ctx: Ctx, row: int) -> None:
        """Runs in the event wave after the spawn, for a replica too."""

    def on_tick(self, ctx: Ctx, row: int) -> None:
        """Runs in Post, once `wake_at` has come."""

    def on_hit(self, ctx: Ctx, row: int) -> None:
        """Runs in the event wave after a hit that it survives."""

    def on_push(self, ctx: Ctx, row: int, how: str) -> None:
        """Runs in the event wave after a `push`, a `throw`, a gust of `wind` or a `slam`."""

    def on_death(self, ctx: Ctx, entity: int, corpse: Corpse) -> None:
        """Runs once, in the event wave after the lethal hit, before the body is removed."""

    def on_leak(self, ctx: Ctx, leak: EnemyLeaked) -> None:
        """Runs once, in the event wave after the leak, on a fresh object: the body is gone."""


def traits_of(kind: EnemyKind) -> Sequence[Trait]:
    """The settings of a kind's behaviours. The loader makes each from the vocabulary's `Trait`s."""
    return cast(Sequence[Trait], kind.behaviors)


def behaviors_of(kind: EnemyKind, counters: Counters = ()) -> list[BehaviorState]:
    """Makes an enemy's behaviours. Each takes the next of `counters` that has its class's name."""
    behaviors: list[BehaviorState] = [trait.create() for trait in traits_of(kind)]
    unused = list(counters)
    for behavior in behaviors:
        if found := next((each for each in unused if each[0] == type(behavior).__name__), None):
            unused.remove(found)
            for name in (vars(behavior).keys() & found[1].keys()) - {"settings"}:
                setattr(behavior, name, found[1][name])
    return behaviors


def counters_of(behaviors: Sequence[BehaviorState]) -> Counters:
    """What these behaviours remember, for a copy of their enemy or for a save."""
    return tuple(
        (type(each).__name__, {name: n for name, n in vars(each).items() if name != "settings"})
        for each in behaviors
    )


def each_behavior(ctx: Ctx, entity: int) -> Iterator[Behavior]:
    """Goes through an enemy's behaviours, naming each as the origin of what it queues."""
    for behavior in ctx.world.enemies.behaviors.get(entity, ()):
        ctx.origin = type(behavior).__name__
        yield cast(Behavior, behavior)


def own_impact(ctx: Ctx, row: int) -> Impact:
    """The impact through which an enemy runs effects on itself."""
    enemies = ctx.world.enemies
    entity, breed = enemies.id.item(row), enemies.breed(row)
    at = enemies.position.item(row)
    heading = direction(complex(ctx.world.board.flow.heading[enemies.spot[row]]))
    wave = enemies.wave.item(row)
    return Impact(at, heading, (entity,), entity, (), "splash", _power(ctx, breed), breed, wave)


def last_impact(ctx: Ctx, entity: int, corpse: Corpse) -> Impact:
    """The impact through which a dead enemy runs effects where it fell."""
    breed, power = corpse.breed, _power(ctx, corpse.breed)
    return Impact(corpse.at, corpse.heading, (), entity, (), "splash", power, breed, corpse.wave)


def leak_impact(ctx: Ctx, leak: EnemyLeaked) -> Impact:
    """The impact through which an enemy that has leaked runs effects at the crystal."""
    breed = leak.breed or Breed(leak.enemy)
    power = _power(ctx, breed)
    return Impact(leak.at, 1 + 0j, (), leak.entity, (), "splash", power, breed, leak.wave)


def _power(ctx: Ctx, breed: Breed) -> float:
    rules = ctx.world.content.rules
    difficulty = rules.difficulties[ctx.world.setup.difficulty]
    return breed.hp * rules.tiers[breed.tier - 1].hp * difficulty.hp
