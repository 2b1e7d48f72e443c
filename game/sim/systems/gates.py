"""Sends each wave's enemies through the gates, as fast as there is room."""

import math

import numpy as np

from game.engine import Emit
from game.sim.breeds import Breed
from game.sim.commands import SpawnEnemy
from game.sim.events import Custom
from game.sim.state.waves import ActiveStream
from game.sim.units import centre
from game.sim.world import Ctx

MOST_PER_TICK = 40
_PACKED = 0.7
"""The share of a gate's area that bodies may cover before the next one waits."""


def spawn_waves(ctx: Ctx) -> None:
    waves = ctx.world.waves
    waves.held_back = len(ctx.world.births)
    gates = None
    for wave in waves.active.values():
        for run in wave.runs:
            if run.sent < run.stream.total and (due := run.due(ctx.tick)):
                gates = gates or _Gates(ctx)
                waves.held_back += due - _send(ctx, gates, wave.number, run, due)


class _Gates:
    """The room left this tick: at each gate, and under the cap on live enemies."""

    def __init__(self, ctx: Ctx) -> None:
        world, enemies = ctx.world, ctx.world.enemies
        self.cells = world.level.gates
        self.letters = list(self.cells)
        self.bodies = min(MOST_PER_TICK, world.content.rules.max_enemies - len(enemies))
        gate = world.board.flow.gate[enemies.spot]
        inside = ((gate >= 0) & enemies.alive).nonzero()[0]
        covered = np.bincount(gate[inside], math.pi * enemies.radius[inside] ** 2, len(self.cells))
        self.area = {
            letter: _PACKED * len(cells) - float(area)
            for (letter, cells), area in zip(self.cells.items(), covered, strict=True)
        }


def _send(ctx: Ctx, gates: _Gates, wave: int, run: ActiveStream, due: int) -> int:
    content, stream = ctx.world.content, run.stream
    ctx.cause = run.cause
    tier = min(stream.tier, len(content.rules.tiers))
    for sent in range(due):
        letter = stream.gate or gates.letters[(run.sent + wave - 1) % len(gates.letters)]
        if gates.bodies <= 0 or gates.area[letter] <= 0:
            return sent
        enemy = stream.enemies[run.sent % len(stream.enemies)]
        radius = content.enemies[enemy].radius * content.rules.tiers[tier - 1].size
        leeway = max(0.01, 0.5 - radius)
        offset = complex(ctx.rng.uniform(-leeway, leeway), ctx.rng.uniform(-leeway, leeway))
        at = centre(ctx.rng.choice(gates.cells[letter])) + offset
        ctx.queue(SpawnEnemy(Breed(enemy, tier, stream.hp, stream.speed, stream.reward), at, wave))
        gates.bodies -= 1
        gates.area[letter] -= math.pi * radius**2
        run.sent += 1
    if run.sent == stream.total and stream.signal:
        ctx.queue(Emit(Custom(stream.signal)))
    return due
