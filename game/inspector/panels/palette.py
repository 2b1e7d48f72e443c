"""A colour for each group of commands, and the inspector's text styles."""

from game.engine import Outcome
from game.sim.commands import GROUPS
from game.widgets import theme

_GROUP_COLORS = {
    "scoring": theme.TP,
    "spawn": theme.USUAL.good,
    "combat": theme.USUAL.bad,
    "player": "#ff9f5a",
    "motion": theme.FOCUS,
}
_GROUP_OF = {kind: group for group, kinds in GROUPS.items() for kind in kinds}
OTHER = theme.XP
EVENT = theme.TEXT
OUTCOME_COLORS = {
    Outcome.QUEUED: theme.TP,
    Outcome.HELD: theme.XP,
    Outcome.SUBMITTED: theme.FOCUS,
    Outcome.DROPPED: theme.BAD,
}
FAINT = theme.mix(theme.DIM, theme.PANEL, 0.3)
STRIPE = theme.mix(theme.PANEL, theme.RAISED, 0.55)
NAME = theme.Style("bold", 13)
FIGURE = theme.Style("bold", 12)
TINY = theme.Style("text", 12, theme.DIM)


def group_color(group: str) -> theme.Color:
    """The colour of a group of commands, in the palette that the player has chosen."""
    if group not in _GROUP_COLORS:
        return OTHER
    return theme.series_color(_GROUP_COLORS[group], list(_GROUP_COLORS).index(group))


def command_color(kind: type) -> theme.Color:
    """The colour of a command type's group."""
    return group_color(_GROUP_OF.get(kind, ""))
