"""Quick fingerprints: of each part of a match after every tick, and of the rules themselves.

A tick's checksums cover the numbers that move. Keyframes are compared in full.
"""

import hashlib
import platform
import struct
import sys
from functools import cache
from pathlib import Path
from zlib import crc32

import game.engine
import game.sim
from game.sim.match import Match
from game.sim.state.enemies import Enemies

PARTS = ("engine", "ledger", "waves", "enemies", "towers", "projectiles", "pools", "animations")
"""As `Match.state()` names them."""


def checksums(match: Match) -> list[int]:
    """Sixteen bits for each of `PARTS`."""
    ctx, world = match.ctx, match.world
    ledger, waves = world.ledger, world.waves
    engine = [timer.left for timer in ctx.timers.by_name.values()]
    purse = [ledger.lives, ledger.tp, ledger.wp, ledger.sp, ledger.score]
    tally = [ledger.spawned, ledger.killed, ledger.leaked, ledger.removed]
    towers = [t.spent + t.ready_at + t.target + t.jammed_until for t in world.towers.values()]
    shots = [s.id + s.position.real + 64 * s.position.imag for s in world.projectiles.values()]
    pools = [p.id + p.at.real + 64 * p.at.imag + p.radius + p.ends for p in world.pools.values()]
    return [
        _of_numbers(engine),
        _of_numbers(purse + tally),
        _of_numbers([waves.upcoming, waves.cleared, waves.held_back, *waves.active]),
        _of_enemies(world.enemies),
        _of_numbers(towers),
        _of_numbers(shots),
        _of_numbers(pools),
        _of_numbers([len(world.animations)]),
    ]


def _of_numbers(numbers: list[int] | list[float]) -> int:
    return crc32(struct.pack(f"<{len(numbers)}d", *numbers)) & 0xFFFF


def _of_enemies(enemies: Enemies) -> int:
    # Only the living count, so that how spare rows are kept is no part of the format.
    checksum, rows = 0, enemies.alive.nonzero()
    for column in (enemies.position, enemies.hp, enemies.shield, enemies.pace):
        checksum = crc32(column[rows].data, checksum)
    return checksum & 0xFFFF


@cache
def rules_fingerprint() -> str:
    """Changes with the code of the rules, and with the platform, whose rounding is a rule too."""
    fingerprint = hashlib.sha256(f"{sys.platform} {platform.machine()}".encode())
    for package in (game.engine, game.sim):
        for source in sorted(Path(package.__path__[0]).rglob("*.py")):
            fingerprint.update(source.read_bytes().replace(b"\r\n", b"\n"))
    return fingerprint.hexdigest()[:16]
