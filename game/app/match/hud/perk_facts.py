"""Describes a perk or an upgrade: its picture, its words and its tooltip."""

from game.app.match.hud.tower_facts import describe_modifier
from game.app.match.model import MatchInfo
from game.app.wording import for_the_player
from game.content.definitions.player import Bonus, StarUpgrade
from game.sim.behaviors.impact import describe_effects
from game.sim.state.tower_stats import perk_modifiers
from game.widgets import Picture, Tip, sentence, theme

_BRANCH_COLORS = ("#ff9f5a", theme.FOCUS, theme.TP, "#ff8fd0", "#5fe0c8")
_STAT_ICONS = {
    "damage": "sword",
    "range": "target",
    "rate": "fast",
    "push": "wave",
    "cost": "sell",
    "bounty": "coin",
    "xp": "xp",
    "cooldown": "clock",
    "early_call": "flag",
    "capacity": "skull",
    "recovery": "restart",
}


def branch_color(info: MatchInfo, branch: str) -> str:
    """The colour of a branch of the perk tree."""
    branches = list(dict.fromkeys(perk.branch for perk in info.content.perks.values()))
    return _BRANCH_COLORS[branches.index(branch) % len(_BRANCH_COLORS)]


def bonus_picture(info: MatchInfo, bonus: Bonus) -> Picture:
    """The picture of whatever a perk or an upgrade improves."""
    first = bonus.modifiers[0] if bonus.modifiers else None
    if tower := bonus.tower or (first.tower if first else None):
        return info.tower_picture(tower)
    for key in bonus.brings if isinstance(bonus, StarUpgrade) else ():
        if key in info.content.abilities:
            return info.ability_picture(key)
        if key in info.content.towers:
            return info.tower_picture(key)
    if bonus.ability:
        return info.ability_picture(bonus.ability)
    if first is None:
        return info.picture("icons/heart" if bonus.lives else "icons/star")
    if first.kind:
        return info.picture(f"damage/{first.kind}")
    return info.picture(f"icons/{_STAT_ICONS.get(first.stat, 'clock')}")


def bonus_words(info: MatchInfo, bonus: Bonus) -> str:
    """Its blurb or, if it has none, its figures."""
    return for_the_player(bonus.blurb) or _in_figures(info, bonus)


def bonus_tip(info: MatchInfo, bonus: Bonus) -> Tip:
    """Describes it in its own words and in figures."""
    text = "\n".join(filter(None, [for_the_player(bonus.blurb), _in_figures(info, bonus)]))
    return Tip(bonus.name, text, icon=bonus_picture(info, bonus))


def _in_figures(info: MatchInfo, bonus: Bonus) -> str:
    parts = [describe_modifier(info.content, modifier) for modifier in bonus.modifiers]
    modifiers = perk_modifiers(info.content, info.world.ledger.perks, bonus.tower)
    parts.append(describe_effects(info.content, bonus.effects, modifiers))
    parts.append(f"+{bonus.lives} lives" if bonus.lives else "")
    return sentence(", ".join(filter(None, parts)))
