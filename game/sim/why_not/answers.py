"""The shape of an answer, and the context in which a rule's checks can be made without harm."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple

from game.engine.queues import Queues
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import Ctx

Names = Callable[[int], str]
"""Gives an entity's name."""


class Check(NamedTuple):
    """One condition of a rule, whether it is met, and the numbers that decide it."""

    rule: str
    passed: bool
    figures: str


class Answer(NamedTuple):
    """A question, and the checks that answer it, the most lasting first."""

    question: str
    checks: tuple[Check, ...]
    otherwise: str
    """What to say if every check passes."""

    @property
    def obstacle(self) -> Check | None:
        """The first check that fails."""
        return next((check for check in self.checks if not check.passed), None)


def answer(question: str, checks: Iterable[Check], otherwise: str) -> Answer:
    """Makes an answer from checks that a generator gives."""
    return Answer(question, tuple(checks), otherwise)


def rehearsal(ctx: Ctx) -> Ctx:
    """A copy of a context in which rules can run: its world is read-only, and its queues unread."""
    spare = copy(ctx)
    spare.queues, spare.streams_used, spare.journal = Queues(ctx.queues.order), Counter(), None
    spare.renew("rehearsal")
    spare.restrict_to(None)
    return spare


def in_seconds(ticks: float) -> str:
    """Writes a number of ticks as seconds.

    >>> in_seconds(45), in_seconds(1)
    ('1.5 s', '0.03 s')
    """
    return f"{round(ticks / TICKS_PER_SECOND, 2):g} s"
