"""From an enemy kind to the numbers of one body."""

from typing import NamedTuple

from game.content.catalog import Content


class Breed(NamedTuple):
    """A kind and tier, with the factors of its wave's group. Children keep all of it."""

    enemy: str
    tier: int = 1
    hp: float = 1
    speed: float = 1
    reward: float = 1


class Scale(NamedTuple):
    """How a child compares with a whole enemy of its breed."""

    size: float = 1
    hp: float = 1
    reward: float = 1


FULL_SIZE = Scale()


class EnemyStats(NamedTuple):
    """The numbers of one body, after its tier, its group's factors and the difficulty."""

    hp: float
    speed: float
    radius: float
    mass: float
    tp: float
    xp: float


def enemy_stats(
    content: Content, difficulty: str, breed: Breed, scale: Scale = FULL_SIZE
) -> EnemyStats:
    kind = content.enemies[breed.enemy]
    tier = content.rules.tiers[breed.tier - 1]
    level = content.rules.difficulties[difficulty]
    size = tier.size * scale.size
    reward = tier.reward * breed.reward * scale.reward
    return EnemyStats(
        hp=max(1e-6, kind.hp * tier.hp * level.hp * breed.hp * scale.hp),
        # Any slower and a wave would outlast the player.
        speed=max(0.05, kind.speed * tier.speed * level.speed * breed.speed),
        radius=min(2.0, max(0.02, kind.radius * size)),
        mass=max(0.001, kind.mass * size * size),
        tp=kind.tp * reward,
        xp=kind.xp * reward,
    )
