"""The player's records as they are stored: the campaign's, and each mod's own."""

from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated

from pydantic import Field

_Count = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Best:
    """The player's best results on a level."""

    won: bool = False
    stars: _Count = 0
    score: _Count = 0
    """The best score of a victory."""
    endless_wave: _Count = 0
    """The latest wave reached in endless play."""
    old_score: _Count = 0
    """The best score of a victory under release 1.0.0, which counted in another way."""

    def merged(self, other: "Best") -> "Best":
        """The better of the two results in each respect."""
        return Best(
            self.won or other.won,
            max(self.stars, other.stars),
            max(self.score, other.score),
            max(self.endless_wave, other.endless_wave),
            max(self.old_score, other.old_score),
        )


@dataclass(frozen=True, order=True)
class DailyBest:
    """The player's best try at one day's match. Any victory is better than any defeat."""

    won: bool = False
    score: _Count = 0
    wave: _Count = 0
    """The wave that it reached."""


@dataclass(frozen=True)
class Records:
    """All that the player has earned and chosen, in the campaign or in one mod."""

    levels: dict[str, dict[str, Best]] = field(default_factory=dict)
    """The best results by level, then by difficulty."""
    challenges: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The challenges that have been won, by level."""
    daily: dict[str, DailyBest] = field(default_factory=dict)
    """The best tries, by date."""
    upgrades: tuple[str, ...] | None = None
    """The upgrades, in the order bought. With None, a mod goes by the campaign's."""
    seen: tuple[str, ...] = ()
    """The cards that have been shown."""

    def best(self, level: str, difficulty: str | None) -> Best:
        bests = self.levels.get(level, {})
        chosen = (best for name, best in bests.items() if difficulty in (None, name))
        return reduce(Best.merged, chosen, Best())

    def including(self, level: str, difficulty: str, result: Best) -> "Records":
        if (best := self.best(level, difficulty).merged(result)) == self.best(level, difficulty):
            return self
        bests = self.levels.get(level, {}) | {difficulty: best}
        return replace(self, levels=self.levels | {level: bests})

    def with_challenge(self, level: str, challenge: str) -> "Records":
        won = tuple(dict.fromkeys((*self.challenges.get(level, ()), challenge)))
        return replace(self, challenges=self.challenges | {level: won})

    def with_daily(self, date: str, result: DailyBest) -> "Records":
        if result <= self.daily.get(date, DailyBest()):
            return self
        return replace(self, daily=self.daily | {date: result})


@dataclass(frozen=True)
class ModRecords:
    """Each mod's own records, by its name."""

    mods: dict[str, Records] = field(default_factory=dict)

    def of(self, mod: str) -> Records:
        return self.mods.get(mod, Records())
