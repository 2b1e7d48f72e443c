"""Focusing the towers' fire on one slime, and letting it go again."""

from game.app.match.model import HudContext, MatchInfo
from game.sim.commands import Focus
from game.sim.queries import position_of
from game.widgets import Ui


def _focused_enemy(info: MatchInfo) -> int | None:
    """The slime on which fire is focused, for as long as it is on the board."""
    return None if position_of(info.world, info.world.focus) is None else info.world.focus


def toggle_focus(ui: Ui, hud: HudContext, enemy: int) -> None:
    """Focuses fire on a slime, or lets it go if it has the focus. In a replay it does nothing."""
    order = Focus(0 if enemy == hud.info.world.focus else enemy)
    if not hud.orders.why_not(order):
        hud.orders.give(ui, order)


def cancel(ui: Ui, hud: HudContext) -> bool:
    """Drops what the player holds or has selected, or else the focus. Says whether it did."""
    focus, selected = _focused_enemy(hud.info), hud.selection.enemy
    cleared = hud.selection.clear()
    if focus and (not cleared or (selected and selected.id == focus)):
        return cleared if hud.orders.why_not(Focus(0)) else hud.orders.give(ui, Focus(0))
    return cleared
