"""Defines a wave file, and works out the plan of each of its waves."""

import random
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.definitions.conditions import Condition, Threshold, trigger
from game.content.definitions.endless import Endless, grown
from game.content.definitions.fields import AwaitedEvent, Definition, Seconds, Text, Whole
from game.content.definitions.groups import MAX_GROUPS, Group, streams_of
from game.content.definitions.plans import WavePlan

Start = Literal["countdown", "clear"]


class Wave(Definition):
    """One wave. It may also be written as a bare list of groups."""

    bare_list = "groups"

    name: Text = ""
    """The name shown to the player."""
    message: Text = ""
    """Text shown over the board as it starts."""
    reward: Whole = 0
    """TP for clearing it."""
    countdown: Seconds | None = None
    """Seconds before it starts. Default: the file's `countdown`, or `first_countdown`."""
    start: Start | None = None
    """When its countdown begins. Default: the file's `start`."""
    when: AwaitedEvent | None = None
    """Start as soon as this `Custom` event is raised, or its own `countdown` later. If the field
    empties first, it comes as with `start: clear`. A map, as in `{boss_hp: 50%}`, sets
    `condition`."""
    condition: Condition | None = None
    """Wait for this instead of an event."""
    sequence: bool = False
    """Run the groups one after another, instead of side by side."""
    groups: Annotated[tuple[Group, ...], Field(min_length=1, max_length=MAX_GROUPS)]
    """What it spawns. `{drip: 10, blob: 2}` stands for a group of each."""

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if self.when and self.condition:
            raise ValueError("a wave waits for `when` or `condition`, not both; delete one")
        return self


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

    def plan(self, number: int, seed: int, difficulty: str = "normal") -> WavePlan:
        """Returns the plan of wave `number`, counted from 1. Those past the last are endless."""
        if number < 1:
            raise ValueError(f"waves count from 1, so there is no wave {number}")
        rng = random.Random(f"{seed}/{number}")
        if number <= len(self.waves):
            wave = self.waves[number - 1]
        else:
            wave = self._endless_wave(number, rng, difficulty)
        groups = [group.rolled(rng) for group in wave.groups if group.plays_on(difficulty)]
        streams = list(streams_of(groups, wave.sequence, rng))
        awaited, _ = self.trigger_of(number)
        return WavePlan(
            number=number,
            name=wave.name,
            reward=wave.reward,
            countdown=self.countdown_of(number),
            after_clear=bool(awaited) or (wave.start or self.start) == "clear",
            streams=tuple(stream for stream, _ in streams),
            sources=tuple(source for _, source in streams),
            when=awaited,
            countdown_after_trigger=wave.countdown or 0,
            message=wave.message,
        )

    def trigger_of(self, number: int) -> tuple[str | None, Threshold | None]:
        """Returns what a wave waits for. The first wave and the endless ones wait for nothing."""
        if not 1 < number <= len(self.waves):
            return None, None
        return trigger(self.waves[number - 1].when, self.waves[number - 1].condition)

    def has_conditions(self) -> bool:
        """Tells whether any of its waves or groups waits for a condition."""
        groups = (*(group for wave in self.waves for group in wave.groups), *self.endless.groups)
        return any(wave.condition for wave in self.waves) or any(g.condition for g in groups)

    def countdown_of(self, number: int) -> float:
        own = self.waves[number - 1].countdown if number <= len(self.waves) else None
        if own is not None:
            return own
        return self.first_countdown if number == 1 else self.countdown

    def _endless_wave(self, number: int, rng: random.Random, difficulty: str) -> Wave:
        rules, last = self.endless, len(self.waves)
        reward = self.waves[-1].reward if rules.reward is None else rules.reward
        if groups := rules.groups_of(number, last, difficulty):
            return Wave.model_construct(reward=reward, groups=tuple(groups))
        later_half = self.waves[last // 2 :]
        model = later_half[int(rng.random() * len(later_half))]
        groups = [grown(group, number - last, rules.growth, rules.cap) for group in model.groups]
        changes = {"reward": reward, "start": None, "message": "", "groups": tuple(groups)}
        return model.model_copy(update=changes)


def count_enemies(plan: WavePlan) -> Counter[tuple[str, int]]:
    """Counts a plan's spawns by kind and tier, in order of appearance and without children."""
    counts: Counter[tuple[str, int]] = Counter()
    for stream in plan.streams:
        rounds, rest = divmod(stream.total, len(stream.enemies))
        for place, enemy in enumerate(stream.enemies[: stream.total]):
            counts[enemy, stream.tier] += rounds + (place < rest)
    return counts
