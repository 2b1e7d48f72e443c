"""What a lesson of the tutorial is, and what it gives."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.match.model import HudContext
from game.content.definitions.levels import Cell


class Advice(NamedTuple):
    """What a lesson says, and what its bubble points at."""

    words: str
    at: str | Cell
    """The id of the widget, or the tile, that the bubble points at."""
    drag: tuple[complex, complex] | None = None
    """The two ends of a drag on the board, which a pointer acts out."""
    holds: bool = False
    """Whether the match waits for the player meanwhile."""


class Lesson(NamedTuple):
    """One thing to teach: `advise` gives the advice if it is due, and `learned` ends it."""

    name: str
    advise: Callable[[HudContext], Advice | None]
    learned: Callable[[HudContext], bool] = lambda now: False
    patience: float = 25
    """The seconds for which the lesson is shown before it gives up."""
    reminds_of: tuple[type, ...] = ()
    """The orders that it reminds the player of, if it is a reminder and so may come back."""
    empties_hand: bool = False
    """Whether it begins by putting down the tool in hand, which would take the player's drag."""
