"""A long endless match with no window: does memory stay flat, and do the books still balance?"""

import gc
import math
from typing import Any

from game.bots.roster import make_bot
from game.content.catalog import Content
from game.recording.session import Session
from game.sim.queries import all_enemies
from game.sim.setup import Setup
from game.sim.units import ticks
from game.tools.bench.memory import reachable_megabytes

_SAMPLES = 8


def measure_soak(content: Content, minutes: float) -> dict[str, Any]:
    """Has the expert bot play the first level endlessly, with lives enough never to lose."""
    session = Session.start(
        content, Setup(endless=True, lives=10**9), bot=make_bot("expert", content)
    )
    match, recording, rest = session.match, [], []
    balanced = finite = True
    for sample in range(1, _SAMPLES + 1):
        while match.ticks < ticks(60 * minutes * sample / _SAMPLES):
            session.tick()
        summary, enemies = match.summary(), all_enemies(match.world)
        gone = summary["killed"] + summary["leaked"] + summary["removed"]
        balanced &= summary["spawned"] == gone + summary["alive"]
        meters = [hp for tower in match.world.towers.values() for hp in tower.meters.values()]
        finite &= math.isfinite(sum(meters) + enemies.hp.sum() + abs(enemies.position.sum()))
        gc.collect()
        recorded = reachable_megabytes(session.recorded(), outside=[])
        recording.append(round(recorded, 1))
        rest.append(round(reachable_megabytes(gc.get_objects(), outside=[]) - recorded, 1))
    return {
        **match.summary(),
        "accounting_intact": balanced,
        "numbers_finite": finite,
        "recording_mb": recording,
        "other_objects_mb": rest,
    }
