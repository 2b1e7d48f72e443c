"""What an enemy's statuses add up to: its pace, and the damage that it takes."""

import numpy as np

from game.content.catalog import Content
from game.sim.state.enemies import Enemies
from game.sim.units import Rows


class StatusEffects:
    def __init__(self, content: Content, enemies: Enemies) -> None:
        self._enemies = enemies
        kinds, statuses = content.enemies.values(), content.statuses
        self.immune = np.array([[name in kind.immune for name in statuses] for kind in kinds], bool)
        self.taken = np.array([[1.0 - k.resist.get(d, 0) for d in content.damage] for k in kinds])
        """By enemy kind and damage kind, with no status."""
        self.harmful = [(index, s) for index, s in enumerate(statuses.values()) if s.damage]
        self.grows_from: dict[str, list[str]] = {}
        """The statuses that each one replaces, as `frozen` does `chilled`."""
        for name, status in statuses.items():
            if status.becomes:
                self.grows_from.setdefault(status.becomes, []).append(name)
        self._slow = np.array([status.slow for status in statuses.values()], np.float64)
        self._weaken = np.array([status.weaken for status in statuses.values()], np.float64)

    def add_up(self, rows: Rows) -> None:
        """Call it for the rows whose stacks have changed."""
        enemies = self._enemies
        stacks = enemies.stacks.take(rows, axis=0).astype(np.float64)
        pace = np.maximum(1 - stacks * self._slow, 0).prod(axis=1)
        enemies.pace[rows] = np.where(enemies.restless[rows], np.maximum(pace, 1), pace)
        weakened = (stacks * self._weaken).sum(axis=1, keepdims=True)
        enemies.taken[rows] = np.maximum(self.taken.take(enemies.kind[rows], axis=0) + weakened, 0)

    def end(self, rows: Rows, status: int, tick: int) -> None:
        """Ends a status where it is held. Its immunity counts from now."""
        enemies = self._enemies
        stacks, until = enemies.stacks[:, status], enemies.status_until[:, status]
        if len(rows := rows[stacks[rows].nonzero()]):
            stacks[rows], until[rows] = 0, tick
            self.add_up(rows)
