"""Checksums of the living enemies, with which a replay is compared after every tick.

Only the living count, so that how spare rows are kept is no part of a recording's format. Stored
recordings hold these values: to cover something else, add a function and leave these alone.
"""

from zlib import crc32

import numpy as np

from game.sim.world import World


def checksum_of_bodies(world: World) -> int:
    """A checksum of the enemies' positions, HP, shields and pace."""
    enemies = world.enemies
    checksum, [rows] = 0, enemies.alive.nonzero()
    for column in (enemies.position, enemies.hp, enemies.shield, enemies.pace):
        checksum = crc32(column.take(rows).data, checksum)
    return checksum


def checksum_of_effects(world: World) -> int:
    """A checksum of the pushes, steering and statuses that will show only in later ticks."""
    enemies = world.enemies
    [rows] = enemies.alive.nonzero()
    # Adding up the bits is exact on every CPU, and quicker than a CRC of the columns.
    columns = (
        enemies.velocity.view(np.int64).reshape(-1, 2),
        enemies.steered_until,
        enemies.stacks,
    )
    return crc32(np.array([column.take(rows, axis=0).sum() for column in columns]).data)
