"""An enemy's behaviour: frozen settings from YAML, and a small object for each body."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, cast

from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.fields import BehaviorSettings
from game.sim.behaviors.impact import Impact, Offspring
from game.sim.breeds import Breed
from game.sim.events import Corpse
from game.sim.units import NEVER, direction

if TYPE_CHECKING:
    from game.sim.world import Ctx


class Trait(BehaviorSettings):
    """The settings of a behaviour."""

    def create(self) -> "Behavior":
        raise NotImplementedError

    def describe(self, content: Content) -> str:
        """A sentence for the player."""
        raise NotImplementedError

    def litters(self) -> list[Offspring]:
        return []


@dataclass(kw_only=True)
class Behavior:
    """A hook may change its own entity, and queues commands for the rest.

    Besides `settings`, its fields are whole numbers: they are cloned by `Replicate`, and saved.
    """

    wake_at: int = NEVER
    """The tick in which `on_tick` next runs."""

    def clone(self) -> Self:
        return type(self)(**vars(self))

    def on_spawn(self, ctx: "Ctx", row: int) -> None:
        """Runs in the event wave after the spawn, for a replica too."""

    def on_tick(self, ctx: "Ctx", row: int) -> None:
        """Runs in Post, once `wake_at` has come."""

    def on_hit(self, ctx: "Ctx", row: int) -> None:
        """Runs in the event wave after a hit that it survives."""

    def on_death(self, ctx: "Ctx", entity: int, corpse: Corpse) -> None:
        """Runs once, in the event wave after the lethal hit, before the body is removed."""


def traits_of(kind: EnemyKind) -> Sequence[Trait]:
    """The loader builds every behaviour's settings from the vocabulary, so each is a `Trait`."""
    return cast(Sequence[Trait], kind.behaviors)


def behaviors_of(kind: EnemyKind) -> list[Behavior]:
    return [trait.create() for trait in traits_of(kind)]


def own_impact(ctx: "Ctx", row: int) -> Impact:
    """An impact from an enemy onto itself."""
    enemies = ctx.world.enemies
    entity, breed = enemies.id.item(row), enemies.breed(row)
    at = enemies.position.item(row)
    heading = direction(complex(ctx.world.board.flow.heading[enemies.spot[row]]))
    wave = enemies.wave.item(row)
    return Impact(at, heading, (entity,), entity, (), "splash", _power(ctx, breed), breed, wave)


def last_impact(ctx: "Ctx", entity: int, corpse: Corpse) -> Impact:
    breed, power = corpse.breed, _power(ctx, corpse.breed)
    return Impact(corpse.at, corpse.heading, (), entity, (), "splash", power, breed, corpse.wave)


def _power(ctx: "Ctx", breed: Breed) -> float:
    rules = ctx.world.content.rules
    difficulty = rules.difficulties[ctx.world.setup.difficulty]
    return breed.hp * rules.tiers[breed.tier - 1].hp * difficulty.hp
