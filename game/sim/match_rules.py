"""Lays a match's own rules over the content: its level's, its challenge's or its day's."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.content.campaign import Arsenal, arsenal, daily_rules, narrowed
from game.content.catalog import Content
from game.content.definitions.fields import Definition
from game.content.definitions.match_rules import MatchRules, ThrowingChanges
from game.content.definitions.player import Bonus
from game.content.definitions.rules import Rules
from game.sim.setup import Setup

_D = TypeVar("_D", bound=Definition)


def special_rules(content: Content, setup: Setup) -> list[MatchRules]:
    """The match's challenge, or the rules of its day. Each has a name and a blurb to show."""
    content = content.as_written
    if setup.challenge is not None:
        return [content.levels[setup.level].challenges[setup.challenge]]
    if setup.daily is not None:
        return [content.daily[key] for key in daily_rules(content, setup.daily, setup.level)]
    return []


class MatchLimits:
    """What a match's setup and rules let the player have."""

    def __init__(self, content: Content, setup: Setup) -> None:
        content = content.as_written
        special = special_rules(content, setup)
        rule_sets = [content.levels[setup.level], *special]
        had = Arsenal(tuple(content.towers), tuple(content.abilities))
        if setup.campaign:
            had = arsenal(content, setup.level, setup.upgrades)
        self.towers, self.abilities = narrowed(content, had, rule_sets)
        caps = (rules.most_towers for rules in rule_sets if rules.most_towers is not None)
        self.most_towers = min(caps, default=None)
        self.income = math.prod(rules.income for rules in rule_sets)
        self.fixed_lives = any(rules.lives is not None for rules in special)
        """Whether no perk or upgrade may add lives."""


def content_for(content: Content, setup: Setup) -> Content:
    """The content with a match's rules and upgrades worked in, so that its numbers are the true
    ones. If they change nothing, that is the content itself.
    """
    written = content.as_written
    level = written.levels[setup.level]
    rule_sets = [level, *special_rules(written, setup)]

    def factor(key: str) -> float:
        return float(math.prod(getattr(rules, key) for rules in rule_sets))

    for rules in rule_sets:
        level = _changed(level, tp=rules.tp, lives=rules.lives)
    level = _changed(level, tp=round(level.tp * factor("tp_factor")))
    hp, speed, mass, income = map(factor, ("enemy_hp", "enemy_speed", "enemy_mass", "income"))
    enemies = {
        key: _changed(kind, mass=kind.mass * mass, tp=kind.tp * income)
        for key, kind in written.enemies.items()
    }
    bonuses: list[Bonus] = [written.upgrades[key] for key in setup.upgrades]
    bonuses += (Bonus(name=r.name, modifiers=r.modifiers) for r in rule_sets if r.modifiers)
    own = replace(
        written,
        rules=_scaled(_overridden(written.rules, rule_sets), hp, speed, income),
        enemies=enemies,
        levels=written.levels | {setup.level: level},
        bonuses=tuple(bonuses),
        source=written,
    )
    return written if own == written else own


def _overridden(rules: Rules, rule_sets: Sequence[MatchRules]) -> Rules:
    for changes in (each.rules for each in rule_sets if each.rules):
        throwing = rules.throwing and _changed(
            rules.throwing, **dict(changes.throwing or ThrowingChanges())
        )
        rules = _changed(rules, **dict(changes) | {"throwing": throwing})
    return rules


def _scaled(rules: Rules, hp: float, speed: float, income: float) -> Rules:
    """Puts the factors on HP and speed into the difficulties, which scale all that spawns."""
    difficulties = {
        key: _changed(each, hp=each.hp * hp, speed=each.speed * speed)
        for key, each in rules.difficulties.items()
    }
    return _changed(rules, difficulties=difficulties, early_call=rules.early_call * income)


def _changed(definition: _D, **values: object) -> _D:
    """A definition with these values, of which None stands for the one that it has."""
    new = {k: v for k, v in values.items() if v is not None and v != getattr(definition, k)}
    return definition.model_copy(update=new) if new else definition
