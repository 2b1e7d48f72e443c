"""Quick checksums of a match, which a recording keeps for every tick.

They cover the numbers of the rules that move, and show the tick at which a replay diverges.
Keyframes are compared in full.
"""

import struct
from collections.abc import Callable, Sequence
from operator import attrgetter
from zlib import crc32

from game.sim.match import Match
from game.sim.queries.enemy_checksums import checksum_of_bodies, checksum_of_effects
from game.sim.world import Ctx

NOT_RECORDED = 0xFFFF
"""Stands for a checksum that the release which recorded a tick did not take. It is not compared."""
_LEDGER = attrgetter("lives", "tp", "wp", "sp", "score", "spawned", "killed", "leaked", "removed")
_WAVES = attrgetter("upcoming", "cleared", "held_back")


def _crc(numbers: Sequence[float]) -> int:
    return crc32(struct.pack(f"<{len(numbers)}d", *numbers))


CHECKSUMS: dict[str, Callable[[Ctx], int]] = {
    "engine.timers": lambda ctx: _crc([timer.left for timer in ctx.timers.by_name.values()]),
    "ledger": lambda ctx: _crc(_LEDGER(ctx.world.ledger)),
    "waves": lambda ctx: _crc([*_WAVES(ctx.world.waves), *ctx.world.waves.active]),
    "enemies": lambda ctx: checksum_of_bodies(ctx.world),
    "enemies.effects": lambda ctx: checksum_of_effects(ctx.world),
    "towers": lambda ctx: _crc(
        [t.spent + t.ready_at + t.target + t.jammed_until for t in ctx.world.towers.values()]
    ),
    "projectiles": lambda ctx: _crc(
        [s.id + s.position.real + 64 * s.position.imag for s in ctx.world.projectiles.values()]
    ),
    "pools": lambda ctx: _crc(
        [p.id + p.at.real + 64 * p.at.imag + p.radius + p.ends for p in ctx.world.pools.values()]
    ),
    "animations": lambda ctx: _crc([len(ctx.world.animations)]),
}
"""Each checksum by its name, which up to any dot is that of a part of `Match.state()`.

Files store them by name, so one can be added freely. One whose formula changes needs a new name.
"""


def checksums(match: Match) -> list[int]:
    """The low sixteen bits of each of `CHECKSUMS`."""
    return [checksum(match.ctx) & 0xFFFF for checksum in CHECKSUMS.values()]


def differing_parts(found: list[int], recorded: list[int]) -> tuple[str, ...]:
    """The parts of the state in which a tick's checksums differ from those that were recorded."""
    rows = zip(CHECKSUMS, found, recorded, strict=True)
    names = (name for name, now, then in rows if then not in (now, NOT_RECORDED))
    return tuple(dict.fromkeys(name.partition(".")[0] for name in names))
