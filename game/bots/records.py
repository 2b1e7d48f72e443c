"""How one bot fared on one level, over several seeds."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, count, zip_longest
from statistics import fmean
from typing import NamedTuple

from game.bots.kill_map import busiest_circles
from game.bots.trials import TrialResult
from game.content.catalog import Content
from game.sim.forecast import wave_totals

_BY_PUSH = ("slam", "pressure", "fall")
_HP_JUMP = 2.5
"""A wave is a spike if it has this many times the HP of any before it."""
_HEAVY_LOSS = 0.2
"""A wave is also a spike if it takes this share of the lives from a bot that had been holding."""


class LevelRecord(NamedTuple):
    """The results of one bot on one level."""

    results: tuple[TrialResult, ...]

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def winning_minutes(self) -> list[float]:
        """The length of each match that was won."""
        return [result.seconds / 60 for result in self.results if result.won]

    @property
    def lives_lost(self) -> float:
        return fmean(sum(result.leaks) for result in self.results)

    @property
    def push_kills(self) -> float:
        """The share of all its kills that were by slam, pressure or fall."""
        kills = [each for result in self.results for each in result.kills]
        pushed = sum(number for delivery, number in kills if delivery in _BY_PUSH)
        return pushed / max(sum(number for _, number in kills), 1)

    @property
    def circle_kills(self) -> float:
        """The share of a match's kills in its own best circle, as a mean over those with kills."""
        best = [circle for r in self.results for circle in busiest_circles(r.kill_places, 1)]
        return fmean(circle.share for circle in best) if best else 0

    @property
    def leaks(self) -> list[float]:
        """The lives lost to each wave, as a mean over the matches that reached it."""
        return _means(result.leaks for result in self.results)

    @property
    def tp(self) -> list[float]:
        return _means(result.tp for result in self.results)


Records = dict[str, dict[str, LevelRecord]]
"""The records by level, and then by bot."""


class Spike(NamedTuple):
    """A wave that is much harder than those before it."""

    wave: int
    why: str


def gather(results: Iterable[TrialResult]) -> Records:
    """Groups results by level and bot. Levels, bots and seeds keep the order in which they come."""
    grouped: dict[str, dict[str, list[TrialResult]]] = {}
    for result in results:
        grouped.setdefault(result.trial.level, {}).setdefault(result.trial.bot, []).append(result)
    return {
        level: {bot: LevelRecord(tuple(played)) for bot, played in bots.items()}
        for level, bots in grouped.items()
    }


def wave_hp(content: Content, level: str, difficulty: str) -> list[float]:
    """Gives the total HP of each of a level's waves, children included."""
    waves = content.waves_of(level)
    plans = (waves.plan(number, 1, difficulty) for number in range(1, len(waves.waves) + 1))
    return [wave_totals(content, difficulty, plan).hp for plan in plans]


def find_spikes(hp: Sequence[float], records: dict[str, LevelRecord], lives: int) -> list[Spike]:
    """The waves that stand out from those before them, on paper or in play."""
    spikes = []
    for wave, total, heaviest in _with_earlier_peak(hp):
        if heaviest and total >= _HP_JUMP * heaviest:
            spikes.append(Spike(wave, f"has {total / heaviest:.1f} times the HP of any before it"))
    for bot, record in records.items():
        for wave, lost, worst in _with_earlier_peak(record.leaks):
            if bot != "idle" and lost >= max(_HEAVY_LOSS * lives, 2 * worst):
                spikes.append(Spike(wave, f"takes {lost:.1f} of {lives} lives from {bot}"))
    return sorted(spikes)


def _with_earlier_peak(by_wave: Sequence[float]) -> Iterable[tuple[int, float, float]]:
    """Gives each wave's number, its figure, and the highest figure before it."""
    return zip(count(1), by_wave, accumulate(by_wave, max, initial=0.0), strict=False)


def _means(rows: Iterable[Sequence[int]]) -> list[float]:
    columns = zip_longest(*rows)
    return [round(fmean(n for n in column if n is not None), 2) for column in columns]
