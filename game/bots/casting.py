"""Where an ability would do the most good."""

import numpy as np

from game.sim.units import Floats
from game.sim.world import World

_MOST_AIMS = 32


def progress(world: World) -> Floats:
    """For each row of the enemies: the share of its way that it has come, or 0 if it is free."""
    enemies, flow = world.enemies, world.board.flow
    gates = [cell for cells in world.level.gates.values() for cell in cells]
    walk = max(flow.to_go.get(cell, 1) for cell in gates)
    return np.asarray(np.clip(1 - flow.distance[enemies.spot] / walk, 0.01, 1) * enemies.alive)


def best_aim(world: World, radius: float, beyond: float, air: bool) -> complex | None:
    """The thick of the slimes who have come more than `beyond` of their way, if there are any."""
    enemies, come = world.enemies, progress(world)
    rows = ((come > beyond) & (air | ~enemies.flying)).nonzero()[0]
    if not len(rows):
        return None
    places = enemies.position[rows]
    aims = places[:: len(rows) // _MOST_AIMS + 1]
    menace = np.sqrt(enemies.hp[rows]) * come[rows] ** 2
    caught = ((np.abs(aims[:, None] - places) <= radius) * menace).sum(axis=1)
    return complex(aims[caught.round(6).argmax()])
