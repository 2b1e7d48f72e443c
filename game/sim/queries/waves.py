"""Questions about waves: those on the field, and those that a wave file plans."""

import math

from game.content.definitions.plans import Stream
from game.content.definitions.waves import WaveFile, count_enemies
from game.sim.state_machine import MatchState, state_of
from game.sim.world import Ctx, World

_WAVES_SCOUTED = 100


def enemies_to_beat(world: World) -> int:
    """The enemies on the board, and those that the running waves have yet to send."""
    runs = (run for wave in world.waves.active.values() for run in wave.runs if run.spawning)
    return len(world.enemies) + len(world.births) + sum(run.stream.total - run.sent for run in runs)


def debuts(file: WaveFile) -> dict[str, int]:
    """The first wave of each enemy that comes through a gate on any difficulty, in that order."""
    first: dict[str, int] = {}
    for number in range(1, min(_WAVES_SCOUTED, len(file.waves)) + 1):
        named = (name for group in file.waves[number - 1].groups for name in group.difficulty)
        for difficulty in dict.fromkeys(("normal", *named)):
            for kind, _ in count_enemies(file.plan(number, 1, difficulty)):
                first.setdefault(kind, number)
    return first


def last_spawn(stream: Stream) -> float:
    """The seconds from the wave's start, or its signal, to a group's last unhindered spawn."""
    last_burst = max(0, math.ceil(stream.total / stream.burst) - 1) * stream.interval
    return stream.start + last_burst + (stream.slots[-1][0] if stream.slots else 0)


def wave_reached(ctx: Ctx) -> int:
    """The wave that is opening, or else the latest to start. It is 0 before the first."""
    waves = ctx.world.waves
    return waves.upcoming if state_of(ctx) == MatchState.OPENING else waves.current
