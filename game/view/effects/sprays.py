"""The kinds of burst. Tune the look of deaths and blasts here."""

from dataclasses import replace

from game.sim.handlers.deaths import DEATH_SECONDS
from game.view.effects.particles import Spray
from game.widgets.theme import WHITE


def _outward(reach: float) -> tuple[float, ...]:
    """Gives a curve of reach that is fast at first, and then coasts."""
    return tuple(reach * share for share in (0.15, 0.55, 0.8, 0.94, 1))


def _hop(height: float) -> tuple[float, ...]:
    return tuple(height * share for share in (0, 0.62, 0.95, 0.95, 0.62, 0, 0))


_SEEPING = (1.2, 2, 2.5, 2.9, 3.2, 3.5, 3.7, *[3.9] * 5)
PUDDLE = Spray(
    "puddle_1", DEATH_SECONDS, _SEEPING, (0.7, 0.7, 0.7, 0.6, 0), height=(-0.6,), layer="ground"
)
PUDDLES = (PUDDLE, replace(PUDDLE, picture="puddle_2"))
SPILL = replace(PUDDLE, size=(1.6, *[3] * 31), opacity=(0.7, 0.7, 0.7, 0.7, 0.7, 0), height=(0,))
"""The puddle of a body that does not melt. It changes seldom, so a horde can afford hundreds."""
SPLIT_SPILL = replace(SPILL, seconds=DEATH_SECONDS - 0.65)
"""The puddle that a split leaves, once its children have parted."""
SCORCH = replace(PUDDLE, picture="scorch", opacity=(0.6, 0.6, 0.5, 0))
RIME = replace(PUDDLE, picture="rime", size=(2, *[4] * 15))

DROPLETS = Spray("drop", 0.55, (0.7, 0.65, 0.55, 0.45, 0.2), (1,), 6, _outward(3), _hop(2))
SQUIRT = Spray("drop", 0.4, (0.7, 0.6, 0.2), (1,), 8, _outward(4), (-0.6,), layer="low")
EMBERS = Spray("ember", 0.9, (1.1, 0.9, 0.6, 0.2), (1,), 4, _outward(1.5), (0, 0.8, 2, 3.6))
EMBERS = replace(EMBERS, color="#ffa03c")
PYRE = Spray("ember", 1.3, (1.5, 3, 2.4, 3, 2.2, 2.6, 1.6, 0.4), height=(1, 1.2, 1.1, 0.4))
PYRE = replace(PYRE, color="#ff8a2c", layer="low")
SMOKE = Spray("smoke", 1.2, (0.6, 1.2, 1.5), (0.6, 0.45, 0), 2, _outward(0.5), (0.3, 1.8, 3))
SMOKE = replace(SMOKE, color="#5a5458", layer="low")
ICE = Spray("ice", 0.8, (2.6, *[3.3] * 11), color=WHITE, layer="low")
SHARDS = Spray("shard", 0.6, (1.3, 1.2, 1, 0.4), (1,), 7, _outward(3.2), _hop(1), pointed=True)
SPARKS = Spray("spark", 0.3, (1.8, 1.6, 0.6), (1,), 6, _outward(3.2), pointed=True, color="#fff6a8")
BUBBLES = Spray("bubble", 1.4, (0.3, 0.7, 0.9, 1), (1, 1, 1, 0), 4, _outward(1.2), (0, 1, 2.6))
TWINKLES = Spray("twinkle", 0.7, (0.3, 0.9, 0.6, 0.1), (1,), 7, _outward(1.4), (0, 0.6, 1))
PLUSES = Spray("plus", 0.8, (0.15, 0.3, 0.3, 0.1), (1,), 5, _outward(0.7), (0, 0.3, 0.6))
DUST = Spray("smoke", 0.5, (0.5, 0.8, 0.9), (0.9, 0.7, 0), 8, _outward(1.4), (0, 0.2), layer="low")

FLAMES = Spray("ember", 0.6, (0.4, 0.6, 0.4, 0.1), (1,), 7, _outward(0.9), (0, 0.3, 0.9))
SPOUT = Spray("drop", 0.7, (0.2, 0.26, 0.22, 0.1), (1,), 12, _outward(0.8), _hop(1.5))
FLURRY = Spray("twinkle", 0.6, (0.08, 0.2, 0.16, 0.04), (1,), 12, _outward(0.9))
CHIPS = Spray("shard", 0.4, (0.4, 0.35, 0.1), (1,), 7, _outward(1), pointed=True)
STREAKS = Spray("spark", 0.28, (0.5, 0.45, 0.15), (1,), 7, _outward(1.1), pointed=True)

SMACK = Spray("burst", 0.14, (1.4, 2.8, 3), (1, 0.9, 0.2))
PUFF = Spray("dust", 0.5, (1, 1.9, 2.2), (0.9, 0.7, 0), 4, _outward(3), (0, 0.6), layer="low")
PUFF = replace(PUFF, spread=0.6)
SPLAT = Spray("splat_1", 14, (4.4,), (0.9, 0.8, 0.6, 0), pointed=True, spread=0, layer="ground")
SPLATS = tuple(replace(SPLAT, picture=f"splat_{n}") for n in (1, 2, 3))
SWEEP = Spray("sweep", 0.42, (2.2,), (0.9, 1, 0.7, 0), 1, (-1.1, 0, 0.7, 1.1, 1.3), pointed=True)
SWEEP = replace(SWEEP, spread=0, layer="low")
"""The crescent of a push, which crosses all that the push covers."""
PUNCH = replace(SWEEP, seconds=0.3, reach=(0.3, 1, 1.6, 2))
WAKE = Spray("dust", 0.55, (0.3, 0.55, 0.65), (0.8, 0.6, 0), 6, _outward(1.5), spread=0.3)
WAKE = replace(WAKE, color="#f0e4cc", layer="low")

RING = Spray("ring", 0.3, (0.9, 1.6, 1.9, 2), (1, 0.9, 0.6, 0))
GLOW = Spray("glow", 0.4, (2.4,), (0.9, 0.5, 0), layer="low")
BLAST = Spray(
    "blast", 0.3, (0.7, 1.4, 1.6, 1.65, 1.7), (1, 1, 0.9, 0.5, 0), color=WHITE, layer="low"
)
CRATER = Spray("crater", 1.6, (1.3,), (1, 0.8, 0), layer="ground")
FROST = Spray("rime", 1.5, (1.5, *[2.4] * 8), (0.7, 0.55, 0), color="#b5e8ff", layer="ground")
