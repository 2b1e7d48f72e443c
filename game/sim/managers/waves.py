"""Calling waves, setting their groups going, and closing them."""

import math

from game.engine import Manager, TimerControl
from game.sim.commands import CallWave, ClearWave, GoEndless, GrantResource, SpawnPlan, UpdateScore
from game.sim.events import WaveCleared, WaveStarted
from game.sim.orders import early_call_bonus, refusal, seconds_skipped
from game.sim.queries.score import victory_of
from game.sim.state.waves import NEXT_WAVE, ActiveStream, ActiveWave
from game.sim.state_machine import MatchState, go_to, state_of
from game.sim.systems.conditions import next_wave_awaits
from game.sim.world import Ctx, MatchEngine


class WaveManager(Manager):
    """Keeps the list of the waves that are under way."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, CallWave, _call)
        self.handle(engine, GoEndless, _go_endless)
        self.handle(engine, SpawnPlan, _plan)
        self.handle(engine, ClearWave, _clear)


def _call(ctx: Ctx, command: CallWave) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    if bonus := early_call_bonus(ctx):
        ctx.queue(GrantResource("TP", bonus))
    if points := math.floor(seconds_skipped(ctx) * ctx.world.content.rules.early_score):
        ctx.queue(UpdateScore(points, part="early"))
    if command.wave is not None:
        ctx.world.waves.upcoming = command.wave
    if state_of(ctx) == MatchState.COUNTDOWN:
        ctx.queue(TimerControl(NEXT_WAVE, "finish"))
    else:
        ctx.queue(go_to(MatchState.OPENING))
    return None


def _go_endless(ctx: Ctx, command: GoEndless) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    ctx.world.ledger.victory = victory_of(ctx)
    ctx.queue(go_to(MatchState.COUNTDOWN))
    return None


def _plan(ctx: Ctx, command: SpawnPlan) -> str | None:
    world, waves = ctx.world, ctx.world.waves
    if command.signal is not None:
        return _wake(ctx, command)
    if not world.has_wave(command.wave):
        return f"there is no wave {command.wave}"
    plan, cause = world.plan(command.wave), ctx.ticket.id
    # A sandbox may call a wave again while it is still on the field.
    wave = waves.active.setdefault(command.wave, ActiveWave(command.wave, plan.reward, cause, []))
    wave.runs += [
        ActiveStream(each, cause, None if each.when else ctx.tick + 1) for each in plan.streams
    ]
    waves.current, waves.upcoming = command.wave, command.wave + 1
    waves.triggered, waves.boss_killed_in = False, min(waves.boss_killed_in, command.wave - 1)
    ctx.emit(WaveStarted(command.wave))
    return None


def _wake(ctx: Ctx, command: SpawnPlan) -> str | None:
    waves = ctx.world.waves
    starts = command.wave == waves.upcoming and next_wave_awaits(ctx)[0] == command.signal
    waves.triggered |= starts
    wave = waves.active.get(command.wave)
    runs = wave.runs if wave else []
    waiting = [run for run in runs if run.since is None and run.stream.when == command.signal]
    for run in waiting:
        run.since, run.cause = ctx.tick + 1, ctx.ticket.id
    return None if waiting or starts else f"no group waits for {command.signal}"


def _clear(ctx: Ctx, command: ClearWave) -> str | None:
    waves = ctx.world.waves
    if not (wave := waves.active.get(command.wave)) or not wave.finished:
        return f"wave {command.wave} is not waiting to be cleared"
    if lapsed := sorted({run.stream.when or "" for run in wave.runs if run.since is None}):
        ctx.ticket.result = {"lapsed": tuple(lapsed)}
    del waves.active[wave.number]
    waves.cleared += 1
    ctx.emit(WaveCleared(wave.number, wave.reward))
    return None
