"""Warns of groups and waves that are legal, but probably do not do what their author meant."""

import math
from collections.abc import Mapping
from itertools import pairwise

from game.content.definitions.enemies import EnemyKind
from game.content.definitions.groups import UNUSUAL_INTERVAL, Group
from game.content.definitions.waves import Wave
from game.content.problems import quote
from game.content.reading.advice import in_ticks, is_bare
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import as_key, fold

SPIKE = 10
SMALLEST_SPIKE = 50
"""A wave smaller than this gets no warning, since it may just follow a lone scout."""
LONG_INTERVAL, LONG_GROUP = 15, 240
"""A group with such an interval, which lasts more than so many seconds, may be timed in ticks."""
LARGE_FACTOR, HUGE_FACTOR = 10, 50
"""A bare `hp` this large may be meant as points. One that is huge is doubted for any enemy."""
STEEPEST_RISE = 2
"""An `hp` of up to this many times one above it in the file is just the next step of a ramp."""

Enemies = Mapping[str, Mapping[str, float]]
"""Each enemy's values, by its key."""


def check_waves(report: LoadReport) -> None:
    """Warns of weights meant as counts, factors meant as points, ticks, and sudden huge waves."""
    enemies = {as_key(kind.key_path[1]): kind.values for kind in report.definitions_of(EnemyKind)}
    trusted_hp: dict[str, float] = {}
    for group in report.definitions_of(Group):
        values, file = group.values, group.key_path[1]
        if "mix" in values and "count" not in group.nodes:
            _warn_of_uncounted_mix(group, enemies, report)
        if LONG_INTERVAL <= values.get("interval", 0) < UNUSUAL_INTERVAL:
            _warn_of_ticks(group, report)
        if values.get("reward", 0) >= LARGE_FACTOR and is_bare(group.nodes["reward"]):
            report.warn(
                group.nodes["reward"],
                f"`reward` is a factor here: {values['reward']:g} times the enemy's own; write "
                f"`{values['reward']:g}x` if you mean it, or move it to the wave for TP on "
                "clearing",
            )
        if values.get("hp", 0) > STEEPEST_RISE * trusted_hp.get(file, 1):
            if message := _hp_as_points(group, enemies):
                report.warn(group.nodes["hp"], message)
            else:
                trusted_hp[file] = values["hp"]
        elif "hp" in values:
            trusted_hp[file] = max(values["hp"], trusted_hp.get(file, 1))
    _warn_of_spikes(enemies, report)


def _warn_of_uncounted_mix(group: LocatedDefinition, enemies: Enemies, report: LoadReport) -> None:
    mix = group.values["mix"]
    if not all(enemies.get(kind, {}).get("boss") for kind in mix):  # One of the bosses, at random.
        total = round(sum(mix.values()))
        report.warn(
            group.nodes["mix"],
            "`mix` holds weights, not counts, so this group sends one slime; "
            f"add `count: {total if total > 1 else 10}`, or `count: 1` if you mean it",
        )


def _warn_of_ticks(group: LocatedDefinition, report: LoadReport) -> None:
    value, node = group.values_or_defaults(), group.nodes["interval"]
    gaps = math.ceil(value["count"] / value["burst"]) * value["repeat"] - 1
    if is_bare(node) and gaps * value["interval"] > LONG_GROUP:
        report.warn(
            node,
            "`interval` is in seconds, not ticks, so this group takes "
            f"{gaps * value['interval'] / 60:,.0f} minutes; write {in_ticks(value['interval'])}, "
            f"or `{value['interval']:g}s` if you mean it",
        )


def _hp_as_points(group: LocatedDefinition, enemies: Enemies) -> str | None:
    """Words the warning for an `hp` that looks like points. A boss or a lone giant may be tough."""
    value, key = group.values_or_defaults(), group.spelling_of("hp")
    factor, kind = value["hp"], enemies.get(value["enemy"] or next(iter(value["mix"]), ""), {})
    own = kind.get("hp", 1)
    # `health` is what other games call the points.
    is_like_points = fold(key) == "health" or (value["count"] > 2 and factor >= own / 4)
    least = LARGE_FACTOR if is_like_points and not kind.get("boss") else HUGE_FACTOR
    if factor < least or not is_bare(group.nodes["hp"]):
        return None
    return (
        f"{quote(key)} is a factor here, which makes {factor * own:,.0f} HP: {factor:g} times the "
        f"enemy's own; write `{factor:g}x` if you mean it, "
        f"or `{factor / own:.3g}x` for {factor:g} HP"
    )


def _warn_of_spikes(enemies: Enemies, report: LoadReport) -> None:
    """Warns of a wave that dwarfs the one before in both bodies and hit points.

    A stray digit multiplies both, while a swarm or a boss multiplies only one of them.
    """

    def hit_points(group: Group) -> float:
        weights = {group.enemy: 1.0} if group.enemy else group.mix
        total = sum(enemies.get(kind, {}).get("hp", 1) * share for kind, share in weights.items())
        return _size(group) * total / (sum(weights.values()) or 1)

    for earlier, later in pairwise(report.definitions_of(Wave)):
        before, after = earlier.values.get("groups", ()), later.values.get("groups", ())
        if earlier.key_path != later.key_path or sum(map(_size, after)) < SMALLEST_SPIKE:
            continue
        jump = min(
            sum(map(measure, after)) / (sum(map(measure, before)) or math.inf)
            for measure in (_size, hit_points)
        )
        if jump >= SPIKE:
            report.warn(
                later.node,
                f"this wave is {jump:,.0f} times the size of the one before; "
                "check each `count` and `hp`",
            )


def _size(group: Group) -> float:
    return (group.max_count or group.count) * group.repeat * group.hp
