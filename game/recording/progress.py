"""The campaign so far: stars, best scores, best endless waves, and the levels that these open."""

from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from game.content.catalog import Content
from game.content.paths import data_folder
from game.recording.migrations.progress import PROGRESS_MIGRATIONS
from game.recording.session import Session
from game.recording.store import Store
from game.sim.match import Match
from game.sim.state.ledger import stars

_Count = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Best:
    """The player's best results on a level."""

    won: bool = False
    stars: _Count = 0
    score: _Count = 0
    """The best score of a victory."""
    endless_wave: _Count = 0
    """The latest wave reached in endless mode."""

    def merged(self, other: "Best") -> "Best":
        """The better of the two results in each respect."""
        return Best(
            won=self.won or other.won,
            stars=max(self.stars, other.stars),
            score=max(self.score, other.score),
            endless_wave=max(self.endless_wave, other.endless_wave),
        )


@dataclass(frozen=True)
class _Campaign:
    levels: dict[str, dict[str, Best]] = field(default_factory=dict)
    """The best results by level, then by difficulty."""

    def including(self, level: str, difficulty: str, result: Best) -> "_Campaign":
        bests = self.levels.get(level, {})
        best = bests.get(difficulty, Best()).merged(result)
        return _Campaign(self.levels | {level: bests | {difficulty: best}})


class Award(NamedTuple):
    """What one match earned, and which of the player's bests it beat."""

    stars: int
    new_score: bool
    new_wave: bool
    unlocked: list[str]


class Progress:
    """The player's campaign, kept in `progress.json` in `folder` or in the user's data folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self._store = Store(
            (folder or data_folder()) / "progress.json", _Campaign, PROGRESS_MIGRATIONS
        )

    def take_notices(self) -> list[str]:
        """Removes and returns the warnings about the file."""
        return self._store.take_notices()

    def flush(self) -> None:
        """Tries again to write the results that could not be written when they were earned."""
        self._store.flush()

    def best(self, level: str, difficulty: str | None = None) -> Best:
        """A level's best results on one difficulty, or over them all."""
        bests = self._store.value.levels.get(level, {})
        chosen = (best for name, best in bests.items() if difficulty in (None, name))
        return reduce(Best.merged, chosen, Best())

    def total_stars(self, content: Content) -> int:
        """The sum of the best stars of each of the content's levels."""
        return sum(self.best(level).stars for level in content.levels)

    def is_unlocked(self, content: Content, level: str) -> bool:
        """Whether a level is open. One in the campaign opens when the one before it is won."""
        campaign = content.campaign()
        if level not in campaign[1:]:
            return True
        return self.best(level).won or self.best(campaign[campaign.index(level) - 1]).won

    def record(self, session: Session, content: Content | None = None) -> Award | None:
        """Keeps what a match has earned. `content` lists the levels that it may unlock."""
        if not session.earns:
            return None
        level, difficulty = session.setup.level, session.setup.difficulty
        content = content or session.match.content
        locked = [key for key in content.levels if not self.is_unlocked(content, key)]
        before, result = self.best(level, difficulty), _result(session.match)
        if before.merged(result) != before:
            self._store.update(lambda campaign: campaign.including(level, difficulty, result))
        else:
            self.flush()
        return Award(
            stars=result.stars,
            new_score=result.score > before.score,
            new_wave=result.endless_wave > before.endless_wave,
            unlocked=[key for key in locked if self.is_unlocked(content, key)],
        )


def _result(match: Match) -> Best:
    ledger = match.world.ledger
    if match.setup.endless:
        return Best(endless_wave=match.world.waves.current)
    if match.outcome == "won":
        return Best(won=True, stars=stars(match.content.rules, ledger), score=ledger.score)
    return Best()
