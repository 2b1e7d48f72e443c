"""Moves the match from state to state, and pays for what the player achieves."""

from game.engine import DelayedState, Emit, StateChanged, TimerControl
from game.sim.commands import GrantResource, SpawnPlan, UpdateScore
from game.sim.events import Custom, LevelGained, WaveCleared
from game.sim.managers.lifecycle import END, KEYFRAME
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import MATCH, MatchState, go_to, state_of
from game.sim.units import ticks
from game.sim.world import Ctx


def open_wave(ctx: Ctx) -> None:
    if state_of(ctx) == MatchState.OPENING:
        ctx.queue(SpawnPlan(ctx.world.waves.upcoming))
        ctx.queue(go_to(MatchState.ASSAULT))


def clear_waves(ctx: Ctx) -> None:
    waves = ctx.world.waves
    # A carried cascade may yet raise a signal that one of the wave's groups waits for.
    if ctx.bus.waiting or ctx.queues.waiting or not ctx.world.ledger.lives:
        return
    for wave in [wave for wave in waves.active.values() if not wave.bodies and not wave.spawning]:
        del waves.active[wave.number]
        waves.cleared += 1
        ctx.cause = wave.cause
        ctx.queue(Emit(WaveCleared(wave.number, wave.reward)))


def judge_match(ctx: Ctx) -> None:
    world, waves, state = ctx.world, ctx.world.waves, state_of(ctx)
    if not world.ledger.lives:
        ctx.queue(go_to(MatchState.LOST))
    elif state == MatchState.ASSAULT:
        if not any(wave.spawning for wave in waves.active.values()):
            follows = world.has_wave(waves.upcoming) and not world.plan(waves.upcoming).after_clear
            ctx.queue(go_to(MatchState.COUNTDOWN if follows else MatchState.CLEARING))
    elif state == MatchState.CLEARING and not waves.active:
        more = world.has_wave(waves.upcoming)
        ctx.queue(go_to(MatchState.COUNTDOWN if more else MatchState.WON))


def enter_state(ctx: Ctx, change: StateChanged) -> None:
    world = ctx.world
    match change.new:
        case MatchState.COUNTDOWN:
            countdown = ticks(world.plan(world.waves.upcoming).countdown)
            ctx.queue(TimerControl(NEXT_WAVE, "start", max(1, countdown)))
            ctx.queue(DelayedState(MATCH, MatchState.OPENING.value, gate_timer=NEXT_WAVE))
            if world.setup.sandbox:
                ctx.queue(TimerControl(NEXT_WAVE, "pause"))
        case MatchState.OPENING:
            ctx.queue(KEYFRAME)
        case MatchState.WON:
            ctx.queue(UpdateScore(world.ledger.lives * world.content.rules.life_score))
            ctx.queue(END)
        case MatchState.LOST:
            ctx.queue(END)


def pay_for_wave(ctx: Ctx, cleared: WaveCleared) -> None:
    if cleared.reward:
        ctx.queue(GrantResource("TP", cleared.reward))
    ctx.queue(UpdateScore(cleared.wave * ctx.world.content.rules.wave_score))


def grant_skill_point(ctx: Ctx, _: LevelGained) -> None:
    ctx.queue(GrantResource("SP", 1))


def wake_groups(ctx: Ctx, signal: Custom) -> None:
    for wave in ctx.world.waves.active.values():
        if any(run.since is None and run.stream.when == signal.name for run in wave.runs):
            ctx.queue(SpawnPlan(wave.number, signal.name))
