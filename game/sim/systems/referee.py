"""Decides when a wave opens and is cleared, and when the match is won or lost."""

from game.sim.commands import ClearWave, SpawnPlan
from game.sim.state_machine import MatchState, go_to, state_of
from game.sim.world import Ctx

_BEFORE_COUNTDOWN = (MatchState.ASSAULT, MatchState.CLEARING)


def open_wave(ctx: Ctx) -> None:
    """Starts the wave that is due, a tick after its keyframe."""
    if state_of(ctx) == MatchState.OPENING:
        ctx.queue(SpawnPlan(ctx.world.waves.upcoming))
        ctx.queue(go_to(MatchState.ASSAULT))


def clear_waves(ctx: Ctx) -> None:
    """Queues the end of each wave that has no enemies left."""
    if not may_clear_waves(ctx):
        return
    for wave in ctx.world.waves.active.values():
        if wave.finished:
            ctx.cause = wave.cause
            ctx.queue(ClearWave(wave.number))


def may_clear_waves(ctx: Ctx) -> bool:
    """Whether a finished wave may be cleared in this tick."""
    # A carried cascade may yet raise a signal that one of the wave's groups waits for.
    return not ctx.backlog.carrying and ctx.world.ledger.lives > 0


def is_called_by_trigger(ctx: Ctx) -> bool:
    """Whether what the next wave waits for has come, and its countdown has yet to begin."""
    world, waves = ctx.world, ctx.world.waves
    return waves.triggered and state_of(ctx) in _BEFORE_COUNTDOWN and world.has_wave(waves.upcoming)


def judge_match(ctx: Ctx) -> None:
    """Queues the match's next state, once the lives or the waves call for it."""
    world, waves, state = ctx.world, ctx.world.waves, state_of(ctx)
    if not world.ledger.lives:
        ctx.queue(go_to(MatchState.LOST))
    elif is_called_by_trigger(ctx):
        ctx.queue(go_to(MatchState.COUNTDOWN))
    elif state == MatchState.ASSAULT:
        if not any(wave.spawning for wave in waves.active.values()):
            follows = world.has_wave(waves.upcoming) and not world.plan(waves.upcoming).after_clear
            ctx.queue(go_to(MatchState.COUNTDOWN if follows else MatchState.CLEARING))
    elif state == MatchState.CLEARING and not waves.active:
        more = world.has_wave(waves.upcoming)
        ctx.queue(go_to(MatchState.COUNTDOWN if more else MatchState.WON))
