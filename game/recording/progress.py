"""The campaign so far: stars and what they bought, best results, and the levels that these open."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import is_
from pathlib import Path
from typing import NamedTuple

from game.content.catalog import Content
from game.content.paths import data_folder
from game.recording.earning import begun_in_1_0_0
from game.recording.migrations.progress import MOD_PROGRESS_MIGRATIONS, PROGRESS_MIGRATIONS
from game.recording.recording import mod_name
from game.recording.records import Best as Best
from game.recording.records import DailyBest, ModRecords, Records
from game.recording.session import Session
from game.recording.shipped.comparison import ContentParts, is_shipped_level, was_in_1_0_0
from game.recording.store import Store
from game.sim.queries.score import most_stars, victory_of
from game.sim.setup import Setup, daily_setup


class Award(NamedTuple):
    """What one match earned, and which of the player's bests it beat."""

    stars: int
    new_score: bool
    new_wave: bool
    unlocked: list[str]
    new_stars: int = 0
    """How many more stars the player has to spend than before."""


class Progress:
    """The player's campaign, kept in `progress.json` in `folder` or in the user's data folder.

    The results of changed levels are kept apart, by the mod's name, in `mod-progress.json`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        self._campaign = Store(folder / "progress.json", Records, PROGRESS_MIGRATIONS)
        self._mods = Store(folder / "mod-progress.json", ModRecords, MOD_PROGRESS_MIGRATIONS)
        self._parts: ContentParts | None = None
        self._counted_from: tuple[object, ...] = ()
        self._stars = 0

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
            setup = Setup(level, difficulty=name, campaign=True)
            victory = self._best_under(self.mod_of(content, setup), setup)
            endless = self._best_under(self.mod_of(content, setup._replace(endless=True)), setup)
            best = best.merged(replace(victory, endless_wave=endless.endless_wave))
        return best

    def challenges_won(self, content: Content, level: str) -> list[str]:
        """The keys of a level's challenges that have been won, on any difficulty."""

        def is_won(key: str, difficulty: str) -> bool:
            setup = Setup(level, difficulty=difficulty, campaign=True, challenge=key)
            return key in self._records(self.mod_of(content, setup)).challenges.get(level, ())

        keys, difficulties = content.levels[level].challenges, content.rules.difficulties
        return [key for key in keys if any(is_won(key, each) for each in difficulties)]

    def daily_best(self, content: Content, date: datetime.date | str) -> DailyBest | None:
        """The best try at a date's match, or None if there has been none."""
        return self._records(self.mod_of(content, daily_setup(content, date))).daily.get(str(date))

    def mod_of(self, content: Content, setup: Setup) -> str | None:
        """The mod whose records a new match would count for, or None for the campaign."""
        if not self._parts or self._parts.content is not content:
            self._parts = ContentParts(content)
        # The seed and the upgrades decide nothing here, and would only fill the cache.
        changed = self._parts.change(setup._replace(seed=1, upgrades=()))
        return mod_name(content, setup.level) if changed else None

    def total_stars(self, content: Content) -> int:
        """The best stars of each of the content's levels, and one for each challenge won."""
        # A screen of upgrades asks many times a frame, so the count is kept until anything changes.
        sources = content, self._campaign.value, self._mods.value
        if not self._counted_from or not all(map(is_, sources, self._counted_from)):
            self._counted_from = sources
            self._stars = sum(
                self.best(level, content=content).stars + len(self.challenges_won(content, level))
                for level in content.levels
            )
        return self._stars

    def free_stars(self, content: Content) -> int:
        """The stars that are not spent on upgrades."""
        return self.total_stars(content) - _cost(content, self.upgrades(content))

    def upgrades(self, content: Content) -> tuple[str, ...]:
        """The upgrades that the player has. One that this content lacks, or that the stars no
        longer cover, is left out, and its stars are free.
        """
        bought = self._records(_whole_mod(content)).upgrades
        if bought is None:
            bought = self._campaign.value.upgrades
        return _within(content, bought, self.total_stars(content)) if bought else ()

    def why_not_buy(self, content: Content, key: str) -> str:
        """Why an upgrade cannot be bought now, in words for the player, or nothing."""
        owned, upgrade = self.upgrades(content), content.upgrades[key]
        if key in owned:
            return "you have that upgrade"
        if missing := [content.upgrades[k].name for k in upgrade.requires if k not in owned]:
            return f"needs {' and '.join(missing)} first"
        short = upgrade.stars - self.free_stars(content)
        return f"needs {short} more star{'s' * (short > 1)}" if short > 0 else ""

    def buy(self, content: Content, key: str) -> bool:
        """Buys an upgrade, unless `why_not_buy` has a reason, and says whether it did."""
        if self.why_not_buy(content, key):
            return False
        self._choose(content, (*self.upgrades(content), key))
        return True

    def refund(self, content: Content, key: str | None = None) -> None:
        """Gives back all the stars of an upgrade and of those that require it, or of them all."""
        kept = (each for each in self.upgrades(content) if key not in (None, each))
        self._choose(content, _within(content, kept, self.total_stars(content)))

    def equip(self, content: Content, setup: Setup) -> Setup:
        """The same match as a part of this player's campaign, with the upgrades bought.

        A daily match is the same for everybody, and stays as it is.
        """
        if setup.daily is not None:
            return setup
        return setup._replace(campaign=True, upgrades=self.upgrades(content))

    @property
    def cards_seen(self) -> tuple[str, ...]:
        """The cards that have been shown, by whatever names their shower gives them."""
        return self._campaign.value.seen

    def see_cards(self, cards: Iterable[str]) -> None:
        new = tuple(cards)
        self._update(None, lambda old: replace(old, seen=tuple(dict.fromkeys(old.seen + new))))

    def is_won(self, content: Content, level: str) -> bool:
        """Whether a level has been won, in the campaign or as this content has it."""
        return self.best(level).won or self.best(level, content=content).won

    def is_unlocked(self, content: Content, level: str) -> bool:
        """Whether a level is open. One in the campaign opens when the one before it is won."""
        before = levels_that_open(content, level)
        return not before or any(self.is_won(content, key) for key in (level, *before))

    def vet(self, session: Session, content: Content) -> None:
        """Bars a match from earning if it has what the campaign would not have given the player."""
        setup, played = session.setup, session.match.content
        if setup.daily is not None:
            fair = setup == daily_setup(content, setup.daily)
            session.barred = "" if fair else "this is not that day's own match"
        elif _within(played, setup.upgrades, self.total_stars(content)) != setup.upgrades:
            session.barred = "it has upgrades that your stars could not buy"
        else:
            session.barred = ""

    def record(self, session: Session, content: Content | None = None) -> Award | None:
        """Keeps what a match has earned, for the campaign or for its mod.

        `content` is the whole config. It lists the levels that give stars and may be unlocked.
        """
        content = content or session.match.content.as_written
        self.vet(session, content)
        why_no_stars, mod = session.standing
        if why_no_stars and mod is None:
            return None
        locked = [key for key in content.levels if not self.is_unlocked(content, key)]
        had, setup = self.total_stars(content), session.setup
        if setup.daily is not None:
            award = self._record_daily(session, mod, setup.daily)
        elif (challenge := setup.challenge) is not None:
            if victory := victory_of(session.match.ctx):
                self._update(mod, lambda old: old.with_challenge(setup.level, challenge))
            award = Award(int(victory is not None), False, False, [])
        else:
            award = self._record_level(session, mod)
        self.flush()
        unlocked = [key for key in locked if self.is_unlocked(content, key)]
        return award._replace(unlocked=unlocked, new_stars=self.total_stars(content) - had)

    def _record_daily(self, session: Session, mod: str | None, date: str) -> Award:
        match, before = session.match, self._records(mod).daily.get(date, DailyBest())
        victory, world = victory_of(match.ctx), match.world
        result = DailyBest()
        if victory:
            last_wave = len(match.content.waves_of(match.setup.level).waves)
            result = DailyBest(True, victory.score, last_wave)
        elif match.over:
            result = DailyBest(False, world.ledger.score, world.waves.current)
        self._update(mod, lambda old: old.with_daily(date, result))
        return Award(0, result > before, False, [])

    def _record_level(self, session: Session, mod: str | None) -> Award:
        match, setup, result = session.match, session.setup, Best()
        if victory := victory_of(match.ctx):
            score = "old_score" if begun_in_1_0_0(session.recorded()) else "score"
            result = Best(True, victory.stars, **{score: victory.score})
        new_score = result.score > self._best_under(mod, setup).score
        self._update(mod, lambda old: old.including(setup.level, setup.difficulty, result))
        reached = Best(endless_wave=match.world.waves.current if match.world.unending else 0)
        if victory and reached.endless_wave and mod is None:
            # It was judged without its endless waves, which a mod may have changed.
            mod = self.mod_of(match.content.as_written, setup._replace(endless=True))
        new_wave = reached.endless_wave > self._best_under(mod, setup).endless_wave
        self._update(mod, lambda old: old.including(setup.level, setup.difficulty, reached))
        return Award(result.stars, new_score, new_wave, [])

    def _choose(self, content: Content, upgrades: tuple[str, ...]) -> None:
        self._update(_whole_mod(content), lambda old: replace(old, upgrades=upgrades))

    def _records(self, mod: str | None) -> Records:
        return self._campaign.value if mod is None else self._mods.value.of(mod)

    def _update(self, mod: str | None, change: Callable[[Records], Records]) -> None:
        if change(self._records(mod)) == self._records(mod):
            return
        if mod is None:
            self._campaign.update(change)
        else:
            self._mods.update(lambda old: ModRecords(old.mods | {mod: change(old.of(mod))}))

    def _best_under(self, mod: str | None, setup: Setup) -> Best:
        in_campaign = self._campaign.value.best(setup.level, setup.difficulty)
        if mod is None:
            return in_campaign
        own = self._mods.value.of(mod).best(setup.level, setup.difficulty)
        # Release 1.0.0 kept the results of a mod's own levels among the campaign's, and the game
        # may have taken such a level's key since.
        was_the_mods = in_campaign.old_score and not was_in_1_0_0(setup.level)
        return own.merged(in_campaign) if was_the_mods or not is_shipped_level(setup.level) else own


def stars_to_earn(content: Content, levels: Iterable[str] | None = None) -> int:
    """The most stars that a player can have from these levels, or from all."""
    best = max(most_stars(content.rules, key) for key in content.rules.difficulties)
    return sum(best + len(content.levels[key].challenges) for key in levels or content.levels)


def levels_that_open(content: Content, level: str) -> list[str]:
    """The levels of which one must be won to open this one, nearest first. There may be none.

    That is the level before it. But a mod for release 1.0.0 knew nothing of the later levels, so
    its levels still open without them, and do not hold up one whose `order` they share.
    """
    campaign, levels = content.campaign(), content.levels
    if level not in campaign[1:]:
        return []
    earlier = campaign[campaign.index(level) - 1 :: -1]
    if levels[level].brings is None:
        old = (key for key in earlier if levels[key].brings is None or was_in_1_0_0(key))
        return list(dict.fromkeys((earlier[0], next(old, earlier[0]))))
    return [key for key in earlier if levels[key].order == levels[earlier[0]].order]


def _within(content: Content, keys: Iterable[str], stars: int) -> tuple[str, ...]:
    """Those of these upgrades that exist, and that the stars buy when taken in this order."""
    kept: list[str] = []
    for key in keys:
        upgrade = content.upgrades.get(key)
        fits = upgrade and key not in kept and set(upgrade.requires) <= set(kept)
        if fits and _cost(content, (*kept, key)) <= stars:
            kept.append(key)
    return tuple(kept)


def _cost(content: Content, upgrades: Iterable[str]) -> int:
    return sum(content.upgrades[key].stars for key in upgrades)


def _whole_mod(content: Content) -> str | None:
    """The name of the mod that lies over every level, under which its upgrades are kept."""
    return min((content.mods.get(level, "") for level in content.levels), key=len) or None
