"""Whom a tower shoots at: who is in reach, who is worth a shot, and who comes first."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from game.sim.armour import past_armour
from game.sim.behaviors.impact import Weapon, as_effects
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats
from game.sim.sums import DamageMap
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class TargetPicker:
    """Picks the targets of one pass, and counts the damage that is already on its way to each."""

    def __init__(self, ctx: Ctx) -> None:
        self._ctx = ctx

    def pick(self, tower: Tower, stats: TowerStats, weapon: Weapon, most: int = 1) -> Rows:
        """The `most` enemies that a tower should shoot at now, best first."""
        world = self._ctx.world
        rows = weapon.in_reach(self._ctx, tower, stats)
        if not len(rows) or not len(rows := self.in_sight(tower, stats, rows)):
            return rows
        best = self._best(tower, weapon, rows, most)
        # The best is nearly always worth a shot, so the whole crowd is sifted only if it is not.
        if world.content.rules.spare_shots and not all(
            self._hurts(stats.damage, row) and not self._doomed(row) for row in best.tolist()
        ):
            rows = rows[self.worth_a_shot(tower, stats, rows)]
            best = self._best(tower, weapon, rows, most) if len(rows) else rows
        return best

    def in_sight(self, tower: Tower, stats: TowerStats, rows: Rows) -> Rows:
        """Those of these enemies that a tower can see."""
        world = self._ctx.world
        if stats.rank.sees_hidden or world.content.towers[tower.kind].aimed:
            return rows
        return rows[~world.enemies.hidden[rows]]

    def expect(self, target: int, damage: DamageMap) -> None:
        """Notes a shot that a tower is firing in this pass."""
        if self._ctx.world.content.rules.spare_shots:
            self._incoming[target].append(damage)

    def _best(self, tower: Tower, weapon: Weapon, rows: Rows, most: int) -> Rows:
        world = self._ctx.world
        best = self._ctx.snapshot.ranked(rows, tower.targeting, tower.at, most)
        held = tower.target if tower.locked or weapon.holds_target else 0
        for wanted in filter(None, (world.focus, held)):
            if (row := world.enemies.row_of.get(wanted, -1)) in rows:
                return np.array([row, *best[best != row]][:most])
        return best

    def worth_a_shot(self, tower: Tower, stats: TowerStats, rows: Rows) -> Flags:
        """Which of these enemies a shot could do anything to, and would not find dead."""
        ctx, enemies = self._ctx, self._ctx.world.enemies
        worth = enemies.hurt_by(dict(stats.damage), rows)
        if not worth.all():
            for effect in as_effects(ctx.world.effects_of(tower.kind, tower.rank)):
                worth |= effect.affects(ctx, rows)
        for target in self._incoming.keys() & enemies.id[rows].tolist():
            if self._doomed(row := enemies.row_of[target]):
                worth &= rows != row
        return worth

    def _hurts(self, damage: DamageMap, row: int) -> float:
        """The HP that this damage would take from an enemy."""
        enemies = self._ctx.world.enemies
        taken, index = enemies.taken, enemies.damage_index
        dealt: float = sum(n.total * taken.item(row, index[k]) for k, n in damage if k in index)
        if not enemies.any_armour:
            return dealt
        return float(past_armour(dealt, enemies.armour_of.item(enemies.kind.item(row))))

    def _doomed(self, row: int) -> bool:
        enemies = self._ctx.world.enemies
        if not self._incoming.get(enemies.id.item(row)):
            return False
        left: float = enemies.hp.item(row) + enemies.shield.item(row)
        return self.damage_on_its_way(row) >= left

    def damage_on_its_way(self, row: int) -> float:
        """The HP that shots which cannot miss will take from an enemy."""
        shots = self._incoming.get(self._ctx.world.enemies.id.item(row), ())
        return sum(self._hurts(damage, row) for damage in shots)

    @cached_property
    def _incoming(self) -> defaultdict[int, list[DamageMap]]:
        """By target, the shots that cannot miss it."""
        incoming = defaultdict(list)
        for shot in self._ctx.world.projectiles.values():
            if target := shot.launch.target:
                incoming[target].append(shot.damage)
        return incoming
