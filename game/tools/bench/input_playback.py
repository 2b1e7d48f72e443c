"""Gives a recording's orders again, so that a match is live with no bot's thinking to time."""

from collections import defaultdict

from game.recording.recording import Recording, Reload
from game.sim.commands import Command
from game.sim.match import Match


class InputPlayback:
    """A player that gives a recording's orders again, each at its tick."""

    def __init__(self, recording: Recording) -> None:
        self._orders: defaultdict[int, list[Command]] = defaultdict(list)
        for order in recording.inputs:
            if not isinstance(order.command, Reload):
                self._orders[order.tick].append(order.command)

    def play(self, match: Match) -> None:
        """Gives the orders that were recorded for this tick."""
        for order in self._orders.get(match.ticks, ()):
            match.give(order)
