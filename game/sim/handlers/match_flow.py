"""What follows when the match changes its state, a wave is cleared or a signal is raised."""

from game.engine import DelayedState, StateChanged, TimerControl
from game.sim.commands import ChangeGround, SpawnPlan, UpdateScore
from game.sim.events import Custom, WaveCleared, WaveStarted
from game.sim.managers.lifecycle import END, KEYFRAME
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import MATCH, MatchState
from game.sim.systems.conditions import next_wave_awaits
from game.sim.systems.referee import judge_match
from game.sim.units import ticks
from game.sim.world import Ctx


def enter_state(ctx: Ctx, change: StateChanged) -> None:
    """Starts the countdown, takes a wave's keyframe or ends the match, as the new state asks."""
    world = ctx.world
    match change.new:
        case MatchState.COUNTDOWN:
            plan = world.plan(world.waves.upcoming)
            countdown = ticks(
                plan.countdown_after_trigger if world.waves.triggered else plan.countdown
            )
            ctx.queue(TimerControl(NEXT_WAVE, "start", max(1, countdown)))
            ctx.queue(DelayedState(MATCH, MatchState.OPENING.value, gate_timer=NEXT_WAVE))
            if world.setup.sandbox:
                ctx.queue(TimerControl(NEXT_WAVE, "pause"))
        case MatchState.OPENING:
            ctx.queue(KEYFRAME)
        case MatchState.WON:
            ctx.queue(
                UpdateScore(world.ledger.lives * world.content.rules.life_score, part="lives")
            )
            ctx.queue(END)
        case MatchState.LOST:
            ctx.queue(END)


def judge_cleared_wave(ctx: Ctx, _: WaveCleared) -> None:
    """Asks the referee at once, so that a match is won in the very tick of its last death."""
    judge_match(ctx)


def turn_tide(ctx: Ctx, _: WaveStarted | WaveCleared) -> None:
    """Has the ground change, if it is not yet as the latest wave wants it."""
    board, wave = ctx.world.board, ctx.world.waves.current
    if board.changed_in(wave) != board.changed:
        ctx.queue(ChangeGround(wave))


def wake_groups(ctx: Ctx, signal: Custom) -> None:
    """Sets going the groups, and the wave, that wait for this signal."""
    for wave in ctx.world.waves.active.values():
        if any(run.since is None and run.stream.when == signal.name for run in wave.runs):
            ctx.queue(SpawnPlan(wave.number, signal.name))
    if next_wave_awaits(ctx)[0] == signal.name:
        ctx.queue(SpawnPlan(ctx.world.waves.upcoming, signal.name))
