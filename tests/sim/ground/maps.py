"""Small maps with a legend, under the rules of throwing."""

from game.sim.commands import CallWave
from tests.sim.arena import SECOND
from tests.sim.crowd.scene import scene

ONE_DRIP = [{"enemy": "drip", "count": 1}]
# The upper arm floods in even waves, and the lower one in odd waves.
TWO_ARMS = """
    ..###uuu###..
    A##.......##*
    ..###ddd###..
"""
TIDE = {
    "u": {"becomes": "water", "waves": [2], "repeat": 2},
    "d": {"tile": "water", "becomes": "road", "waves": [2], "repeat": 2},
}
# The way round is 21 tiles, and the way through the wall 11.
RAMPART = """
    A####W#####*
    .#.......#..
    .#.......#..
    .#########..
"""


def on(tiles, legend, setup=None, waves=6, **content):
    """A match on a map with this legend, whose waves are one drip each and come only if called."""
    file = {"first_countdown": "400s", "countdown": "400s", "waves": [ONE_DRIP] * waves}
    return scene(tiles, setup, level={"legend": legend}, waves=file, **content)


def lane_of(mark, rows=3):
    """A straight road to the east, of which x = 2 to x = 22 has this character."""
    return " ".join(["." * 26, *["A#" + mark * 20 + "###*"] * rows, "." * 26])


def start_wave(match):
    """Calls the next wave, and runs until its drip is out."""
    match.give(CallWave())
    match.run(SECOND // 5)
