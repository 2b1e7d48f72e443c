"""The one strip that stands in for the side panel and bottom bar beside the docked inspector."""

from game.app.match.hud.abilities import abilities_state, abilities_width, draw_abilities
from game.app.match.hud.bottom_bar import call_button, call_state
from game.app.match.hud.build_menu import build_menu_state, draw_price, offer_tower
from game.app.match.hud.pager import more_button, page_of
from game.app.match.hud.panel_parts import draw_cost
from game.app.match.hud.tower_orders import (
    device_controls,
    orders_state,
    picks_targets,
    sell_button,
    targeting_controls,
)
from game.app.match.hud.tower_panel import offer_upgrade
from game.app.match.model import HudContext
from game.sim.orders import price
from game.sim.state.entities import Tower
from game.widgets import Box, CachedPanel, Tip, Ui, button, compact, theme

_NARROWEST_CARD = 38
_WIDEST_CARD = 84
_PRICE_FITS_BESIDE = 68


class CompactBar:
    """Offers the towers and abilities, or the selected tower's orders, in one low strip."""

    def __init__(self, hud: HudContext) -> None:
        self._hud, self._info = hud, hud.info
        self._panel = CachedPanel(theme.INK)

    def draw(self, ui: Ui, box: Box) -> None:
        tower = self._hud.selection.tower
        tp = self._info.world.ledger.tp
        offer = tower and (tower.id, tower.rank, orders_state(self._hud, tower), tp)
        shows = (
            call_state(self._hud),
            abilities_state(self._info, self._hud.selection),
            offer or build_menu_state(self._info, self._hud.selection),
        )
        self._panel.draw(ui, box, lambda ui, box: _paint(ui, self._hud, box), shows)


def _paint(ui: Ui, hud: HudContext, box: Box) -> None:
    call, room = box.inset(6, 3).cut_right(92, gap=6)
    if hud.selection.tower:
        _draw_tower(ui, hud, room, hud.selection.tower)
    else:
        abilities, room = room.cut_right(abilities_width(hud.info, room.h, room.w / 3), gap=8)
        _draw_towers(ui, hud, room)
        draw_abilities(ui, hud, abilities)
    call_button(ui, hud, call, brief=True)


def _draw_towers(ui: Ui, hud: HudContext, box: Box) -> None:
    kinds = list(hud.info.towers)
    if len(kinds) * _NARROWEST_CARD > box.w:
        more, box = box.cut_right(32, gap=3)
        size = max(1, int(box.w // _NARROWEST_CARD))
        turn = more_button(ui, "more towers", more, len(kinds) - size, "towers")
        kinds = page_of(ui, "compact bar", kinds, size, turn=turn)
    box = box.cut_left(min(box.w, len(kinds) * _WIDEST_CARD))[0]
    for place, kind in zip(box.columns(len(kinds), 2), kinds, strict=True):
        affordable = offer_tower(ui, hud, place, kind)
        if place.w >= _PRICE_FITS_BESIDE:
            icon, cost = place.inset(1).cut_left(place.h - 4, gap=-1)
            ui.picture(icon, hud.info.tower_picture(kind))
            draw_price(ui, hud.info, cost, kind)
        else:
            ui.picture(place, hud.info.tower_picture(kind))
            if not affordable:
                ui.panel(place, theme.faded(theme.INK, 0.6), 9)


def _draw_tower(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    kind = hud.info.content.towers[tower.kind]
    close, box = box.cut_left(28, gap=4)
    sale, box = box.cut_right(112, gap=4)
    if button(ui, close, id="deselect", icon="left", tip=Tip("Back to building"), hotkey="Esc"):
        hud.selection.select()
    if kind.aimed:
        controls, box = box.cut_right(150, gap=4)
        device_controls(ui, hud, controls, tower)
    elif picks_targets(hud.info, tower):
        controls, box = box.cut_right(150, gap=4)
        targeting_controls(ui, hud, controls, tower)
    ranks = kind.upgrades(tower.rank)
    hud.selection.hovered_rank = None
    if not ranks:
        ui.text(box, kind.title(tower.rank), theme.LABEL)
    for place, rank in zip(box.columns(len(ranks), gap=4), ranks, strict=True):
        affordable = offer_upgrade(ui, hud, place, tower, rank)
        cost, name = place.inset(7, 0).cut_right(40, gap=2)
        ui.text(name, kind.title(rank), theme.STRONG)
        draw_cost(
            ui, cost, compact(price(hud.info.world, tower.kind, rank)), affordable, theme.STRONG
        )
    sell_button(ui, hud, sale, tower)
