"""Checks keys against their neighbours, and warns of what is legal but probably a mistake."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.content.definitions.combat import Modifier, Status
from game.content.definitions.endless import EndlessGroup
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.groups import Group
from game.content.definitions.player import Perk
from game.content.definitions.towers import TowerKind
from game.content.definitions.waves import Wave, WaveFile
from game.content.problems import quote
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import as_key

_UNSTACKED = ("refresh", "ignore")
SPIKE = 10
SMALLEST_SPIKE = 50
"""A wave smaller than this gets no warning, since it may just follow a lone scout."""


def check_common_mistakes(report: LoadReport) -> None:
    """Reports keys that contradict each other or have no effect, and sudden huge waves."""
    for group in report.definitions_of(Group):
        _check_enemy_or_mix(group, report)
    for tower in report.definitions_of(TowerKind):
        if any(key.isdigit() for key in tower.values.get("specialisations", ())):
            message = "a specialisation needs a name, since numbers stand for levels"
            report.error(tower.nodes["specialisations"], message)
        ranks = (*tower.values.get("levels", ()), *tower.values.get("specialisations", {}).values())
        if any((rank.damage or rank.effects) and not rank.weapon for rank in ranks):
            message = "`damage` and `effects` need a weapon to fire; add one, as in `weapon: beam`"
            report.warn(tower.node, message)
    for written in report.definitions:
        if len(written.values) == len(written.nodes):
            for key, reason in _unused_keys(written):
                if key in written.nodes:
                    report.warn(written.nodes[key], f"`{key}` has no effect: {reason}")
    _warn_of_spikes(report)


def _check_enemy_or_mix(group: LocatedDefinition, report: LoadReport) -> None:
    enemy, mix = (group.values.get(key, key in group.nodes) for key in ("enemy", "mix"))
    if enemy and mix:
        message = "a group takes `enemy` or `mix`, not both; delete one"
        report.error(group.nodes["mix"], message, group.key_path)
    elif not enemy and not mix and not group.has_misspelled("enemy"):
        message = "this group names no enemy; add one, as in `enemy: drip`"
        report.error(group.node, message, group.key_path)


def _unused_keys(written: LocatedDefinition) -> Iterator[tuple[str, str]]:
    """Yields each key that has no effect where it is written, and the reason why."""
    value = written.values_or_defaults()
    if issubclass(written.model, Group):
        if value["pause"] and value["repeat"] == 1:
            yield ("pause", "it is the time between repeats; add `repeat`, or use `delay`")
        if value["burst"] > value["count"] and written.model is Group:
            yield ("burst", f"`count` is the total, and is only {value['count']}")
        if value["follows"] and value["when"]:
            yield ("follows", "a group with `when` starts at its event")
    if written.model is EndlessGroup and (value["from"] or 0) > (value["until"] or math.inf):
        yield ("from", "it is after `until`, so the group never comes")
    if written.model is WaveFile:
        last = len(written.values.get("waves", ()))
        for group in getattr(value["endless"], "groups", ()):
            if group.until and group.until <= last:
                yield (
                    "endless",
                    f"in one group, `until` is before the first endless wave, {last + 1}",
                )
    if written.model is Status and value["stacking"] in _UNSTACKED and value["max_stacks"] > 1:
        yield ("max_stacks", "it needs `stacking: stack` or `stacking: extend`")
    if written.model is Modifier and value["kind"] and value["stat"] != "damage":
        yield ("kind", f"only damage has kinds, not {quote(value['stat'])}")
    if written.model is Perk and value["tower"] and not value["effects"]:
        yield ("tower", "it only says who gets `effects`; put it in each modifier")


def _warn_of_spikes(report: LoadReport) -> None:
    """Warns of a wave that dwarfs the one before in both bodies and hit points.

    A stray digit multiplies both, while a swarm or a boss multiplies only one of them.
    """
    enemy_hp = {
        as_key(enemy.key_path[1]): enemy.values.get("hp", 1)
        for enemy in report.definitions_of(EnemyKind)
    }

    def hit_points(group: Group) -> float:
        weights = {group.enemy: 1.0} if group.enemy else group.mix
        total = sum(enemy_hp.get(kind, 1) * weight for kind, weight in weights.items())
        return _size(group) * float(total) / (sum(weights.values()) or 1)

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
    return group.count * group.repeat * group.hp
