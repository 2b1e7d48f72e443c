"""Plays many matches with bots, on every core, and keeps the figures of each."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from typing import Any, NamedTuple

from game.bots.expert import Expert
from game.bots.roster import make_bot
from game.content.catalog import Content
from game.content.loading import content_from_plain, content_to_plain
from game.sim.behaviors import VOCABULARY
from game.sim.events import EnemyKilled, TowerChanged
from game.sim.match import Match
from game.sim.queries.score import score_parts
from game.sim.setup import Setup, campaign_setup
from game.sim.units import TICKS_PER_SECOND

_MOST_WORKERS = 61
"""Windows refuses a process pool with more."""


class Handicap(NamedTuple):
    """What `expert` is held to in a control. The first three are as `Expert` takes them."""

    kinds: tuple[str, ...] | None = None
    circle: tuple[complex, float] | None = None
    order: tuple[tuple[str, str], ...] | None = None
    steadfast: bool = False
    """Whether every slime has `steadfast: 1`, so that nothing can be pushed."""


class Trial(NamedTuple):
    """One match for a bot to play."""

    level: str
    bot: str
    seed: int = 1
    difficulty: str = "normal"
    handicap: Handicap | None = None
    """With one, `expert` plays under it, whatever `bot` says."""
    campaign: bool = False
    """Whether the bot has the level's own towers, and the default upgrades."""
    challenge: str | None = None
    daily: str | None = None

    def setup(self, content: Content) -> Setup:
        setup = Setup(
            self.level, self.seed, self.difficulty, challenge=self.challenge, daily=self.daily
        )
        return campaign_setup(content, setup) if self.campaign else setup


class TrialResult(NamedTuple):
    """The figures of a trial that has been played."""

    trial: Trial
    won: bool
    seconds: float
    leaks: tuple[int, ...]
    """The lives lost to each wave that started."""
    tp: tuple[int, ...]
    """The TP in the purse and in towers, as each wave started."""
    build: tuple[tuple[str, str], ...]
    """The kind and rank of each tower that stood at the end."""
    score: int = 0
    purchases: tuple[tuple[str, str], ...] = ()
    """The kind and rank of each tower and upgrade that was bought, in order."""
    kills: tuple[tuple[str, int], ...] = ()
    """Each delivery that killed, with its number of kills."""
    kill_places: tuple[complex, ...] = ()
    early_score: int = 0
    """The part of `score` that is for early calls."""

    @property
    def last_wave(self) -> int:
        return len(self.leaks)


def play_trial(content: Content, trial: Trial) -> TrialResult:
    """Plays one trial to its end."""
    held = trial.handicap
    if held and held.steadfast:
        firm = {k: kind.model_copy(update={"steadfast": 1}) for k, kind in content.enemies.items()}
        content = replace(content, enemies=firm)
    bot = Expert(held.kinds, held.circle, held.order) if held else make_bot(trial.bot, content)
    match = Match(content, trial.setup(content))
    world = match.world
    tp: list[int] = []
    purchases: list[tuple[str, str]] = []
    kill_places: list[complex] = []
    while not match.over:
        bot.play(match)
        match.tick()
        for _, event in match.events_since(-1):
            if isinstance(event, EnemyKilled):
                kill_places.append(event.corpse.at)
            elif isinstance(event, TowerChanged) and event.change in ("built", "upgraded"):
                bought = world.towers[event.tower]
                purchases.append((bought.kind, bought.rank))
        if world.waves.current > len(tp):
            tp.append(world.ledger.tp + sum(tower.spent for tower in world.towers.values()))
    return TrialResult(
        trial=trial,
        won=match.outcome == "won",
        seconds=match.ticks / TICKS_PER_SECOND,
        leaks=tuple(world.ledger.leaks.get(wave, 0) for wave in range(1, len(tp) + 1)),
        tp=tuple(tp),
        build=tuple((tower.kind, tower.rank) for tower in world.towers.values()),
        score=world.ledger.score,
        early_score=score_parts(world)["early"],
        purchases=tuple(purchases),
        kills=tuple(world.ledger.kills.items()),
        kill_places=tuple(kill_places),
    )


def play_trials(content: Content, trials: Sequence[Trial]) -> Iterator[TrialResult]:
    """Plays the trials on every core, and yields their results in the same order."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(len(trials), cores or 1, _MOST_WORKERS)
    if workers < 2:
        yield from (play_trial(content, trial) for trial in trials)
        return
    # With a process on each core, the threads of numpy's linear algebra would only contend.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    plain = content_to_plain(content)
    with ProcessPoolExecutor(workers, get_context("spawn"), _join, (plain,)) as pool:
        yield from pool.map(_work, trials)


_worker_content: Content


def _join(plain: dict[str, Any]) -> None:
    global _worker_content
    # Ctrl-C reaches every worker too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _worker_content = content_from_plain(plain, VOCABULARY)


def _work(trial: Trial) -> TrialResult:
    return play_trial(_worker_content, trial)
