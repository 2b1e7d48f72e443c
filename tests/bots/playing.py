"""Lets a bot play the shipped content."""

from functools import cache

from game.bots.roster import make_bot
from game.sim.match import Match, load
from game.sim.setup import Setup
from game.sim.units import ticks

shipped = cache(load)


def start(level="meadow", **setup):
    return Match(shipped(), Setup(level, **setup))


def play(match, bot, seconds, until=lambda match: False):
    """A bot, or a new one of that name, plays on from where the match is."""
    bot = make_bot(bot, match.content) if isinstance(bot, str) else bot
    end = match.ticks + ticks(seconds)
    while match.ticks < end and not match.over and not until(match):
        bot.play(match)
        match.tick()
    return match


def inputs_of(match):
    """A list that gains the ticket of every input from now on."""
    tickets = []
    match.engine.after_input.append(tickets.append)
    return tickets
