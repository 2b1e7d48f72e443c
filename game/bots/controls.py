"""The controls: matches in which `expert` is denied one thing, to show that the thing matters."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.bots.kill_map import RADIUS, busiest_circles
from game.bots.records import LevelRecord, Records
from game.bots.trials import Handicap, Trial, TrialResult
from game.content.campaign import is_bare_wall
from game.content.catalog import Content

CIRCLES = 3
"""The number of circles that are tried on each level."""

Play = Callable[[Sequence[Trial]], Iterable[TrialResult]]
"""Plays a batch of trials."""
Wins = dict[str, int]
"""The number of seeds that were won, by level."""


class Controls(NamedTuple):
    """What `expert` won under each handicap."""

    seeds: int
    steadfast: Wins
    devices: Wins
    circle: Wins
    order: Wins
    """The wins of the best order of purchases, on the levels that it was not taken from."""
    order_from: str | None
    """The level that the best order was taken from, or None if there was no order to try."""
    orders_tried: dict[str, int]
    """By the level that each order was taken from, the other levels that it won on one seed."""


def play_controls(content: Content, records: Records, play: Play) -> Controls:
    """Plays the controls on the levels and seeds of `expert`'s records.

    A match waits only for those that decide whether it is needed, so there are three batches at
    most, and none is played twice.
    """
    experts = {level: row["expert"] for level, row in records.items()}
    plain = [result.trial for record in experts.values() for result in record.results]
    first_seed = plain[0].seed
    results: dict[Trial, TrialResult] = {}

    def play_new(trials: Iterable[Trial]) -> None:
        if new := [trial for trial in dict.fromkeys(trials) if trial not in results]:
            results.update((result.trial, result) for result in play(new))

    def won(trial: Trial) -> bool:
        return trial in results and results[trial].won

    def wins(trials: Sequence[Trial]) -> Wins:
        levels = dict.fromkeys(trial.level for trial in trials)
        return {key: sum(won(t) for t in trials if t.level == key) for key in levels}

    steadfast = _under(Handicap(steadfast=True), plain)
    devices = _under(Handicap(kinds=device_kinds(content)), plain)
    circles = {level: _circles(record) for level, record in experts.items()}
    attempts = [[t._replace(handicap=each) for each in circles[t.level]] for t in plain]
    orders = _order_trials(experts, plain)
    heats = {key: [t for t in trials if t.seed == first_seed] for key, trials in orders.items()}

    def next_circles(index: int) -> list[Trial]:
        return [each[index] for each in attempts if index < len(each) and not any(map(won, each))]

    def merit(level: str) -> tuple[int, int]:
        return sum(map(won, heats[level])), sum(results[t].last_wave for t in heats[level])

    play_new([*steadfast, *devices, *next_circles(0), *(t for h in heats.values() for t in h)])
    best = max(heats, key=merit, default=None)
    final = orders[best] if best else []
    for index in range(1, CIRCLES):
        play_new([*final, *next_circles(index)])
    in_circle = dict.fromkeys(experts, 0)
    for trial, tried in zip(plain, attempts, strict=True):
        in_circle[trial.level] += any(map(won, tried))
    return Controls(
        seeds=len(plain) // len(experts),
        steadfast=wins(steadfast),
        devices=wins(devices),
        circle=in_circle,
        order=wins(final),
        order_from=best,
        orders_tried={level: merit(level)[0] for level in heats},
    )


def device_kinds(content: Content) -> tuple[str, ...]:
    """The kinds that count as devices: those that are aimed, and walls."""
    towers = content.towers
    return tuple(key for key in towers if towers[key].aimed or is_bare_wall(content, key))


def _under(handicap: Handicap, trials: Iterable[Trial]) -> list[Trial]:
    return [trial._replace(handicap=handicap) for trial in trials]


def _circles(record: LevelRecord) -> list[Handicap]:
    kills = [place for result in record.results for place in result.kill_places]
    return [Handicap(circle=(each.centre, RADIUS)) for each in busiest_circles(kills, CIRCLES)]


def _order_trials(experts: dict[str, LevelRecord], plain: list[Trial]) -> dict[str, list[Trial]]:
    """By each level that was won, the trials of its first winning order on all the others."""
    orders = {}
    for level, record in experts.items():
        winner = next((result for result in record.results if result.won), None)
        others = [trial for trial in plain if trial.level != level]
        if winner and others:
            orders[level] = _under(Handicap(order=winner.purchases), others)
    return orders
