"""Why a group has not spawned, a wave has not ended, or a gated command has not run."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator

from game.content.definitions.conditions import Threshold
from game.content.plurals import counted
from game.engine import DelayedState, Outcome, Ticket, TimerState
from game.sim.commands import ClearWave
from game.sim.state.waves import NEXT_WAVE, ActiveStream, ActiveWave
from game.sim.state_machine import MatchState, in_play, state_of
from game.sim.systems.conditions import measured, next_wave_awaits
from game.sim.systems.gates import GateRoom
from game.sim.systems.referee import is_called_by_trigger, may_clear_waves
from game.sim.units import ticks
from game.sim.why_not.answers import Answer, Check, Names, answer, in_seconds, rehearsal
from game.sim.world import Ctx

_FORESIGHT = ticks(24 * 3600)
_OVER = Check("In play", False, "The match is over.")


def why_not_spawned(ctx: Ctx) -> list[Answer]:
    """An answer for each group that has enemies still to send, and one for the next wave."""
    ctx = rehearsal(ctx)
    waves = ctx.world.waves
    answers = [
        answer(
            f"Why is wave {wave.number}'s group of {group} not out?",
            _spawn_checks(ctx, wave, run),
            "Its next slime comes in this tick.",
        )
        for wave in waves.active.values()
        for run, group in _unfinished_groups(ctx, wave)
    ]
    answers += _left_out(ctx)
    if ctx.world.has_wave(waves.upcoming):
        question = f"Why has wave {waves.upcoming} not started?"
        answers.append(answer(question, _start_checks(ctx), "It starts in the next tick."))
    return answers


def why_lapsed(cleared: Ticket) -> list[Answer]:
    """An answer for each signal that a wave's groups still waited for at its `ClearWave`."""
    if not isinstance(command := cleared.message, ClearWave):
        return []
    ending = f"by tick {cleared.tick:,}, when the wave was cleared"
    return [
        Answer(
            f"Why did a group of wave {command.wave} never come?",
            (Check("Signalled", False, f"{_missed(signal)} {ending}."),),
            "",
        )
        for signal in (cleared.result or {}).get("lapsed", ())
    ]


def _missed(signal: str) -> str:
    is_condition = " " in signal
    return f"It had not come to {signal}" if is_condition else f"Nothing had raised {signal}"


def _left_out(ctx: Ctx) -> Iterator[Answer]:
    """An answer for each group of a wave under way that belongs to another difficulty."""
    world, difficulty = ctx.world, ctx.world.setup.difficulty
    written = world.content.waves_of(world.setup.level).waves
    for number in (each for each in world.waves.active if each <= len(written)):
        for group in (each for each in written[number - 1].groups if not each.plays_on(difficulty)):
            kinds = group.enemy or " and ".join(group.mix)
            line = f" (line {group.source.line})" * bool(group.source)
            figures = f"It is for {' and '.join(group.difficulty)}, and this match is {difficulty}."
            question = f"Why is wave {number}'s group of {kinds}{line} not out?"
            yield Answer(question, (Check("Its difficulty", False, figures),), "")


def _awaited(ctx: Ctx, name: str, threshold: Threshold | None, wave: int) -> str:
    """Says what a group or a wave waits for, and how things stand."""
    if not threshold:
        return f"It waits for the signal {name}."
    now = measured(ctx.world, threshold, wave)
    stands = "no boss on the board" if now is None else threshold._replace(value=round(now, 3))
    return f"It waits for {name}. Now: {stands}."


def _unfinished_groups(ctx: Ctx, wave: ActiveWave) -> Iterator[tuple[ActiveStream, str]]:
    """Each stream of a wave that has enemies still to send, with words for it."""
    plan = ctx.world.plan(wave.number)
    for place, run in enumerate(wave.runs):
        if run.sent < (stream := run.stream).total:
            source = plan.source_of(stream, place)
            kinds = " and ".join(dict.fromkeys(stream.enemies))
            yield run, f"{stream.total:,} {kinds}" + f" (line {source.line})" * bool(source)


def _spawn_checks(ctx: Ctx, wave: ActiveWave, run: ActiveStream) -> Iterator[Check]:
    if not in_play(ctx):
        yield _OVER
    if signal := run.stream.when:
        heard = run.since is not None
        came = f"It came to {signal}." if run.stream.condition else f"{signal} was raised."
        figures = came if heard else _awaited(ctx, signal, run.stream.condition, wave.number)
        yield Check("Signalled", heard, figures)
    if run.since is None:
        return
    progress = f"{run.sent:,} of {run.stream.total:,} are out"
    if (due := run.due(ctx.tick)) <= 0:
        wait = bisect_left(range(_FORESIGHT), True, key=lambda n: run.due(ctx.tick + n) > 0)
        yield Check("Due", False, f"{progress}, and the next is due in {in_seconds(wait)}.")
        return
    yield Check("Due", True, f"{progress}, and {due:,} more should be.")
    room = GateRoom(ctx)
    gate, cap = room.next_gate(wave.number, run), ctx.world.content.rules.max_enemies
    figures = f"{len(ctx.world.enemies):,} slimes are on the board, and max_enemies is {cap:,}."
    if room.bodies > 0:
        free = room.area[gate]
        figures = f"Gate {gate} has {free:.2f} square tiles free."
        if free <= 0:
            figures = f"Gate {gate} is packed: {-free:.2f} square tiles of slime too many."
    yield Check("Room", room.admits(gate), figures)


def _start_checks(ctx: Ctx) -> Iterator[Check]:
    waves, state = ctx.world.waves, state_of(ctx)
    name, threshold = next_wave_awaits(ctx)
    if not in_play(ctx):
        yield _OVER
    elif name:
        figures = _awaited(ctx, name, threshold, waves.current)
        yield Check("Signalled", False, f"{figures} A clear field would start it too.")
    elif is_called_by_trigger(ctx):
        yield Check("Its turn", False, "What it waited for has come, and its countdown is next.")
    elif state == MatchState.ASSAULT:
        sending = ", ".join(str(each.number) for each in waves.active.values() if each.spawning)
        figures = f"Wave {sending or waves.current} is still coming through the gates."
        yield Check("Its turn", False, figures)
    elif state == MatchState.CLEARING:
        left = counted(sum(wave.bodies for wave in waves.active.values()), "slime")
        yield Check("Its turn", False, f"It waits for a clear field, which has {left}.")
    elif state == MatchState.COUNTDOWN:
        yield _timer(ctx, NEXT_WAVE)


def why_not_ended(ctx: Ctx, wave: ActiveWave, name: Names) -> Answer:
    """Makes the checks of `clear_waves` for a wave that is under way."""
    question = f"Why has wave {wave.number} not ended?"
    return answer(question, _end_checks(rehearsal(ctx), wave, name), "It is cleared in this tick.")


def _end_checks(ctx: Ctx, wave: ActiveWave, name: Names) -> Iterator[Check]:
    to_come = sum(run.stream.total - run.sent for run in wave.runs if run.spawning)
    yield Check("All sent", not wave.spawning, f"It has {counted(to_come, 'slime')} still to send.")
    enemies = ctx.world.enemies
    rows = ((enemies.wave == wave.number) & (enemies.id > 0)).nonzero()[0]
    kinds = Counter(enemies.kinds[kind] for kind in enemies.kind[rows].tolist())
    left = [f"{count:,} {kind}" for kind, count in kinds.most_common()]
    if len(rows) <= 3:
        left = [name(each) for each in enemies.ids(rows)]
    if unborn := wave.bodies - len(rows):
        left.append(f"{unborn:,} that wait for free ground")
    yield Check("All gone", not wave.bodies, f"Still there: {', '.join(left) or 'nobody'}.")
    if not may_clear_waves(ctx):
        cascade = f"A cascade of {ctx.backlog.last_size:,} is being carried on."
        yield Check("Settled", False, cascade if ctx.backlog.carrying else "No life is left.")


def why_not_run(ctx: Ctx, ticket: Ticket) -> Answer:
    """Says what keeps a gated command from running, or what dropped it."""
    question = f"Why has {type(ticket.message).__name__} (command {ticket.id:,}) not run?"
    done = ticket.outcome is Outcome.APPLIED
    otherwise = f"It ran at tick {ticket.tick:,}." if done else "It runs at the next flush."
    return answer(question, () if done else _gate_checks(rehearsal(ctx), ticket), otherwise)


def _gate_checks(ctx: Ctx, ticket: Ticket) -> Iterator[Check]:
    if ticket.outcome is Outcome.DROPPED:
        yield Check("Kept", False, f"It was dropped at tick {ticket.tick:,}: {ticket.reason}.")
        return
    if not in_play(ctx):
        yield _OVER
    yield _timer(ctx, ticket.gate_timer)
    if isinstance(move := ticket.message, DelayedState) and move.machine in ctx.machines:
        refusal = ctx.machines[move.machine].refusal(ctx, move.to)
        figures = f"As things stand, {refusal or f'{move.machine} may go to {move.to}'}."
        yield Check("Allowed", not refusal, figures)


def _timer(ctx: Ctx, timer: str) -> Check:
    state, left = ctx.timers.state(timer), ctx.timers.left(timer)
    figures = f"The timer {timer} is {state}" + f", with {in_seconds(left)} to go" * bool(left)
    return Check("Timer done", state is TimerState.FINISHED, f"{figures}.")
