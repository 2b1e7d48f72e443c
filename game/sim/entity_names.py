"""What each entity is called, remembered after it is gone."""

from collections.abc import Iterable
from itertools import chain

from game.sim.queries import all_enemies, kind_of
from game.sim.units import PLAYER
from game.sim.world import ANIMATION_IDS, World


class EntityNames:
    """Names entities. It remembers all that are alive, and at least the last `memory` made."""

    def __init__(self, world: World, memory: int) -> None:
        self._world = world
        self._memory = memory
        self._recent: dict[int, str] = {}
        self._older: dict[int, str] = {}
        self._last, self._counted_at = (0, 0), 0
        self._name_all()

    def __call__(self, entity: int) -> str:
        if entity == PLAYER:
            return "the player"
        number = entity if entity < ANIMATION_IDS else f"A{entity - ANIMATION_IDS}"
        return f"{self.kind(entity) or 'entity'} #{number}"

    def kind(self, entity: int) -> str:
        """An entity's kind, or nothing if it came and went while nobody watched."""
        known = self._recent.get(entity) or self._older.get(entity)
        return known or _kind_in(self._world, entity)

    def catch_up(self, world: World) -> None:
        """Notes the entities made since the last call. Call it before any can be removed.

        A rewind or a reload brings another world.
        """
        if world is not self._world:
            self._world = world
            self._name_all()
        before, self._last = self._last, (world.last_entity, world.last_animation)
        for old, new in zip(before, self._last, strict=True):
            for entity in range(old + 1, new + 1):
                self._recent[entity] = _kind_in(world, entity)
        if sum(self._last) - self._counted_at > self._memory:
            self._name_all()

    def learn(self, other: "EntityNames") -> None:
        """Takes in the names that a re-simulation has met."""
        self._older = other._older | other._recent | self._older

    def _name_all(self) -> None:
        world = self._world
        tables = (world.towers, world.sold, world.projectiles, world.pools, world.animations)
        self._older = self._recent
        self._recent = {
            each: _kind_in(world, each) for each in chain(all_enemies(world).ids(), *tables)
        }
        self._last = world.last_entity, world.last_animation
        self._counted_at = sum(self._last)


class KeptNames(EntityNames):
    """The names of a few entities, which need no world, so that they can go with a result."""

    def __init__(self, names: EntityNames, entities: Iterable[int]) -> None:
        self._kinds = {entity: names.kind(entity) for entity in entities}

    def kind(self, entity: int) -> str:
        return self._kinds.get(entity, "")


def _kind_in(world: World, entity: int) -> str:
    if kind := kind_of(world, entity):
        return kind
    if shot := world.projectiles.get(entity):
        return shot.launch.art
    if animation := world.animations.get(entity):
        return animation.shows.name
    if pool := world.pools.get(entity):
        return f"{pool.kind} pool"
    if tower := world.towers.get(entity) or world.sold.get(entity):
        return tower.kind.replace("_", " ").capitalize()
    return ""
