"""Where an ability would do the most good."""

import numpy as np

from game.sim.queries import EnemyArrays, living_enemies
from game.sim.units import Floats, lengths
from game.sim.world import World

_MOST_AIMS = 32


def progress(world: World, enemies: EnemyArrays) -> Floats:
    """The share of its way to the crystal that each of the enemies has come."""
    gates = [cell for cells in world.level.gates.values() for cell in cells]
    walk = max(world.board.flow.to_go.get(cell, 1) for cell in gates)
    return np.clip(1 - enemies.to_go / walk, 0.01, 1)


def best_aim(world: World, radius: float, beyond: float, air: bool) -> complex | None:
    """Gives the densest spot among the slimes more than `beyond` of their way, or None."""
    enemies = living_enemies(world)
    come = progress(world, enemies)
    chosen = ((come > beyond) & (air | ~enemies.flying)).nonzero()[0]
    if not len(chosen):
        return None
    places = enemies.position[chosen]
    aims = places[:: len(chosen) // _MOST_AIMS + 1]
    menace = np.sqrt(enemies.hp[chosen]) * come[chosen] ** 2
    caught = ((lengths(aims[:, None] - places) <= radius) * menace).sum(axis=1)
    return complex(aims[caught.round(6).argmax()])
