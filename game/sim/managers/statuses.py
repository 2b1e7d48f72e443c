"""Putting statuses on enemies, by each one's stacking rule."""

from typing import cast

import numpy as np

from game.content.definitions.combat import Status
from game.engine import Manager, Phase
from game.engine.loop import AnyEngine
from game.sim.commands import ApplyStatus, ClearStatus, ExpireStatus, MakeRestless
from game.sim.managers.damage import NO_TARGET
from game.sim.units import Rows, ticks
from game.sim.world import Ctx

_StatusCommand = ExpireStatus | ApplyStatus | ClearStatus | MakeRestless


class StatusManager(Manager):
    """Starts and ends statuses, and keeps each enemy's pace and resistances in step with them."""

    def init(self, engine: AnyEngine) -> None:
        self.handle(engine, ExpireStatus, _clear)
        self.handle(engine, ApplyStatus, _apply)
        self.handle(engine, ClearStatus, _clear)
        self.handle(engine, MakeRestless, _make_restless)

    def flush(self, ctx: Ctx) -> None:
        """Applies the batch, and then adds up the statuses of all its targets in one step."""
        commands = (cast(_StatusCommand, ticket.message) for ticket in self.batch)
        targets = {target for command in commands for target in command.targets}
        super().flush(ctx)
        rows, _ = ctx.world.enemies.living(tuple(targets))
        ctx.world.status_effects.recompute(rows)


def _apply(ctx: Ctx, command: ApplyStatus) -> str | None:
    world, enemies = ctx.world, ctx.world.enemies
    if not (status := world.content.statuses.get(command.status)):
        return f"there is no status called {command.status}"
    rows, _ = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    index = enemies.status_index[command.status]
    rows = _susceptible(ctx, rows, index, status)
    if not len(rows):
        return f"target is immune to {command.status}, or has it already"

    _prolong(ctx, rows, index, status, command.stacks)
    stacks = enemies.stacks[:, index]
    if status.stacking == "stack":
        stacks[rows] = after = np.minimum(stacks[rows] + command.stacks, status.max_stacks)
        if status.becomes and (full := enemies.ids(rows[after == status.max_stacks])):
            ctx.queue(ApplyStatus(full, status.becomes, command.source))
    else:
        stacks[rows] = 1
    enemies.status_source[:, index][rows] = command.source
    enemies.status_cause[:, index][rows] = ctx.ticket.id
    for ended in (*status.removes, *world.status_effects.grows_from.get(command.status, ())):
        world.status_effects.end(rows, enemies.status_index[ended], ctx.tick)
    return None


def _prolong(ctx: Ctx, rows: Rows, index: int, status: Status, doses: int) -> None:
    until, length = ctx.world.enemies.status_until[:, index], max(1, ticks(status.seconds))
    # A dose in Pre acts in this very tick, so that counts as its first.
    start = ctx.tick - 1 if ctx.phase is Phase.PRE else ctx.tick
    if status.stacking == "extend":
        extended = np.maximum(until[rows], start) + length * doses
        until[rows] = np.minimum(extended, start + length * status.max_stacks)
    else:
        until[rows] = start + length


def _susceptible(ctx: Ctx, rows: Rows, index: int, status: Status) -> Rows:
    enemies = ctx.world.enemies
    spared = ctx.world.status_effects.immune[:, index][enemies.kind[rows]]
    if status.immunity or status.stacking == "ignore":
        held, ended = enemies.stacks[:, index][rows] > 0, enemies.status_until[:, index][rows]
        spared |= ~held & (ended > 0) & (ctx.tick < ended + ticks(status.immunity))
        if status.stacking == "ignore":
            spared |= held
    return rows.compress(~spared)


def _clear(ctx: Ctx, command: ClearStatus | ExpireStatus) -> str | None:
    enemies = ctx.world.enemies
    if command.status not in enemies.status_index:
        return f"there is no status called {command.status}"
    rows, _ = enemies.living(command.targets)
    ctx.world.status_effects.end(rows, enemies.status_index[command.status], ctx.tick)
    return None if len(rows) else NO_TARGET


def _make_restless(ctx: Ctx, command: MakeRestless) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    enemies.restless[rows], enemies.steadfast[rows], enemies.steered_until[rows] = True, 1, 0
    return None if len(rows) else NO_TARGET
