"""A level with every kind of tile."""

from game.content.definitions.levels import Level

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
