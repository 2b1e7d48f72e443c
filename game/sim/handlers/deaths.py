"""What follows when an enemy leaves the board."""

from game.sim.commands import Despawn, SpawnAnimation, UpdateScore
from game.sim.events import DespawnEnemy, EnemyKilled, EnemyLeaked
from game.sim.world import Ctx

DEATH_SECONDS = 2.5


def remove_corpse(ctx: Ctx, killed: EnemyKilled) -> None:
    """Replaces a dead enemy with its death animation."""
    corpse = killed.corpse
    ctx.queue(
        SpawnAnimation(
            "death",
            corpse.at,
            DEATH_SECONDS,
            corpse.radius,
            subject=corpse.breed.enemy,
            tint=corpse.damage_kind,
            entity=killed.entity,
            heading=corpse.heading,
            delivery=corpse.delivery,
        )
    )
    ctx.queue(Despawn((killed.entity,), "killed"))


def lose_lives(ctx: Ctx, leak: EnemyLeaked) -> None:
    if not ctx.world.setup.sandbox:
        ctx.queue(UpdateScore(lives=-leak.lives))


def remove_enemy(ctx: Ctx, request: DespawnEnemy) -> None:
    ctx.queue(Despawn((request.entity,), "removed"))
