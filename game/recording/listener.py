"""Reports each input and each tick of a match, whoever drives its engine."""

from collections.abc import Callable, Sequence
from itertools import repeat
from operator import sub
from typing import cast

from game.sim.commands import GROUPS, Command
from game.sim.match import Match

_MOST_COUNTED = 2**16 - 1


class EngineListener:
    """Calls `on_input` after each input's commit, and `on_tick` after each tick.

    `on_tick` is given the number of commands that the tick flushed, by group. For a match that was
    restored between a tick's inputs, `commands` are the numbers that it has flushed already.
    """

    def __init__(
        self,
        match: Match,
        on_input: Callable[[Command], None],
        on_tick: Callable[[list[int]], None],
        commands: Sequence[int] = (),
    ) -> None:
        self._engine = engine = match.engine
        self._on_input, self._on_tick = on_input, on_tick
        self._counted = [-count for count in commands] or [0] * len(GROUPS)
        engine.after_input.append(lambda ticket: self._on_input(cast(Command, ticket.message)))
        engine.after_tick.append(self._after_tick)

    def commands(self) -> list[int]:
        """The number of commands that have flushed since the last tick, by group."""
        return list(map(sub, self._totals(), self._counted))

    def close(self) -> None:
        """Stops reporting."""
        # The engine may be in the middle of its list of callbacks, so they stay in it.
        self._on_input, self._on_tick = lambda _: None, lambda _: None

    def _totals(self) -> list[int]:
        by_type = self._engine.queues.totals
        return [sum(map(by_type.get, kinds, repeat(0))) for kinds in GROUPS.values()]

    def _after_tick(self) -> None:
        before, self._counted = self._counted, self._totals()
        self._on_tick([min(count, _MOST_COUNTED) for count in map(sub, self._counted, before)])
