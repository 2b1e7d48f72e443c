"""Pays the player for kills, cleared waves and levels."""

from game.sim.commands import GrantResource, ScorePart, UpdateScore
from game.sim.events import EnemyKilled, LevelGained, WaveCleared
from game.sim.world import Ctx

_BY_A_PUSH = ("slam", "pressure", "fall")


def reward_kill(ctx: Ctx, killed: EnemyKilled) -> None:
    corpse = killed.corpse
    ctx.queue(GrantResource("WP", corpse.xp))
    if corpse.tp:
        ctx.queue(GrantResource("TP", corpse.tp))
    rules = ctx.world.content.rules
    score = corpse.xp * rules.kill_score
    _score(ctx, score, "kills")
    if throwing := rules.throwing:
        if corpse.delivery in _BY_A_PUSH:
            _score(ctx, score * throwing.push_score, "pushes")
        if (earlier := min(corpse.combo - 1, throwing.combo_most)) > 0:
            _score(ctx, score * throwing.combo_score * earlier, "combos")


def pay_for_wave(ctx: Ctx, cleared: WaveCleared) -> None:
    rules = ctx.world.content.rules
    if cleared.reward:
        ctx.queue(GrantResource("TP", cleared.reward))
    ctx.queue(UpdateScore(cleared.wave * rules.wave_score, part="waves"))
    if not ctx.world.ledger.leaks.get(cleared.wave):
        _score(ctx, cleared.wave * rules.flawless_score, "flawless")


def grant_skill_point(ctx: Ctx, _: LevelGained) -> None:
    ctx.queue(GrantResource("SP", 1))


def _score(ctx: Ctx, amount: float, part: ScorePart) -> None:
    if points := round(amount):
        ctx.queue(UpdateScore(points, part=part))
