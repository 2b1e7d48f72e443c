"""What an enemy's statuses add up to: its pace, its footing, and the damage that it takes."""

import numpy as np

from game.content.catalog import Content
from game.engine import Shared
from game.sim.state.enemies import Enemies
from game.sim.units import Flags, Floats, Ints, Rows


class StatusEffects(Shared):
    """The content's statuses as tables, from which several columns follow."""

    def __init__(self, content: Content, enemies: Enemies) -> None:
        self._enemies = enemies
        kinds, statuses = content.enemies.values(), content.statuses
        self.names = tuple(statuses)
        self.immune = np.array([[name in kind.immune for name in statuses] for kind in kinds], bool)
        self.taken = np.array([[1.0 - k.resist.get(d, 0) for d in content.damage] for k in kinds])
        """The share of each damage kind that each enemy kind takes when it has no status."""
        self.harmful = tuple((index, s) for index, s in enumerate(statuses.values()) if s.damage)
        self.grows_from: dict[str, list[str]] = {}
        """The statuses that each one replaces, as `frozen` does `chilled`."""
        for name, status in statuses.items():
            if status.becomes:
                self.grows_from.setdefault(status.becomes, []).append(name)
        self._slow = np.array([status.slow for status in statuses.values()], np.float64)
        self._weaken = np.array([status.weaken for status in statuses.values()], np.float64)
        self._steadfast = np.array([kind.steadfast for kind in kinds], np.float64)
        self._steadies = np.array([status.steadfast for status in statuses.values()], np.float64)
        self._slide = np.array([status.slide for status in statuses.values()], np.float64)
        self._hides = np.array([status.hidden for status in statuses.values()], bool)
        self._protects = np.array([status.invulnerable for status in statuses.values()], bool)
        self.plain = (self._steadies == 0) & (self._slide == 1) & ~self._hides & ~self._protects
        """By status: whether it changes nothing but pace and damage, as most do."""

    def recompute(self, rows: Rows, only_plain: bool = False) -> None:
        """Works those columns out again, for rows whose stacks have changed."""
        enemies = self._enemies
        stacks = enemies.stacks.take(rows, axis=0)
        enemies.pace[rows] = self._pace(rows, stacks)
        weakened = (stacks * self._weaken).sum(axis=1, keepdims=True)
        enemies.taken[rows] = np.maximum(self.taken.take(enemies.kind[rows], axis=0) + weakened, 0)
        if not only_plain:
            self._recompute_footing(rows, stacks > 0)
        enemies.taken[rows[enemies.invulnerable[rows]]] = 0

    def _recompute_footing(self, rows: Rows, held: Flags) -> None:
        enemies = self._enemies
        enemies.invulnerable[rows] = held @ self._protects
        own = np.maximum(self._steadfast[enemies.kind[rows]], enemies.restless[rows])
        enemies.steadfast[rows] = np.maximum(own, (held * self._steadies).max(axis=1, initial=0))
        enemies.slide[rows] = np.where(held, self._slide, 1).prod(axis=1)
        enemies.hidden[rows] = held @ self._hides

    def ending(self, tick: int) -> Rows:
        """The rows of the enemies that have a dose whose last tick this is."""
        doses: Rows = (self._enemies.status_until.ravel() == tick).nonzero()[0]
        return np.bincount(doses // len(self.names)).nonzero()[0] if len(doses) else doses

    def pace_after(self, tick: int) -> Floats:
        """The `pace` column as it will be once the doses that end in this tick have expired."""
        enemies, rows = self._enemies, self.ending(tick)
        if not len(rows):
            return enemies.pace
        pace = enemies.pace.copy()
        pace[rows] = self._pace(rows, enemies.stacks[rows] * (enemies.status_until[rows] > tick))
        return pace

    def _pace(self, rows: Rows, stacks: Ints) -> Floats:
        pace: Floats = np.maximum(1 - stacks * self._slow, 0).prod(axis=1)
        return np.where(self._enemies.restless[rows], np.maximum(pace, 1), pace)
