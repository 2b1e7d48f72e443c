"""Describes a perk or an upgrade: its picture, its words and its tooltip."""

from game.app.bonus_text import in_figures
from game.app.match.model import MatchInfo
from game.app.portraits import bonus_portrait
from game.app.wording import for_the_player
from game.content.campaign import names_in
from game.content.definitions.player import Bonus
from game.widgets import Picture, Tip, theme

_BRANCH_COLORS = ("#ff9f5a", theme.FOCUS, theme.TP, "#ff8fd0", "#5fe0c8")


def branch_color(info: MatchInfo, branch: str) -> str:
    """The colour of a branch of the perk tree."""
    branches = list(dict.fromkeys(perk.branch for perk in info.content.perks.values()))
    return _BRANCH_COLORS[branches.index(branch) % len(_BRANCH_COLORS)]


def bonus_picture(info: MatchInfo, bonus: Bonus) -> Picture:
    """The picture of whatever a perk or an upgrade improves."""
    return bonus_portrait(info.view.art, info.content, bonus)


def bonus_words(info: MatchInfo, bonus: Bonus) -> str:
    """Its blurb or, if it has none, its figures."""
    return for_the_player(bonus.blurb) or _in_figures(info, bonus)


def status_note(info: MatchInfo, bonus: Bonus) -> str:
    """Explains the first status that it gives, which a new player has not met."""
    status = info.content.statuses.get(next(names_in(bonus.effects, "statuses"), ""))
    return for_the_player(f"{status.name}: {status.blurb}") if status and status.blurb else ""


def bonus_tip(info: MatchInfo, bonus: Bonus) -> Tip:
    """Describes it in its own words and in figures."""
    text = "\n".join(filter(None, [for_the_player(bonus.blurb), _in_figures(info, bonus)]))
    return Tip(bonus.name, text, icon=bonus_picture(info, bonus))


def _in_figures(info: MatchInfo, bonus: Bonus) -> str:
    return in_figures(info.content, bonus, info.world.ledger.perks)
