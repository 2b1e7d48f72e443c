"""The base class of the bots, and the functions that they all use."""

from random import Random

from game.sim.commands import PlayerCommand
from game.sim.match import Match
from game.sim.orders import refusal
from game.sim.units import ticks

THINKS_EVERY = ticks(0.5)


class Bot:
    """A player with no window. This one does nothing at all.

    A bot decides from the match's state, seed and tick alone. It may cache but never remember,
    so that a loaded match goes on like the one that was saved.
    """

    def play(self, match: Match) -> None:
        """Lets the bot act if it is time to. Call it before every tick."""
        if match.ticks % THINKS_EVERY == 0 and not match.over:
            self.think(match)

    def think(self, match: Match) -> None:
        """Gives whatever inputs the moment calls for."""


def attempt(match: Match, command: PlayerCommand) -> bool:
    """Gives a command unless it would be refused."""
    if refusal(match.ctx, command):
        return False
    match.give(command)
    return True


def seeded_random(match: Match, *occasion: object) -> Random:
    """Gives a random generator that is the same whenever the seed and the occasion are."""
    return Random(repr((match.setup.seed, match.setup.level, occasion)))
