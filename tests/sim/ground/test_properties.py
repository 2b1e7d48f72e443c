"""What holds on any map with any legend."""

from random import Random

import pytest

from game.content.problems import ContentError
from tests.sim.arena import SECOND, assert_sound
from tests.sim.crowd.generated import random_crowd_input
from tests.sim.crowd.scene import scene
from tests.sim.crowd.test_properties import shove_a_slime
from tests.sim.generated import random_map, random_waves
from tests.sim.test_properties import IMMORTAL, twin_of

pytestmark = pytest.mark.filterwarnings("error")


def random_legend(rng):
    def toward():
        return {"toward": rng.choice(["north", "east", "south", "west", "west"])}

    gust = toward() | {"speed": rng.choice([1, 6]), "every": 3, "lasts": 2}
    return {
        "s": {"slope": toward() | {"steepness": rng.choice([0.3, 0.7])}},
        "c": {"conveyor": toward() | {"speed": rng.choice([1, 4])}},
        "b": {"conveyor": toward() | {"speed": 4}, "gust": gust},
        "g": {"tile": "bridge", "gust": gust},
        "u": {"tile": "field", "becomes": "water", "waves": [2], "repeat": 2},
        "d": {"tile": "water", "becomes": "ice", "waves": [2, 3]},
        "W": {"tile": "rock", "becomes": "field", "from_wave": 3, "slams": 2},
        ":": {"tile": "pit", "look": "chasm", "holds": 2},
    }


def random_ground(rng):
    """A random map with some of every kind of ground, drawn again until it passes the checks."""
    while True:
        swaps = dict.fromkeys("#,=_", "scbguu") | dict.fromkeys(".~t^o", "dW:u")
        tiles = "".join(
            rng.choice(swaps[c]) if c in swaps and rng.random() < 0.5 else c
            for c in random_map(rng)
        )
        level = {"legend": random_legend(rng), "nearest_crystal": True}
        waves = random_waves(rng) | {"start": "countdown", "countdown": 1}
        waves["waves"] = [[each[0]] for each in waves["waves"] * 3][:3]
        tiles = tiles.replace("_", "*", rng.randrange(2))
        try:
            return scene(tiles, IMMORTAL, level=level, waves=waves, tp=10**5, rules={"patience": 2})
        except ContentError as refusal:
            assert "there is no route" in str(refusal)


@pytest.mark.parametrize("seed", range(8))
def test_any_ground_keeps_bodies_out_of_walls_saves_and_lets_every_wave_end(seed):
    rng = Random(seed)
    match = random_ground(rng)
    match.ctx.journal = None
    while not match.over:
        assert match.ticks < 120 * SECOND
        if match.ticks % 15 == 0:
            match.give(shove_a_slime(rng, match))
            match.give(random_crowd_input(rng, match.world))
        if match.ticks == 3 * SECOND:
            twin_of(match)
        match.tick()
        assert_sound(match)
    assert (match.outcome, match.living()) == ("won", [])
