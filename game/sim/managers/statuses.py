"""Putting statuses on enemies, by each one's stacking rule."""

import numpy as np

from game.content.definitions.combat import Status
from game.engine import Manager, Phase
from game.sim.commands import ApplyStatus, ClearStatus, ExpireStatus, MakeRestless
from game.sim.managers.damage import NO_TARGET
from game.sim.units import Rows, ticks
from game.sim.world import Ctx, MatchEngine


class StatusManager(Manager):
    """Starts and ends statuses, and keeps each enemy's pace and resistances in step with them."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, ExpireStatus, self._clear)
        self.handle(engine, ApplyStatus, self._apply)
        self.handle(engine, ClearStatus, self._clear)
        self.handle(engine, MakeRestless, self._make_restless)

    def flush(self, ctx: Ctx) -> None:
        """Applies the whole batch, and then adds up the statuses of all that it changed at once."""
        self._changed = np.zeros(len(ctx.world.enemies.id), bool)
        self._only_plain = True
        super().flush(ctx)
        if len(rows := self._changed.nonzero()[0]):
            ctx.world.status_effects.recompute(rows, self._only_plain)

    def _apply(self, ctx: Ctx, command: ApplyStatus) -> str | None:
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
        before = stacks[rows]
        most = status.max_stacks if status.stacking == "stack" else 1
        stacks[rows] = after = np.minimum(before + command.stacks, most)
        self._changed[rows[after != before]] = True
        self._only_plain &= world.status_effects.plain.item(index)
        grows = status.stacking == "stack" and status.becomes
        if grows and (full := enemies.ids(rows[after == most])):
            ctx.queue(ApplyStatus(full, grows, command.source))
        enemies.status_source[:, index][rows] = command.source
        enemies.status_cause[:, index][rows] = ctx.ticket.id
        for ended in (*status.removes, *world.status_effects.grows_from.get(command.status, ())):
            self._end(ctx, rows, ended)
        return None

    def _clear(self, ctx: Ctx, command: ClearStatus | ExpireStatus) -> str | None:
        if command.status not in ctx.world.content.statuses:
            return f"there is no status called {command.status}"
        rows, _ = ctx.world.enemies.living(command.targets)
        self._end(ctx, rows, command.status)
        return None if len(rows) else NO_TARGET

    def _end(self, ctx: Ctx, rows: Rows, status: str) -> None:
        """Ends a status where it is held. Its immunity counts from now."""
        enemies = ctx.world.enemies
        index = enemies.status_index[status]
        stacks, until = enemies.stacks[:, index], enemies.status_until[:, index]
        if len(rows := rows[stacks[rows].nonzero()]):
            stacks[rows], until[rows], self._changed[rows] = 0, ctx.tick, True
            self._only_plain &= ctx.world.status_effects.plain.item(index)

    def _make_restless(self, ctx: Ctx, command: MakeRestless) -> str | None:
        enemies = ctx.world.enemies
        rows, _ = enemies.living(command.targets)
        enemies.restless[rows], enemies.steered_until[rows], enemies.wind_until[rows] = True, 0, 0
        for row in rows.tolist():
            ctx.world.physics.resize(row)
        self._changed[rows], self._only_plain = True, False
        return None if len(rows) else NO_TARGET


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
