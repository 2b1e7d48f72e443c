"""The choices made before a match. With the content and the inputs, they determine it."""

import datetime
from typing import NamedTuple

from game.content.campaign import daily_match, default_upgrades
from game.content.catalog import Content

LAST_ENDLESS_WAVE = 10_000
"""The latest wave that a match may start at, or a sandbox jump to."""


class SetupError(ValueError):
    """The content has no such level, difficulty, wave, upgrade or challenge."""


class Setup(NamedTuple):
    """The level, the seed and the mode of a match."""

    level: str = "meadow"
    seed: int = 1
    difficulty: str = "normal"
    wave: int = 1
    """The first wave. The player starts with the TP that those before it would have paid."""
    lives: int | None = None
    """The lives to start with, or None for the level's own."""
    endless: bool = False
    sandbox: bool = False
    """Whether building is free, leaks cost nothing, and waves come only when called."""
    campaign: bool = False
    """Whether only the towers brought so far are offered, and perks come as a choice of three."""
    upgrades: tuple[str, ...] = ()
    """The upgrades that the player brings."""
    challenge: str | None = None
    """The key of one of the level's challenges."""
    daily: str | None = None
    """The date whose rules hold, as `YYYY-MM-DD`. `daily_setup` gives the whole of its match."""

    def check(self, content: Content) -> None:
        for what, name, known in (
            ("level", self.level, content.levels),
            ("difficulty", self.difficulty, content.rules.difficulties),
        ):
            if name not in known:
                raise SetupError(f"there is no {what} {name!r}; choose from {', '.join(known)}")
        last = LAST_ENDLESS_WAVE if self.unending else len(content.waves_of(self.level).waves)
        if not 1 <= self.wave <= last:
            raise SetupError(f"there is no wave {self.wave}; {self.level} has waves 1 to {last}")
        if self.lives is not None and self.lives < 1:
            raise SetupError("a match needs at least 1 life")
        self._check_upgrades(content)
        self._check_special_rules(content)

    def _check_upgrades(self, content: Content) -> None:
        for key in self.upgrades:
            if key not in content.upgrades:
                raise SetupError(f"there is no upgrade {key!r}")
            if self.upgrades.count(key) > 1:
                raise SetupError(f"the upgrade {key!r} is brought twice")

    def _check_special_rules(self, content: Content) -> None:
        known = content.levels[self.level].challenges
        if self.challenge is not None and self.challenge not in known:
            choices = f"choose from {', '.join(known)}" if known else "it has none"
            raise SetupError(f"{self.level} has no challenge {self.challenge!r}; {choices}")
        if self.daily is not None and self.challenge is not None:
            raise SetupError("a daily match has rules of its own, and takes no challenge")
        if self.daily is not None:
            _check_date(self.daily)

    @property
    def unending(self) -> bool:
        return self.endless or self.sandbox


def campaign_setup(content: Content, setup: Setup) -> Setup:
    """The same match with what a player typically has on reaching its level."""
    return setup._replace(campaign=True, upgrades=default_upgrades(content, setup.level))


def daily_setup(content: Content, date: datetime.date | str) -> Setup:
    """The match of a date, which is the same for every player. Raises `SetupError`."""
    _check_date(day := str(date))
    level, seed, _ = daily_match(content, day)
    return campaign_setup(content, Setup(level, seed, daily=day))


def _check_date(text: str) -> None:
    try:
        is_date = datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        is_date = False
    if not is_date:
        raise SetupError(f"{text!r} is not a date; write it as YYYY-MM-DD")
