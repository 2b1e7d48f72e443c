"""Puts a player's order into a form that a recording can hold, and that plays the same."""

import math

from game.sim.commands import Build, Cast, Command, Turn

_NOWHERE = 1e300 + 0j
"""Off every map, and too long to be a direction."""


def storable(command: Command) -> Command:
    """The same order, with each of its points a finite complex number.

    A script may write a direction as a plain `-1`. An order with a point that is not a number is
    refused, but it still takes a ticket, so one that is refused likewise must stand in for it.
    """
    match command:
        case Build() | Turn():
            return command._replace(facing=_point(command.facing))
        case Cast():
            return command._replace(at=_point(command.at), heading=_point(command.heading))
    return command


def _point(value: complex) -> complex:
    return complex(value) if math.isfinite(value.real + value.imag) else _NOWHERE
