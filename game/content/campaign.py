"""Works out the campaign from the content: its regions, and what a player has at each level."""

import datetime
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, get_args

from game.content.catalog import DEVICES, Content
from game.content.definitions.fields import Definition, Ref, nested_model
from game.content.definitions.match_rules import MatchRules

STARS_A_LEVEL = 2
"""The stars that `default_upgrades` takes a player to have earned on each earlier level."""
_RULES_A_DAY = 2
_SEEDS = 100_000


class Arsenal(NamedTuple):
    """The keys of some towers and abilities, in their files' order."""

    towers: tuple[str, ...]
    abilities: tuple[str, ...]


class Novelties(NamedTuple):
    """The keys of what a player first meets on a level."""

    towers: tuple[str, ...]
    abilities: tuple[str, ...]
    enemies: tuple[str, ...]


class DailyMatch(NamedTuple):
    """What a date picks."""

    level: str
    seed: int
    rules: tuple[str, ...]
    """Keys of `Content.daily`."""


def regions(content: Content) -> dict[str, list[str]]:
    """Returns the campaign's levels by region, in order. A region with no level is left out.

    A level that names no region joins the one before it, or else the first of `regions.yaml`.
    """
    found: dict[str, list[str]] = {}
    region = next(iter(content.regions), "")
    for key in content.campaign():
        region = content.levels[key].region or region
        found.setdefault(region, []).append(key)
    return found


def is_bare_wall(content: Content, kind: str) -> bool:
    """Tells whether a kind of tower does nothing but stand in the way."""
    return not any(rank.weapon or rank.aura for rank in content.towers[kind].levels)


def spelled_out(content: Content, names: Iterable[str]) -> set[str]:
    """Returns these names, with the aimed devices and the walls in place of the word `devices`."""
    found = set(names)
    if DEVICES in found and DEVICES not in content.towers:
        found.remove(DEVICES)
        found |= {k for k, each in content.towers.items() if each.aimed or is_bare_wall(content, k)}
    return found


def still_to_come(content: Content, level: str) -> set[str]:
    """Returns the towers and abilities that only later levels bring."""
    order = content.levels[level].order
    earlier: set[str] = set()
    later = set(content.to_come)
    for other in map(content.levels.__getitem__, content.campaign()):
        is_later = order is not None and (other.order or 0) > order
        (later if is_later else earlier).update(spelled_out(content, other.brings or ()))
    return later - earlier


def arsenal(content: Content, level: str, upgrades: Iterable[str] = ()) -> Arsenal:
    """Returns the towers and abilities that a player with these upgrades has on reaching a level.

    A level with no `brings` was not written for a growing arsenal, and so has them all.
    """
    withheld: set[str] = set()
    if content.levels[level].brings is not None:
        on_sale = (name for upgrade in content.upgrades.values() for name in upgrade.brings)
        bought = (name for key in upgrades for name in content.upgrades[key].brings)
        withheld = still_to_come(content, level) | spelled_out(content, on_sale)
        withheld -= spelled_out(content, (*bought, *(content.levels[level].brings or ())))
    return Arsenal(*(_except(table, withheld) for table in (content.towers, content.abilities)))


def narrowed(content: Content, had: Arsenal, rule_sets: Iterable[MatchRules]) -> Arsenal:
    """Returns what these rules offer to a player who has `had`."""
    lists: list[set[str]] = []
    banned: set[str] = set()
    for rules in rule_sets:
        banned |= spelled_out(content, rules.without)
        if rules.towers is not None:
            lists.append(spelled_out(content, rules.towers) & {*had.towers, *rules.towers})
    towers = set.intersection(*lists) if lists else set(had.towers)
    return Arsenal(
        tuple(key for key in content.towers if key in towers - banned),
        _except(had.abilities, banned),
    )


def novelties(content: Content, level: str) -> Novelties:
    """Returns what a level brings and the slimes that it sends, but for those of earlier levels."""
    campaign = content.campaign()
    earlier = campaign[: campaign.index(level)] if level in campaign else campaign
    had = spelled_out(content, (n for key in earlier for n in content.levels[key].brings or ()))
    new = spelled_out(content, content.levels[level].brings or ()) - had
    met = {enemy for key in earlier for enemy in enemies_of(content, key)}
    return Novelties(
        tuple(key for key in content.towers if key in new),
        tuple(key for key in content.abilities if key in new),
        _except(enemies_of(content, level), met),
    )


def enemies_of(content: Content, level: str) -> list[str]:
    """Returns the kinds that a level's written waves send, and those that they summon."""
    found = list(dict.fromkeys(names_in(content.waves_of(level).waves, "enemies")))
    for key in found:  # The list grows as it is read.
        found += _except(dict.fromkeys(names_in(content.enemies[key], "enemies")), set(found))
    return found


def default_upgrades(content: Content, level: str) -> tuple[str, ...]:
    """Returns what two stars for each earlier level buy, going down the file.

    It passes over an upgrade that is too dear or that is for a tower which is still to come.
    """
    campaign = content.campaign()
    stars = STARS_A_LEVEL * (campaign.index(level) if level in campaign else len(campaign))
    bought: list[str] = []
    for key, upgrade in content.upgrades.items():
        towers, abilities = arsenal(content, level, (*bought, key))
        of_use = upgrade.is_of_use({*towers, *abilities})
        if of_use and upgrade.stars <= stars and set(upgrade.requires) <= set(bought):
            bought.append(key)
            stars -= upgrade.stars
    return tuple(bought)


def daily_match(content: Content, date: datetime.date | str) -> DailyMatch:
    """Returns the match of a date, which may be given as `YYYY-MM-DD`."""
    level = min(content.campaign() or content.levels, key=lambda key: draw(date, "level", key))
    return DailyMatch(level, 1 + draw(date, "seed") % _SEEDS, daily_rules(content, date, level))


def daily_rules(content: Content, date: datetime.date | str, level: str) -> tuple[str, ...]:
    """Returns the keys of a date's rules. It skips a rule that leaves the level nothing to build,
    and one that only takes away what the level does not offer.
    """
    had = arsenal(content, level)
    chosen: dict[str, str] = {}
    for key in sorted(content.daily, key=lambda key: draw(date, "rule", key)):
        rule = content.daily[key]
        before = [content.levels[level], *(content.daily[each] for each in chosen.values())]
        offered = narrowed(content, had, [*before, rule])
        idle = rule.without and offered == narrowed(content, had, before)
        if offered.towers and not idle and len(chosen) < _RULES_A_DAY:
            chosen.setdefault(f"topic {rule.topic}" if rule.topic else key, key)
    return tuple(chosen.values())


def draw(*words: object) -> int:
    """Returns a number that these words alone decide, on any platform and in any release."""
    text = "/".join(map(str, words)).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(text).digest()[:8], "big")


def names_in(value: object, table: str) -> Iterator[str]:
    """Yields every name of an entry of `table` that is written in a definition, however deep."""
    if isinstance(value, Definition):
        for key, holds_names in _fields_to_search(type(value), table):
            if (inner := getattr(value, key)) and holds_names:
                yield from [inner] if isinstance(inner, str) else inner
            elif inner:
                yield from names_in(inner, table)
    elif isinstance(value, tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from names_in(inner, table)


@cache
def _fields_to_search(model: type[Definition], table: str) -> list[tuple[str, bool]]:
    """The fields that hold names from a table, with True, and those that hold definitions."""
    return [
        (key, holds_names)
        for key, info in model.model_fields.items()
        if (holds_names := _is_marked((info.annotation, *info.metadata), Ref(table)))
        or nested_model(info.annotation)
    ]


def _is_marked(annotations: Iterable[object], mark: Ref) -> bool:
    return any(each == mark or _is_marked(get_args(each), mark) for each in annotations)


def _except(keys: Iterable[str], dropped: set[str]) -> tuple[str, ...]:
    return tuple(key for key in keys if key not in dropped)
