"""Defines a wave file, and works out the plan of each of its waves."""

import random
from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from game.content.definitions.endless import Endless, grown
from game.content.definitions.fields import Definition, Seconds, Text, Whole
from game.content.definitions.groups import MAX_GROUPS, Group, streams_of
from game.content.definitions.plans import WavePlan

Start = Literal["countdown", "clear"]


class Wave(Definition):
    """One wave. It may also be written as a bare list of groups."""

    bare_list = "groups"

    name: Text = ""
    """The name shown to the player."""
    reward: Whole = 0
    """TP for clearing it."""
    countdown: Seconds | None = None
    """Seconds before it starts. Default: the file's `countdown`, or `first_countdown`."""
    start: Start | None = None
    """When its countdown begins. Default: the file's `start`."""
    sequence: bool = False
    """Run the groups one after another, instead of side by side."""
    groups: Annotated[tuple[Group, ...], Field(min_length=1, max_length=MAX_GROUPS)]
    """What it spawns."""


class WaveFile(Definition):
    """A level's waves. It may also be written as a bare list of waves."""

    bare_list = "waves"

    name: Text = ""
    """The name shown in reports."""
    countdown: Seconds = 12
    """Seconds before each wave but the first."""
    first_countdown: Seconds = 25
    """Seconds before the first wave."""
    start: Start = "countdown"
    """When each countdown begins: `countdown` after the last spawn of the wave before, `clear`
    once the field is empty too."""
    waves: Annotated[tuple[Wave, ...], Field(min_length=1)]
    """The waves in order, from wave 1."""
    endless: Endless = Field(default_factory=dict, validate_default=True)
    """The waves after the last, in endless play."""

    def plan(self, number: int, seed: int) -> WavePlan:
        """Returns the plan of wave `number`, counted from 1. Those past the last are endless."""
        if number < 1:
            raise ValueError(f"waves count from 1, so there is no wave {number}")
        rng = random.Random(f"{seed}/{number}")
        is_written = number <= len(self.waves)
        wave = self.waves[number - 1] if is_written else self._endless_wave(number, rng)
        streams = list(streams_of(wave.groups, wave.sequence, rng))
        return WavePlan(
            number=number,
            name=wave.name,
            reward=wave.reward,
            countdown=self.countdown_of(number),
            after_clear=(wave.start or self.start) == "clear",
            streams=tuple(stream for stream, _ in streams),
            sources=tuple(source for _, source in streams),
        )

    def countdown_of(self, number: int) -> float:
        own = self.waves[number - 1].countdown if number <= len(self.waves) else None
        if own is not None:
            return own
        return self.first_countdown if number == 1 else self.countdown

    def _endless_wave(self, number: int, rng: random.Random) -> Wave:
        rules, last = self.endless, len(self.waves)
        reward = self.waves[-1].reward if rules.reward is None else rules.reward
        if groups := rules.groups_of(number, last):
            return Wave.model_construct(reward=reward, groups=tuple(groups))
        later_half = self.waves[last // 2 :]
        model = later_half[int(rng.random() * len(later_half))]
        groups = [grown(group, number - last, rules.growth, rules.cap) for group in model.groups]
        return model.model_copy(update={"reward": reward, "start": None, "groups": tuple(groups)})


def count_enemies(plan: WavePlan) -> Counter[tuple[str, int]]:
    """Counts a plan's spawns by kind and tier, in order of appearance and without children."""
    counts: Counter[tuple[str, int]] = Counter()
    for stream in plan.streams:
        rounds, rest = divmod(stream.total, len(stream.enemies))
        for place, enemy in enumerate(stream.enemies[: stream.total]):
            counts[enemy, stream.tier] += rounds + (place < rest)
    return counts
