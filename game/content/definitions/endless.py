"""Defines how waves are made after a file's last one, in endless play."""

import math
from typing import Annotated

from pydantic import Field

from game.content.definitions.fields import Definition, OpenFactor, Share, Unit, Whole
from game.content.definitions.groups import MAX_COUNT, MAX_FACTOR, MAX_GROUPS, MAX_SPEED, Group

WaveNumber = Annotated[Whole, Field(ge=1)]
Ceiling = Annotated[OpenFactor, Field(ge=1)]
Rise = Annotated[Share, Unit("share", unusual=1)]


class Growth(Definition):
    """How much each endless wave adds to the one before: 0.1 is 10% more, compounded."""

    count: Rise = 0.04
    """More enemies. They come closer together, so the wave takes no longer."""
    hp: Rise = 0.12
    """More hit points."""
    speed: Rise = 0
    """More speed."""
    reward: Rise = 0
    """More TP and XP for each kill."""


class Cap(Definition):
    """Where growth stops, as a factor of the group's own value."""

    count: Annotated[Ceiling, Unit("factor", unusual=50)] = 4
    """The largest factor on the count."""
    hp: Ceiling = 10_000
    """The largest factor on the hit points."""
    speed: Ceiling = 2
    """The largest factor on the speed."""
    reward: Ceiling = 10
    """The largest factor on the reward."""


class EndlessGroup(Group):
    """A group that joins some of the endless waves. It takes every key of a group, and these."""

    first: WaveNumber | None = Field(default=None, alias="from")
    """The number of its first wave. Default: the one after the file's last."""
    until: WaveNumber | None = None
    """The number of the last wave that it may join. Default: no end."""
    every: WaveNumber = 1
    """It joins every so many waves, counted from `from`."""
    growth: Growth | None = None
    """Its own growth, counted from its first endless wave. Default: that of `endless`."""
    cap: Cap | None = None
    """Its own cap. Default: that of `endless`."""

    def joins(self, number: int, last_written: int) -> bool:
        """Tells whether this group is a part of wave `number`."""
        first = self.first or last_written + 1
        return first <= number <= (self.until or number) and (number - first) % self.every == 0


class Endless(Definition):
    """Endless play. A wave that no group joins replays one from the file's later half, grown."""

    reward: Whole | None = None
    """TP for clearing each wave. Default: that of the file's last wave."""
    growth: Growth = Field(default_factory=dict, validate_default=True)
    """How fast the waves grow."""
    cap: Cap = Field(default_factory=dict, validate_default=True)
    """How far they grow."""
    groups: Annotated[tuple[EndlessGroup, ...], Field(max_length=MAX_GROUPS)] = ()
    """They run side by side in the waves that they join."""

    def groups_of(self, number: int, last_written: int, difficulty: str) -> list[Group]:
        """Returns the groups that join a wave. Each is as written at first, and then grows."""
        return [
            grown(
                group,
                number - max(group.first or 0, last_written + 1),
                group.growth or self.growth,
                group.cap or self.cap,
            )
            for group in self.groups
            if group.joins(number, last_written) and group.plays_on(difficulty)
        ]


def grown(group: Group, waves: int, growth: Growth, cap: Cap) -> Group:
    """Returns the group as it is after this many waves of growth."""
    more = _factor(growth.count, waves, cap.count)
    count = min(round(group.count * more), MAX_COUNT)
    return group.model_copy(
        update={
            "count": count,
            "max_count": group.max_count and min(round(group.max_count * more), MAX_COUNT),
            "interval": group.interval * (group.count / count),
            "hp": min(group.hp * _factor(growth.hp, waves, cap.hp), MAX_FACTOR),
            "speed": min(group.speed * _factor(growth.speed, waves, cap.speed), MAX_SPEED),
            "reward": min(group.reward * _factor(growth.reward, waves, cap.reward), MAX_FACTOR),
        }
    )


def _factor(growth: float, waves: int, cap: float) -> float:
    # Compared as logarithms, since the power itself would overflow in a very long match.
    return cap if waves * math.log1p(growth) >= math.log(cap) else (1 + growth) ** waves
