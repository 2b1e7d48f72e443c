"""Pays the player for kills, cleared waves and levels."""

from game.sim.commands import GrantResource, UpdateScore
from game.sim.events import EnemyKilled, LevelGained, WaveCleared
from game.sim.world import Ctx


def reward_kill(ctx: Ctx, killed: EnemyKilled) -> None:
    corpse = killed.corpse
    ctx.queue(GrantResource("WP", corpse.xp))
    if corpse.tp:
        ctx.queue(GrantResource("TP", corpse.tp))
    rules = ctx.world.content.rules
    score = corpse.xp * rules.kill_score
    if rules.throwing and corpse.combo:
        score *= 1 + rules.throwing.combo_score * min(corpse.combo - 1, rules.throwing.combo_most)
    if points := round(score):
        ctx.queue(UpdateScore(points))


def pay_for_wave(ctx: Ctx, cleared: WaveCleared) -> None:
    if cleared.reward:
        ctx.queue(GrantResource("TP", cleared.reward))
    ctx.queue(UpdateScore(cleared.wave * ctx.world.content.rules.wave_score))


def grant_skill_point(ctx: Ctx, _: LevelGained) -> None:
    ctx.queue(GrantResource("SP", 1))
