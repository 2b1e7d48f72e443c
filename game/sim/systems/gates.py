"""Sends each wave's enemies through the gates, as fast as there is room."""

import math
from collections.abc import Sequence

import numpy as np

from game.content.definitions.levels import Cell
from game.content.definitions.sources import NOWHERE, GroupSource
from game.engine import Emit
from game.sim.breeds import Breed
from game.sim.commands import SpawnEnemy
from game.sim.events import Custom
from game.sim.state.waves import ActiveStream
from game.sim.units import cell_at, centre
from game.sim.world import Ctx

MOST_PER_TICK = 40
_PACKED = 0.7
"""The share of a gate's area that bodies may cover before the next one waits."""


def spawn_waves(ctx: Ctx) -> None:
    waves = ctx.world.waves
    waves.held_back = len(ctx.world.births)
    gates = None
    for wave in waves.active.values():
        plan = None
        for place, run in enumerate(wave.runs):
            if run.sent < run.stream.total and (due := run.due(ctx.tick)):
                gates = gates or GateRoom(ctx)
                source = NOWHERE
                if ctx.journal is not None:  # Nobody else reads a ticket's source.
                    plan = plan or ctx.world.plan(wave.number)
                    source = plan.source_of(run.stream, place)
                waves.held_back += due - _send(ctx, gates, wave.number, run, due, source)


class GateRoom:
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

    def next_gate(self, wave: int, run: ActiveStream) -> str:
        """The gate through which a stream's next enemy comes."""
        turn = run.sent // (len(run.stream.slots) or 1)
        if own := run.stream.own_gates:
            return own[turn % len(own)]
        return self.letters[(turn + wave - 1) % len(self.letters)]

    def admits(self, letter: str) -> bool:
        """Whether one more enemy may come through a gate in this tick."""
        return self.bodies > 0 and self.area[letter] > 0


def _send(
    ctx: Ctx, gates: GateRoom, wave: int, run: ActiveStream, due: int, source: GroupSource
) -> int:
    content, stream = ctx.world.content, run.stream
    ctx.cause = run.cause
    tier = min(stream.tier, len(content.rules.tiers))
    for sent in range(due):
        letter = gates.next_gate(wave, run)
        if not gates.admits(letter):
            return sent
        enemy = stream.enemies[run.sent % len(stream.enemies)]
        radius = content.enemies[enemy].radius * content.rules.tiers[tier - 1].size
        speed = stream.speed
        if stream.slots:
            _, side = stream.slots[run.sent % len(stream.slots)]
            at = _across_gate(ctx, gates.cells[letter], side, radius)
            slowest = min(content.enemies[each].speed for each in set(stream.enemies))
            speed *= slowest / content.enemies[enemy].speed
        else:
            at = _anywhere_in_gate(ctx, gates.cells[letter], radius)
        breed = Breed(enemy, tier, stream.hp, speed, stream.reward)
        spawn = SpawnEnemy(breed, at, wave, 0j, letter, stream.shield, stream.statuses)
        ctx.queue(spawn).source = source or None
        gates.bodies -= 1
        gates.area[letter] -= math.pi * radius**2
        run.sent += 1
    if run.sent == stream.total and stream.signal:
        ctx.queue(Emit(Custom(stream.signal)))
    return due


def _anywhere_in_gate(ctx: Ctx, cells: Sequence[Cell], radius: float) -> complex:
    leeway = max(0.01, 0.5 - radius)
    offset = complex(ctx.rng.uniform(-leeway, leeway), ctx.rng.uniform(-leeway, leeway))
    return centre(ctx.rng.choice(cells)) + offset


def _across_gate(ctx: Ctx, cells: Sequence[Cell], side: float, radius: float) -> complex:
    """The place in a gate that is `side` of the way from its middle to one edge."""
    across = ctx.world.board.downstream(cells[len(cells) // 2]) * 1j
    middle = sum(map(centre, cells)) / len(cells)
    half_width = max(abs(((centre(cell) - middle) / across).real) for cell in cells) + 0.5
    # Two that stood exactly in line would push each other for ever, and never slip past.
    waver = ctx.rng.uniform(-0.01, 0.01)
    place = middle + across * side * max(0, half_width - radius - 0.02)
    if cell_at(place) not in cells:
        # The tiles of one gate need not lie in a row, nor even touch.
        place = min(map(centre, cells), key=lambda each: abs(each - place))
    return place + across * waver
