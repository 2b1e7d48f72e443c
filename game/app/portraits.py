"""The small pictures that stand for the config's entries in the menus."""

from functools import partial

from game.content.catalog import Content
from game.content.definitions.player import Bonus, StarUpgrade
from game.content.definitions.towers import FIRST_RANK
from game.view.art import Art
from game.widgets import Picture

_STAT_PICTURES = {
    "damage": "icons/sword",
    "range": "icons/target",
    "rate": "icons/fast",
    "push": "icons/wave",
    "cost": "icons/sell",
    "bounty": "icons/coin",
    "xp": "icons/xp",
    "cooldown": "icons/clock",
    "early_call": "icons/flag",
    "recovery": "icons/pit",
    "capacity": "icons/pit",
}


def enemy_portrait(art: Art, content: Content, key: str) -> Picture:
    return partial(art.enemy, content.enemies[key].art or key)


def tower_portrait(art: Art, content: Content, key: str) -> Picture:
    return partial(art.tower, content.towers[key].art or key, FIRST_RANK)


def ability_portrait(art: Art, content: Content, key: str) -> Picture:
    return partial(art.picture, f"abilities/{content.abilities[key].art or key}")


def bonus_portrait(art: Art, content: Content, bonus: Bonus) -> Picture:
    """The picture of whatever a perk or an upgrade improves or brings."""
    first = bonus.modifiers[0] if bonus.modifiers else None
    brought = bonus.brings[0] if isinstance(bonus, StarUpgrade) and bonus.brings else ""
    if (tower := bonus.tower or (first and first.tower) or brought) in content.towers:
        return tower_portrait(art, content, tower)
    if (ability := bonus.ability or brought) in content.abilities:
        return ability_portrait(art, content, ability)
    if first is None:
        return partial(art.picture, "icons/heart" if bonus.lives else "icons/star")
    name = f"damage/{first.kind}" if first.kind else _STAT_PICTURES.get(first.stat, "icons/star")
    return partial(art.picture, name)
