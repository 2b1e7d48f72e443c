"""What follows when an enemy leaves the board."""

from game.sim.commands import Despawn, GrantResource, SpawnAnimation, UpdateScore
from game.sim.events import DespawnEnemy, EnemyKilled, EnemyLeaked
from game.sim.world import Ctx

DEATH_SECONDS = 2.5


def reward_kill(ctx: Ctx, killed: EnemyKilled) -> None:
    corpse = killed.corpse
    ctx.queue(GrantResource("WP", corpse.xp))
    if corpse.tp:
        ctx.queue(GrantResource("TP", corpse.tp))
    if points := round(corpse.xp * ctx.world.content.rules.kill_score):
        ctx.queue(UpdateScore(points))


def bury(ctx: Ctx, killed: EnemyKilled) -> None:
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
        )
    )
    ctx.queue(Despawn((killed.entity,), "killed"))


def lose_lives(ctx: Ctx, leak: EnemyLeaked) -> None:
    if not ctx.world.setup.sandbox:
        ctx.queue(UpdateScore(lives=-leak.lives))


def remove_enemy(ctx: Ctx, request: DespawnEnemy) -> None:
    ctx.queue(Despawn((request.entity,), "removed"))
