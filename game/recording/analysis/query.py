"""A query: the filters that choose commands and events, for a search or a breakpoint."""

from typing import NamedTuple

from game.content.definitions.sources import GroupSource
from game.engine import Outcome, Ticket
from game.recording.analysis.trace_keys import value_of
from game.sim.message_fields import touches


class Query(NamedTuple):
    """The filters that a command or an event must all pass. An empty one lets everything by."""

    kind: type | None = None
    outcome: Outcome | None = None
    wave: int | None = None
    """A wave lasts until the next one starts. Wave 0 is the time before the first."""
    entity: int = 0
    line: int = 0
    """A line of the wave file. Only the spawns that it ordered pass."""
    where: tuple[tuple[str, str], ...] = ()
    """Keys of a trace, each with the value that it must have."""

    def passes(self, ticket: Ticket, wave: int) -> bool:
        """Whether a ticket passes. `wave` is the latest wave to have started."""
        return (
            (self.kind is None or self.kind is type(ticket.message))
            and (self.outcome is None or self.outcome is ticket.outcome)
            and (self.wave is None or self.wave == wave)
            and (not self.entity or touches(ticket, self.entity))
            and (not self.line or _is_from(ticket, self.line))
            and not (self.where and any(value_of(k, ticket, wave) != v for k, v in self.where))
        )

    @property
    def needs_outcome(self) -> bool:
        """Whether it may ask for something that is known only once a command has been handled."""
        early = ("payload", "source", "type", "kind", "origin", "cause", "id", "wave")
        late = any(key.partition(".")[0] not in early for key, _ in self.where)
        return late or self.outcome not in (None, Outcome.QUEUED)

    def __str__(self) -> str:
        parts = {
            self.kind.__name__ if self.kind else "anything": True,
            str(self.outcome): self.outcome,
            f"in wave {self.wave}": self.wave is not None,
            f"naming #{self.entity}": self.entity,
            f"from line {self.line}": self.line,
            **{f"with {key} = {value}": True for key, value in self.where},
        }
        return " ".join(words for words, applies in parts.items() if applies)


def _is_from(ticket: Ticket, line: int) -> bool:
    return isinstance(ticket.source, GroupSource) and ticket.source.covers(line)
