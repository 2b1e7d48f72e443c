"""A colour for each group of commands, and the inspector's text styles."""

from functools import cache

from game.engine import Outcome
from game.sim.commands import GROUPS
from game.widgets import theme

GROUP_COLORS = {
    "player": "#ff9f5a",
    "combat": theme.BAD,
    "motion": theme.FOCUS,
    "scoring": theme.TP,
    "spawn": theme.GOOD,
}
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


@cache
def command_color(kind: type) -> theme.Color:
    """The colour of a command type's group."""
    group = next((name for name, kinds in GROUPS.items() if kind in kinds), "")
    return GROUP_COLORS.get(group, OTHER)
