"""The colour of each way of dealing damage, on a tower's meters and in the results."""

from game.widgets import theme

DELIVERY_COLORS = {
    "hit": "#ff9f5a",
    "splash": theme.TP,
    "beam": theme.USUAL.bad,
    "chain": theme.XP,
    "status": "#ff8fd0",
    "pool": theme.USUAL.good,
    "slam": "#e9eef7",
    "pressure": "#5fe0c8",
    "fall": theme.FOCUS,
}
