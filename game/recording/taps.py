"""Listens to one match's engine, however that is driven."""

from collections import deque
from collections.abc import Callable, Sequence
from operator import sub
from typing import Any

from game.engine import Ticket
from game.sim.commands import FLUSH_ORDER, GROUPS
from game.sim.match import Match

_MOST_COUNTED = 2**16 - 1


def _span(kinds: tuple[type, ...]) -> slice:
    places = [FLUSH_ORDER.index(kind) for kind in kinds if kind in FLUSH_ORDER]
    return slice(places[0], places[-1] + 1) if places else slice(0)


_GROUP_SPANS = [_span(kinds) for kinds in GROUPS.values()]


class _Inputs(deque[Any]):
    """Remembers the input that the engine took last, in case its commit never ends."""

    taken: Any = None

    def popleft(self) -> Any:
        self.taken = super().popleft()
        return self.taken


class Tap:
    def __init__(
        self,
        match: Match,
        on_input: Callable[[Any], None],
        on_tick: Callable[[list[int]], None],
        commands: Sequence[int] = (),
    ) -> None:
        """`on_tick` gets the tick's commands by group; `commands` have flushed in it already."""
        self._engine = engine = match.engine
        self._on_input, self._on_tick = on_input, on_tick
        self._inputs = engine.inputs = _Inputs(engine.inputs)
        self._counted = [-count for count in commands] or [0] * len(GROUPS)
        self._open = True
        engine.after_input.append(self._after_input)
        engine.after_tick.append(self._after_tick)

    @property
    def unfinished_input(self) -> Any:
        """The input whose commit is under way, or None."""
        return self._inputs.taken

    def commands(self) -> list[int]:
        """By group: how many have flushed since the last tick."""
        return list(map(sub, self._totals(), self._counted))

    def close(self) -> None:
        # The engine may be in the middle of its list of callbacks, so they stay in it.
        self._open = False

    def _totals(self) -> list[int]:
        by_type = list(self._engine.queues.totals.values())
        return list(map(sum, map(by_type.__getitem__, _GROUP_SPANS)))

    def _after_input(self, ticket: Ticket) -> None:
        self._inputs.taken = None
        if self._open:
            self._on_input(ticket.message)

    def _after_tick(self) -> None:
        if self._open:
            before, self._counted = self._counted, self._totals()
            commands = list(map(sub, self._counted, before))
            if max(commands) > _MOST_COUNTED:
                commands = [min(count, _MOST_COUNTED) for count in commands]
            self._on_tick(commands)
