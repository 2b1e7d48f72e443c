"""Every command and event of a match, streamed as JSON Lines."""

import json
from typing import TextIO

from game.engine import Journal, Ticket
from game.engine.journal import trace_line
from game.sim.match import Match


class Trace(Journal):
    """A journal that writes its tickets to a file, and holds one tick's at most.

    Tickets are written in the order in which they left their queues, which puts every cause
    before its effects.
    """

    file: TextIO
    """The file to write to. Set it before the first tick; the first commit is held until then."""

    def __init__(self) -> None:
        super().__init__()
        self._tick = 0
        self._unwritten: list[Ticket] = []

    def add(self, tick: int, tickets: list[Ticket]) -> None:
        # A ticket's outcome is known only once its commit is done.
        if tick != self._tick:
            self._tick = tick
            self._write()
        self._unwritten += tickets

    def finish(self, match: Match) -> None:
        """Writes the rest. What is still queued or held is dated with the tick that never ran."""
        self._write()
        held = [ticket for tickets in match.ctx.timers.held.values() for ticket in tickets]
        for ticket in sorted(match.engine.waiting() + held, key=lambda ticket: ticket.id):
            self.file.write(json.dumps(trace_line(ticket) | {"tick": match.ticks}) + "\n")

    def _write(self) -> None:
        self.file.writelines(json.dumps(trace_line(ticket)) + "\n" for ticket in self._unwritten)
        self._unwritten = []
