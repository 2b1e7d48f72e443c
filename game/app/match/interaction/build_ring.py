"""The towers on offer, in a ring round the free tile that the player has clicked."""

import cmath

from game.app.match.hud.build_menu import draw_price
from game.app.match.hud.pager import open_pages, page_of
from game.app.match.interaction.tools import BuildTool
from game.app.match.model import HudContext
from game.content.definitions.levels import BUILDABLE, Cell
from game.sim.commands import Build
from game.sim.orders import site_refusal
from game.widgets import Box, Ui, card, glyph, sentence, theme

_BUTTON = 50
_RADIUS = 80
_PRICE = (40, 18)
_PLACES = 9
"""The most buttons that fit in the ring. With more towers, the last one turns the page."""


def open_ring(ui: Ui, hud: HudContext, cell: Cell) -> None:
    """Opens the ring on a tile, or says why not. A click on the road or a tree is ignored."""
    if (
        hud.orders.watching
        or hud.info.match.over
        or hud.info.world.board.tile(cell) not in BUILDABLE
    ):
        return
    if reason := site_refusal(hud.info.world, cell):
        ui.refuse(sentence(reason))
    else:
        hud.selection.site, open_pages(ui)["ring"] = cell, 0


def draw_ring(ui: Ui, hud: HudContext, field: Box) -> None:
    """Draws the ring of towers round the chosen tile, if there is one."""
    if not (cell := hud.selection.site):
        return
    kinds = list(hud.info.content.towers)
    side = 2 * _RADIUS + _BUTTON + _PRICE[1]
    whole = ui.box(hud.info.view.camera.cell_rect(cell)).centered(side, side).kept_in(field)
    if ui.visible:
        if kind := hud.selection.hovered_tower:
            BuildTool(kind).show_ghost(ui, hud.info, hud.orders, cell)
        hud.info.view.marks.cell(ui.surface, cell)
    hud.selection.hovered_tower = None
    with ui.floating():
        rim = whole.centered(2 * _RADIUS + 5, 2 * _RADIUS + 5)
        ui.panel(rim, None, rim.w, border=theme.faded(theme.INK, 0.7), thickness=5)
        places = _places(whole, min(len(kinds), _PLACES))
        if len(kinds) > _PLACES:
            turn = _offer_more(ui, places.pop(), len(kinds) - _PLACES + 1)
            kinds = page_of(ui, "ring", kinds, len(places), turn=turn)
        for place, kind in zip(places, kinds, strict=False):
            _offer(ui, hud, place, kind, cell)


def _places(whole: Box, count: int) -> list[Box]:
    """The boxes of the ring's buttons, clockwise from the top."""
    ways = (cmath.rect(_RADIUS, cmath.tau * (index / count - 0.25)) for index in range(count))
    return [whole.centered(_BUTTON, _BUTTON).moved(way.real, way.imag) for way in ways]


def _offer_more(ui: Ui, box: Box, hidden: int) -> bool:
    response = card(ui, "more in the ring", box, border=theme.FOCUS, radius=box.w)
    words, arrow = box.inset(6, 8).cut_bottom(14)
    ui.picture(arrow, glyph("right", theme.FOCUS))
    ui.text(words, f"+{hidden}", theme.CAPTION, theme.TEXT, "center")
    return response.clicked


def _offer(ui: Ui, hud: HudContext, box: Box, kind: str, cell: Cell) -> None:
    """Draws one tower's button. The side panel describes it, since a tip would hide the ring."""
    dear = hud.info.shortfall(kind)
    border = theme.LINE if dear else theme.TP
    response = card(ui, f"ring:{kind}", box, color=theme.PANEL, border=border, radius=box.w)
    ui.picture(box.inset(-1).moved(0, -3), hud.info.tower_picture(kind))
    if dear:
        ui.panel(box, theme.faded(theme.PANEL, 0.55), box.w)
    tag = box.centered(*_PRICE).moved(0, _BUTTON / 2 - 2)
    ui.panel(tag, theme.INK, tag.h)
    draw_price(ui, hud.info, tag, kind)
    if response.hovered or response.focused:
        hud.selection.hovered_tower = kind
    if response.clicked and hud.orders.give(ui, Build(kind, cell)):
        hud.selection.select()
