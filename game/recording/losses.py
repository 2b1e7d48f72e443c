"""When the lives of a match were lost, read from the keyframes at its waves' starts."""

from itertools import pairwise

from game.engine.plain import from_plain
from game.recording.session import Session
from game.sim.state.ledger import Ledger


def lives_lost_by_wave(session: Session) -> dict[int, int]:
    """The lives lost from the start of each wave to the start of the next, by wave number.

    Waves overlap, so this differs from the ledger's `leaks`, which go by the wave that a slime came
    in. Raises `RecordingError` if a keyframe is damaged.
    """
    world = session.match.world
    starts = {
        each.wave: from_plain(Ledger, each.state.plain()["ledger"])
        for each in session.recorded().wave_keyframes()
        if each.wave and each.wave <= world.waves.current
    }
    totals = [sum(ledger.leaks.values()) for ledger in (*starts.values(), world.ledger)]
    return {wave: end - start for wave, (start, end) in zip(starts, pairwise(totals), strict=True)}
