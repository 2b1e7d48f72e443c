"""The files that a new level starts with, and a name for it."""

import random
import re
import textwrap
import unicodedata

from game.content.catalog import Content
from game.content.device_names import is_device_name
from game.content.editing.drafts import FileKind
from game.content.editing.values import flow

_FIRST_WORDS = ("Mossy", "Sticky", "Windy", "Crooked", "Sunken", "Misty", "Thorny", "Muddy")
_LAST_WORDS = ("Hollow", "Lane", "Ford", "Glen", "Pass", "Ridge", "Bend", "Dell")
_LONGEST_KEY = 40
STARTING_MAP = """\
..t...............t.......
.t.................t....t.
..........................
..........................
A############.............
A############.............
...........##.............
...........##.............
...........##.............
...........#############*.
...........#############*.
..........................
..t.......................
...t....^.............t...
..........................
"""
_LEVEL = """\
# . grass (build here)   # road   , field   = bridge   _ ice   o pit   x spikes
# ~ water   t tree   ^ rock   A to H gates   * crystal
name: {name}
tp: 250
map: |
""" + textwrap.indent(STARTING_MAP, "  ")
_WAVES = """\
# Groups run side by side. `interval` and `delay` are seconds.
waves:
  - reward: 20
    groups:
      - {{enemy: {enemy}, count: 10}}
"""


def starting_files(name: str, content: Content) -> dict[FileKind, bytes]:
    """Returns a level with one bend, and one wave of the plain slime."""
    enemy = "drip" if "drip" in content.enemies else next(iter(content.enemies))
    return {
        "levels": _LEVEL.format(name=flow(name, in_brackets=False)).encode(),
        "waves": _WAVES.format(enemy=flow(enemy)).encode(),
    }


def suggested_name() -> str:
    return f"{random.choice(_FIRST_WORDS)} {random.choice(_LAST_WORDS)}"


def key_for(name: str) -> str:
    """Returns the name of a level's files. It is empty if the name has no letter or digit.

    >>> key_for("  Café: the ../Back Yard! ")
    'café_the_back_yard'
    >>> key_for("Con")
    'con_level'
    """
    words = re.findall(r"[^\W_]+(?:-[^\W_]+)*", unicodedata.normalize("NFC", name).lower())
    key = "_".join(words)[:_LONGEST_KEY]
    return f"{key}_level" if is_device_name(key) else key
