"""Checks keys against their neighbours, and warns of what is legal but probably a mistake."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from game.content.definitions.combat import Modifier, Status
from game.content.definitions.endless import EndlessGroup
from game.content.definitions.fields import BehaviorSettings, Definition
from game.content.definitions.groups import Group
from game.content.definitions.player import Bonus
from game.content.definitions.rules import Tier
from game.content.definitions.towers import NOT_INHERITED, Rank, TowerKind
from game.content.definitions.waves import Wave, WaveFile
from game.content.problems import quote
from game.content.reading.advice import is_bare, other_unit
from game.content.reading.nodes import Node
from game.content.reading.report import LoadReport, LocatedDefinition

_RANKS = ("levels", "specialisations")
_UNSTACKED = ("refresh", "ignore")
_NOT_A_TOWERS = ("bounty", "xp", "cooldown", "early_call", "capacity", "recovery")
"""The stats that belong to the player, not to any tower."""
_FACTOR_JUMP = 20


def check_common_mistakes(report: LoadReport) -> None:
    """Reports keys that contradict each other or have no effect."""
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
    for written in report.definitions_of(Definition):
        if len(written.values) == len(written.nodes):
            for key, reason in _unused_keys(written):
                if key in written.nodes:
                    report.warn(written.nodes[key], f"`{key}` has no effect: {reason}")
    _warn_of_early_specialisations(report)
    _warn_of_tier_jumps(report)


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
        most = value["max_count"] or value["count"]
        if value["burst"] > most and written.model is Group:
            yield ("burst", f"`count` is the total, and is only {most}")
        if value["follows"] and (value["when"] or value["condition"]):
            yield ("follows", "a group with `when` starts at its event")
    if (
        written.model is Wave
        and value["start"] == "countdown"
        and (value["when"] or value["condition"])
    ):
        yield "start", "a wave with `when` waits for that, or else for a clear field"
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
    if written.model is Status and value["becomes"] and value["stacking"] != "stack":
        yield "becomes", "it needs `stacking: stack`, and a `max_stacks` to reach"
    if written.model is Modifier:
        is_aura = "aura" in written.key_path[2:]
        if value["stat"] in _NOT_A_TOWERS and value["tower"]:
            yield "tower", f"no tower has {quote(value['stat'])}, so this is never used; delete it"
        if is_aura and value["stat"] in (*_NOT_A_TOWERS, "cost"):
            yield "stat", f"an aura cannot change {quote(value['stat'])}; use a perk"
        if not written.nodes.keys() & {"flat", "increased", "more"}:
            yield "stat", "nothing says by how much; add `increased: 10%`, `more` or `flat`"
    if issubclass(written.model, BehaviorSettings):
        yield from _unused_settings(written.key_path[-1], value)
    if issubclass(written.model, Bonus) and not value["effects"]:
        if value["tower"]:
            yield "tower", "it only says who gets `effects`; put it in each modifier"
        if value["ability"]:
            yield "ability", "it only says which ability gets `effects`; add some"


def _unused_settings(word: str, value: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Does the same for the settings of a behaviour."""
    if word == "every" and value["above"] >= value["below"]:
        for key in ("above", "below"):
            yield key, "the HP is never both over `above` and under `below`, so this never runs"
    if word == "every" and not value["warning"]:
        for key in filter(value.get, ("say", "radius")):
            yield key, "it is a part of the announcement; add `warning: 1`"
    if word == "phase" and not value["below"]:
        yield "below", "at 0 HP the enemy is dead; use `on_death`"


def _warn_of_early_specialisations(report: LoadReport) -> None:
    """Warns of a specialisation that stands above the levels, and so goes without their keys."""
    ranks = list(report.definitions_of(Rank))
    inherited: defaultdict[str, dict[str, Node]] = defaultdict(dict)
    for rank in ranks:
        if rank.key_path[2] == "levels":
            inherited[rank.key_path[1]] |= rank.nodes
    for rank in ranks:
        assert rank.parent
        if rank.key_path[2] == next(k for k in rank.parent.nodes if k in _RANKS) != "levels":
            lost = [
                k for k in inherited[rank.key_path[1]] if k not in (*rank.nodes, *NOT_INHERITED)
            ]
            if lost:
                report.warn(
                    rank.node,
                    "`specialisations` stand above `levels`, so this one inherits nothing and has "
                    f"no {' or '.join(map(quote, lost))}; move them below `levels`",
                )


def _warn_of_tier_jumps(report: LoadReport) -> None:
    """Warns of a tier's factor that leaps from the one before, as points or a percentage would."""
    for key in ("hp", "reward"):
        before = 1
        for tier in report.definitions_of(Tier):
            factor = tier.values.get(key, 1)
            if factor >= max(before, 1) * _FACTOR_JUMP and is_bare(tier.nodes[key]):
                report.warn(tier.nodes[key], f"`{key}` {other_unit('factor', factor)}")
            before = factor
