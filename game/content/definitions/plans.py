"""Defines a wave as the match plays it, with every shorthand of the wave file worked out."""

from typing import NamedTuple

from game.content.definitions.conditions import Threshold
from game.content.definitions.formations import Formation, Slot
from game.content.definitions.sources import NOWHERE, GroupSource


class Stream(NamedTuple):
    """A run of spawns. It is never listed one by one, so a million cost as little as ten."""

    enemies: tuple[str, ...]
    """Spawn number `n` is `enemies[n % len(enemies)]`: one name, or a seeded shuffle of a mix."""
    total: int
    start: float = 0
    """Seconds after the wave starts, or after `when` is raised."""
    interval: float = 1
    """Seconds between bursts."""
    burst: int = 1
    tier: int = 1
    gate: str | None = None
    """The gate to come from, or None for `gates` in turn."""
    hp: float = 1
    speed: float = 1
    reward: float = 1
    when: str | None = None
    """The `Custom` event that it waits for, or its `condition` in words. It lapses if its wave is
    cleared first."""
    signal: str | None = None
    """The `Custom` event that its last spawn raises."""
    slots: tuple[Slot, ...] = ()
    """The formation in which each burst walks, if it has one: a slot for each member."""
    formation: Formation | None = None
    """The name of that formation, for a preview."""
    leader: str | None = None
    """The kind that leads it, for a preview. It is among `enemies` too."""
    condition: Threshold | None = None
    gates: tuple[str, ...] = ()
    """The gates that it takes in turn. With none, it takes the level's."""
    shield: float = 0
    """The shield that each comes with, as a share of its HP."""
    statuses: tuple[str, ...] = ()

    @property
    def own_gates(self) -> tuple[str, ...]:
        """The gates that it names. It is empty if it takes all of the level's."""
        return (self.gate,) if self.gate else self.gates


class WavePlan(NamedTuple):
    """One wave, as streams of spawns that are ready to play."""

    number: int
    name: str
    reward: int
    countdown: float
    """Seconds before it starts."""
    after_clear: bool
    """Whether the countdown waits for an empty field, not just for the last spawn before it."""
    streams: tuple[Stream, ...]
    sources: tuple[GroupSource, ...] = ()
    """Where each stream's group is written. A stream is saved with its match, and this is not."""
    when: str | None = None
    """The event, or the condition in words, that starts it without waiting for an empty field."""
    countdown_after_trigger: float = 0
    message: str = ""

    def source_of(self, stream: Stream, place: int) -> GroupSource:
        """Where a stream under way is written. `place` is its index among its wave's streams.

        A wave keeps its streams through an edit, so one may have moved, or be written nowhere.
        """
        if not self.sources:
            return NOWHERE
        if self.streams[place := place % len(self.streams)] == stream:
            return self.sources[place]
        return self.sources[self.streams.index(stream)] if stream in self.streams else NOWHERE
