"""A long endless match with no window: does memory stay flat, and do the books still balance?"""

import gc
import math
import sys
from typing import Any

from game.bots.roster import make_bot
from game.content.catalog import Content
from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.units import ticks

_SAMPLES = 8


def peak_megabytes() -> int | None:
    """The most memory that this process has held, where the system tells."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)


def measure_soak(content: Content, minutes: float) -> dict[str, Any]:
    """The expert bot plays the first level, with lives enough never to lose."""
    session = Session.start(
        content, Setup(endless=True, lives=10**9), bot=make_bot("expert", content)
    )
    match, memory, objects = session.match, [], []
    balanced = finite = True
    for sample in range(1, _SAMPLES + 1):
        while match.ticks < ticks(60 * minutes * sample / _SAMPLES):
            session.tick()
        summary, enemies = match.summary(), match.world.enemies
        gone = summary["killed"] + summary["leaked"] + summary["removed"]
        balanced &= summary["spawned"] == gone + summary["alive"]
        meters = [hp for tower in match.world.towers.values() for hp in tower.meters.values()]
        finite &= math.isfinite(sum(meters) + enemies.hp.sum() + abs(enemies.position.sum()))
        gc.collect()
        memory.append(peak_megabytes())
        objects.append(len(gc.get_objects()))
    return {
        **match.summary(),
        "accounting_intact": balanced,
        "numbers_finite": finite,
        "peak_memory_mb": memory,
        "python_objects": objects,
    }
