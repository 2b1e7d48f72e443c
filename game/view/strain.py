"""Tells the frames in which the match has been unusually busy, so that drawing can give way."""

_STEEP = 1.25
"""How many times the usual work makes a frame busy."""
_LEAST = 60
_LONGEST = 3
"""Frames in a row for which effects may be put off."""
_MEMORY = 30
"""Frames, roughly, from which the usual work is judged."""


class Strain:
    """It counts commands and events and reads no clock, so that equal matches draw alike."""

    def __init__(self, tickets: int) -> None:
        self._tickets = tickets
        self._usual = 0.0
        self._run = 0

    def is_high(self, tickets: int) -> bool:
        """Call it once a frame, with the number of the match's latest ticket.

        >>> strain = Strain(0)
        >>> [strain.is_high(tickets) for tickets in (40, 500, 1000, 1500, 2000, 2040)]
        [False, True, True, True, False, False]
        """
        work, self._tickets = tickets - self._tickets, tickets
        busy = work > max(_LEAST, _STEEP * self._usual) and self._run < _LONGEST
        self._run = self._run + 1 if busy else 0
        self._usual += (work - self._usual) / _MEMORY
        return busy
