"""Every command and event of a match, streamed as JSON Lines."""

import json
from collections.abc import Iterable
from typing import BinaryIO

from game.engine import Journal, Ticket
from game.engine.journal import trace_line
from game.sim.match import Match


class Trace(Journal):
    """A journal that writes its tickets to a file, and holds one tick's at most.

    Tickets are written in the order in which they left their queues, which puts every cause
    before its effects.
    """

    file: BinaryIO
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
        waiting = unfinished(match)
        write_lines(self.file, (trace_line(ticket) | {"tick": match.ticks} for ticket in waiting))

    def _write(self) -> None:
        write_lines(self.file, map(trace_line, self._unwritten))
        self._unwritten = []


def unfinished(match: Match) -> list[Ticket]:
    """The tickets that are still queued, or held by a timer, oldest first."""
    held = [ticket for tickets in match.ctx.timers.held.values() for ticket in tickets]
    return sorted(match.engine.waiting() + held, key=lambda ticket: ticket.id)


def write_lines(file: BinaryIO, rows: Iterable[object]) -> None:
    """Writes each row as a line of JSON."""
    file.writelines(f"{json.dumps(row)}\n".encode() for row in rows)
