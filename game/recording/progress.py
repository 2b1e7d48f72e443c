"""The campaign so far: stars, best scores, best endless waves, and the levels that these open."""

from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from game.content.catalog import Content
from game.content.paths import data_folder
from game.recording.migrations.progress import MOD_PROGRESS_MIGRATIONS, PROGRESS_MIGRATIONS
from game.recording.recording import mod_name
from game.recording.session import Session
from game.recording.shipped.comparison import ContentParts, is_shipped_level
from game.recording.store import Store
from game.sim.match import Match
from game.sim.setup import Setup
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

    def best(self, level: str, difficulty: str | None) -> Best:
        bests = self.levels.get(level, {})
        chosen = (best for name, best in bests.items() if difficulty in (None, name))
        return reduce(Best.merged, chosen, Best())

    def including(self, level: str, difficulty: str, result: Best) -> "_Campaign":
        bests = {difficulty: self.best(level, difficulty).merged(result)}
        return _Campaign(self.levels | {level: self.levels.get(level, {}) | bests})


@dataclass(frozen=True)
class _ModCampaigns:
    mods: dict[str, _Campaign] = field(default_factory=dict)
    """Each mod's own results, by its name."""

    def of(self, mod: str) -> _Campaign:
        return self.mods.get(mod, _Campaign())

    def including(self, mod: str, level: str, difficulty: str, result: Best) -> "_ModCampaigns":
        return _ModCampaigns(self.mods | {mod: self.of(mod).including(level, difficulty, result)})


class Award(NamedTuple):
    """What one match earned, and which of the player's bests it beat."""

    stars: int
    new_score: bool
    new_wave: bool
    unlocked: list[str]


class Progress:
    """The player's campaign, kept in `progress.json` in `folder` or in the user's data folder.

    The results of changed levels are kept apart, by the mod's name, in `mod-progress.json`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        self._campaign = Store(folder / "progress.json", _Campaign, PROGRESS_MIGRATIONS)
        self._mods = Store(folder / "mod-progress.json", _ModCampaigns, MOD_PROGRESS_MIGRATIONS)
        self._parts: ContentParts | None = None

    def take_notices(self) -> list[str]:
        """Removes and returns the warnings about the files."""
        return self._campaign.take_notices() + self._mods.take_notices()

    def flush(self) -> None:
        """Tries again to write the results that could not be written when they were earned."""
        self._campaign.flush()
        self._mods.flush()

    def best(
        self, level: str, difficulty: str | None = None, content: Content | None = None
    ) -> Best:
        """A level's best results on one difficulty, or over them all.

        They are the campaign's, or with `content` the mod's own wherever that changes the match.
        """
        if content is None:
            return self._campaign.value.best(level, difficulty)
        best = Best()
        for name in [difficulty] if difficulty else content.rules.difficulties:
            setup = Setup(level, difficulty=name)
            victory = self._best_under(self.mod_of(content, setup), setup)
            endless = self._best_under(self.mod_of(content, setup._replace(endless=True)), setup)
            best = best.merged(replace(victory, endless_wave=endless.endless_wave))
        return best

    def mod_of(self, content: Content, setup: Setup) -> str | None:
        """The mod whose records a new match would count for, or None for the campaign."""
        if not self._parts or self._parts.content is not content:
            self._parts = ContentParts(content)
        return mod_name(content, setup.level) if self._parts.change(setup) else None

    def total_stars(self, content: Content) -> int:
        """The sum of the best stars of each of the content's levels."""
        return sum(self.best(level, content=content).stars for level in content.levels)

    def is_won(self, content: Content, level: str) -> bool:
        """Whether a level has been won, in the campaign or as this content has it."""
        return self.best(level).won or self.best(level, content=content).won

    def is_unlocked(self, content: Content, level: str) -> bool:
        """Whether a level is open. One in the campaign opens when the one before it is won."""
        campaign = content.campaign()
        if level not in campaign[1:]:
            return True
        before = campaign[campaign.index(level) - 1]
        return self.is_won(content, level) or self.is_won(content, before)

    def record(self, session: Session, content: Content | None = None) -> Award | None:
        """Keeps what a match has earned, for the campaign or for its mod.

        `content` lists the levels that it may unlock.
        """
        why_no_stars, mod = session.standing
        if why_no_stars and mod is None:
            return None
        level, difficulty = session.setup.level, session.setup.difficulty
        content = content or session.match.content.as_written
        locked = [key for key in content.levels if not self.is_unlocked(content, key)]
        before, result = self._best_under(mod, session.setup), _result(session.match)
        if before.merged(result) == before:
            self.flush()
        elif mod is None:
            self._campaign.update(lambda campaign: campaign.including(level, difficulty, result))
        else:
            self._mods.update(lambda mods: mods.including(mod, level, difficulty, result))
        return Award(
            stars=result.stars,
            new_score=result.score > before.score,
            new_wave=result.endless_wave > before.endless_wave,
            unlocked=[key for key in locked if self.is_unlocked(content, key)],
        )

    def _best_under(self, mod: str | None, setup: Setup) -> Best:
        in_campaign = self._campaign.value.best(setup.level, setup.difficulty)
        if mod is None:
            return in_campaign
        own = self._mods.value.of(mod).best(setup.level, setup.difficulty)
        # Release 1.0.0 kept the results of a mod's own levels among the campaign's.
        return own if is_shipped_level(setup.level) else own.merged(in_campaign)


def _result(match: Match) -> Best:
    ledger = match.world.ledger
    if match.setup.endless:
        return Best(endless_wave=match.world.waves.current)
    if match.outcome == "won":
        return Best(won=True, stars=stars(match.content.rules, ledger), score=ledger.score)
    return Best()
