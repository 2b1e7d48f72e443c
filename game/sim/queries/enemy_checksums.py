"""CRC-32 checksums of the living enemies, with which a replay is compared after every tick.

Only the living count, so that how spare rows are kept is no part of a recording's format. Stored
recordings hold these values: to cover something else, add a function and leave these alone.
"""

from zlib import crc32

from game.sim.world import World


def checksum_of_bodies(world: World) -> int:
    """A checksum of the enemies' positions, HP, shields and pace."""
    enemies = world.enemies
    checksum, rows = 0, enemies.alive.nonzero()
    for column in (enemies.position, enemies.hp, enemies.shield, enemies.pace):
        checksum = crc32(column[rows].data, checksum)
    return checksum


def checksum_of_effects(world: World) -> int:
    """A checksum of the pushes, steering and statuses that will show only in later ticks."""
    enemies = world.enemies
    [rows] = enemies.alive.nonzero()
    totals = enemies.stacks.take(rows, axis=0).sum() + enemies.steered_until[rows].sum()
    return crc32(enemies.velocity[rows].data, int(totals) & 0xFFFFFFFF)
