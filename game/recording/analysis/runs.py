"""Plays a recording tick by tick and hands over each tick's tickets, of which it keeps none."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine import Journal, Ticket
from game.recording.errors import reading
from game.recording.playhead import Playhead
from game.recording.recording import Recording
from game.recording.seeking import go_to, run_recovering
from game.sim.entity_names import EntityNames, KeptNames
from game.sim.managers.damage import DamageManager, HurtListener
from game.sim.match import Match
from game.sim.message_fields import entities_of

_NAMES_KEPT = 30_000
_NAMES_IN_A_ROW = 12


class Row(NamedTuple):
    """A ticket that was found, with what it takes to describe it once its match is gone."""

    ticket: Ticket
    wave: int
    names: KeptNames
    hurt_by: tuple[tuple[int, float], ...] | None = None
    """For a leak: each source that had hurt the enemy, with the HP that it took, most first."""


class Run(Journal, ABC):
    """A match that is played once from its start. It is the journal of that match too."""

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self.original = recording
        self.notes: list[str] = []
        """What the reader should know about how the run went."""
        self._names: EntityNames | None = None
        self._tickets: list[Ticket] = []

    @property
    @abstractmethod
    def match(self) -> Match:
        """The match as it stands, once `ticks` has begun."""

    @abstractmethod
    def recording(self) -> Recording:
        """The recording of the whole run. Call it once, when no more tickets are wanted."""

    @abstractmethod
    def _play(self) -> Iterator[None]:
        """Plays the match. It yields once the match exists, and then after each tick."""

    @property
    def share(self) -> float:
        """The share of the recorded ticks that has been played."""
        return min(1, self.match.ticks / max(1, self.original.end.tick))

    def add(self, tick: int, tickets: list[Ticket]) -> None:
        if self._names:
            self._names.catch_up(self.match.world)
        self._tickets += tickets

    def ticks(self) -> Iterator[list[Ticket]]:
        """Yields the tickets of each tick once it is over. Raises `RecordingError`."""
        steps = self._play()
        next(steps)
        self._names = EntityNames(self.match.world, _NAMES_KEPT)
        for _ in steps:
            tickets, self._tickets = self._tickets, []
            yield tickets

    def row(self, ticket: Ticket, hurt_by: tuple[tuple[int, float], ...] | None = None) -> Row:
        """Packs a recent ticket with the wave that is on, and the names of its entities."""
        assert self._names
        named = entities_of(ticket)
        entities = [*named[:_NAMES_IN_A_ROW], *named[-2:], *(source for source, _ in hurt_by or ())]
        wave = self.match.world.waves.current
        return Row(ticket, wave, KeptNames(self._names, entities), hurt_by)


class Replay(Run):
    """A recording as it was played. After a divergence it picks up at the next keyframe."""

    def __init__(self, recording: Recording, on_hurt: HurtListener | None = None) -> None:
        super().__init__(recording)
        self.on_hurt = on_hurt
        self._head = Playhead(recording.copy())

    @property
    def match(self) -> Match:
        return self._head.match

    def recording(self) -> Recording:
        return self.original

    def _play(self) -> Iterator[None]:
        head, end = self._head, self.original.end.tick
        with reading(self.original.path):
            go_to(head, head.recording.keyframes[0], self)
        yield
        while head.match.ticks < end:
            # An input may be a reload, after which another match has to be listened to.
            self._advance(head.apply_inputs)
            if head.match.ticks < end:
                self._advance(head.tick)
            yield
        # A crash recording's last input may be what raises.
        if not self.original.crash:
            self._advance(head.apply_inputs)
        yield

    def _advance(self, step: Callable[[], None]) -> None:
        self.match.ctx.resources[DamageManager].on_hurt = self.on_hurt
        run_recovering(self._head, step)
        if (divergence := self._head.divergence) and not self.notes:
            cause = divergence.environment.explain_differences()
            self.notes.append(f"The replay {divergence}. It picks up at each keyframe. {cause}")
