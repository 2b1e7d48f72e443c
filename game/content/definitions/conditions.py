"""Defines what a group or a wave can wait for besides an event: lives lost, or a boss's HP."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.content.definitions.fields import Definition, Share, Whole

Lives = Annotated[Whole, Field(ge=1)]


class Threshold(NamedTuple):
    """A condition as the match watches it."""

    measure: Literal["lives_lost", "lives_left", "boss_hp"]
    value: float

    def __str__(self) -> str:
        """Words it, as in `3 lives lost`. No event has such a name, because of the spaces."""
        if self.measure == "boss_hp":
            return f"a boss at {self.value * 100:g}% HP" if self.value else "a boss's death"
        lives = "1 life" if self.value == 1 else f"{self.value:,.0f} lives"
        return f"{lives} {self.measure.removeprefix('lives_')}"


class Condition(Definition):
    """A state of the match to wait for, as in `when: {lives_lost: 3}`. It takes one key."""

    lives_lost: Lives | None = None
    """At least this many lives have been lost in the match."""
    lives_left: Lives | None = None
    """No more than this many lives are left."""
    boss_hp: Share | None = None
    """A boss has no more than this share of its HP, or has been killed."""

    @model_validator(mode="after")
    def _check_one_key(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("a condition takes one of `lives_lost`, `lives_left` and `boss_hp`")
        return self

    @property
    def threshold(self) -> Threshold:
        if self.lives_lost:
            return Threshold("lives_lost", self.lives_lost)
        if self.lives_left:
            return Threshold("lives_left", self.lives_left)
        return Threshold("boss_hp", self.boss_hp or 0)


def trigger(event: str | None, condition: Condition | None) -> tuple[str | None, Threshold | None]:
    """Returns the name of what a group or a wave waits for, and its threshold if it has one."""
    return (str(condition.threshold), condition.threshold) if condition else (event, None)
