"""Lays the members of a formation out: how far back each one walks, and how far to the side."""

import math
from collections.abc import Iterator
from itertools import chain, count, islice, repeat
from typing import Literal

Formation = Literal["wall", "wedge", "ring"]
Slot = tuple[float, float]
"""Seconds behind the foremost member, and a place across the gate from -1 to 1."""
MOST_MEMBERS = 100
_RANK_SECONDS = 0.45


def slots_of(formation: Formation, members: int, abreast: int) -> tuple[tuple[Slot, ...], int]:
    """Returns each member's slot, foremost first, and the index of the leader's.

    >>> slots_of("wedge", 3, abreast=3)
    (((0.0, 0.0), (0.45, -0.5), (0.45, 0.5)), 0)
    """
    if formation == "ring":
        slots = sorted(_ring(members))
        middle = slots[-1][0] / 2
        return tuple(slots), min(range(members), key=lambda n: math.dist(slots[n], (middle, 0)))
    widths = chain(range(1, abreast) if formation == "wedge" else (), repeat(abreast))
    ranks = (
        (rank * _RANK_SECONDS, (2 * place + 1 - width) / max(1, abreast - 1))
        for rank, width in zip(count(), widths)
        for place in range(width)
    )
    # A wedge's leader is its point, and a wall's walks behind it.
    return tuple(islice(ranks, members)), 0 if formation == "wedge" else members - 1


def seconds_to_pass(slots: tuple[Slot, ...]) -> float:
    """Returns how long after one formation the next can set out, and still keep its own shape."""
    return slots[-1][0] + _RANK_SECONDS


def _ring(members: int) -> Iterator[Slot]:
    """One in the middle and the rest round it. A gate is narrow, so a large ring is a long oval."""
    around = members - 1
    half_length = _RANK_SECONDS * max(1, around / 8) if around else 0
    yield half_length, 0.0
    for place in range(around):
        angle = math.tau * place / around
        yield round(half_length * (1 - math.cos(angle)), 4), round(math.sin(angle), 4)
