"""Short matches on a config of their own, so that these tests outlast any change of balance."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.content import paths
from game.recording.session import Session
from game.sim.commands import Build, BuyPerk, CallWave, Cast, Sell, SetTargeting, Upgrade
from game.sim.match import load
from game.sim.setup import Setup

CONFIG = Path(__file__).parent / "config"
ROOT = Path(__file__).parents[2]


@cache
def content():
    with patch.object(paths, "CONFIG", CONFIG):
        return load()


def edited(enemy="drip", **changes):
    enemies = content().enemies
    return replace(content(), enemies=enemies | {enemy: enemies[enemy].model_copy(update=changes)})


def without(enemy):
    return replace(content(), enemies={k: v for k, v in content().enemies.items() if k != enemy})


class Fidget:
    """Gives every sort of input, some of them refused, by the seed and the tick alone."""

    def play(self, match):
        if match.ticks % 7:
            return
        dice = Random(f"{match.setup.seed}/{match.ticks}")
        tower = dice.choice([0, *match.world.towers])
        build = Build(
            dice.choice(list(match.content.towers)), (dice.randrange(9), dice.randrange(6))
        )
        commands = {
            build: 12,
            Upgrade(tower, "2"): 2,
            Sell(tower): 1,
            SetTargeting(tower, "closest"): 1,
            Cast("meteor", complex(dice.uniform(0, 8), dice.uniform(1, 4))): 3,
            BuyPerk("sharp"): 1,
            CallWave(): 1,
        }
        for command in dice.choices(list(commands), list(commands.values()), k=2):
            match.give(command)


def start(journal=None, **setup):
    return Session.start(content(), Setup(**setup), journal)


def play(session, until=10_000):
    """As a player would: the session does not know that no person is playing."""
    while session.match.ticks < until and not session.match.over:
        if not session.following:
            Fidget().play(session.match)
        session.tick()
    return session


def idle(session, until=10_000):
    while session.match.ticks < until and not session.match.over:
        session.tick()
    return session


@cache
def finished():
    """A whole match's recording, and the hash that it ends with."""
    session = play(start())
    return session.snapshot(), session.match.hash()
