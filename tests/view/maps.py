"""A level with every kind of tile."""

from game.content.definitions.levels import Level
from game.content.definitions.waves import WaveFile

EVERYTHING = """
tt..........~~~.......t^tt
t...........~~~.........tt
A#######....~~~..######...
A#######....~~~..######...
......##..t.~~~..##..##.^.
..^...######===####..__...
......######===####..__oo.
.t....##....~~~......__oo.
......##...~~~~~..^..__oo.
..,,,,,,,,..~~~~~....##...
..,,,,,,,,...~~~~~...##...
B#,,,^,,,,.o..~~~....###**
B#,,,,,,,,...........###**
..,,,,,,,,...tt...........
t...........ttt^.......t.t
"""


def sampler(theme="meadow"):
    return Level(name="Sampler", map=EVERYTHING, theme=theme)


def works():
    """A level with each kind of ground, and its waves. Wave 2 opens gate B and floods `u`."""
    legend = {
        ">": {"conveyor": {"toward": "east"}},
        "v": {"slope": {"toward": "south"}},
        "g": {"tile": "bridge", "gust": {"toward": "north", "every": 4, "lasts": 1}},
        ":": {"tile": "pit", "look": "chasm", "holds": 5, "recovery": 9},
        "u": {"becomes": "water", "waves": [2]},
        "W": {"tile": "rock", "becomes": "road", "from_wave": 3, "slams": 9},
    }
    tiles = "....:::.... A#>>ggg#u#* .v.....#.#. .v.....###. B######W##. ..........."
    level = Level(name="Works", map="\n".join(tiles.split()), legend=legend, waves="works")
    waves = [{"groups": [{"enemy": "drip", "gate": gate, "delay": 60}]} for gate in "ABA"]
    return level, WaveFile.model_validate({"waves": waves})
