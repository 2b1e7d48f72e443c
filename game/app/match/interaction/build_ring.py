"""The towers on offer, in a ring round the free tile that the player has clicked."""

import cmath

from game.app.match.hud.build_menu import draw_price
from game.app.match.hud.pager import open_pages, page_of
from game.app.match.interaction.build_tools import build_tool
from game.app.match.model import HudContext
from game.content.definitions.levels import SITES, Cell
from game.sim.commands import Build
from game.sim.orders import site_refusal
from game.sim.units import centre
from game.widgets import Box, Ui, card, glyph, sentence, theme

_BUTTON = 50
_LEAST_RADIUS = 80
_PITCH = 59
"""The length of rim that each button needs."""
_PRICE = (46, 18)
_PLACES = 13
"""The most buttons that fit in the ring. With more towers, the last one turns the page."""


def open_ring(ui: Ui, hud: HudContext, cell: Cell) -> None:
    """Opens the ring on a tile, or says why not. A click where nothing stands is ignored."""
    if hud.orders.watching or hud.info.match.over or not (kinds := _kinds_for(hud, cell)):
        return
    if all(site_refusal(hud.info.world, cell, kind) for kind in kinds):
        ui.refuse(sentence(site_refusal(hud.info.world, cell, kinds[0]) or ""))
    else:
        hud.selection.site, open_pages(ui)["ring"] = cell, 0


def draw_ring(ui: Ui, hud: HudContext, field: Box) -> None:
    """Draws the ring of towers round the chosen tile, if there is one."""
    if not (cell := hud.selection.site):
        return
    kinds = _kinds_for(hud, cell)
    radius = max(_LEAST_RADIUS, min(len(kinds), _PLACES) * _PITCH / cmath.tau)
    side = 2 * radius + _BUTTON + _PRICE[1]
    whole = ui.box(hud.info.view.camera.cell_rect(cell)).centered(side, side).kept_in(field)
    if ui.visible:
        if kind := hud.selection.hovered_tower:
            build_tool(hud.info.content, kind).show_ghost(ui, hud.info, hud.orders, cell)
        hud.info.view.marks.cell(ui.surface, cell)
    hud.selection.hovered_tower = None
    with ui.floating():
        rim = whole.centered(2 * radius + 5, 2 * radius + 5)
        ui.panel(rim, None, rim.w, border=theme.faded(theme.INK, 0.7), thickness=5)
        places = _places(whole, radius, min(len(kinds), _PLACES))
        if len(kinds) > _PLACES:
            turn = _offer_more(ui, places.pop(), len(kinds) - _PLACES + 1)
            kinds = page_of(ui, "ring", kinds, len(places), turn=turn)
        for place, kind in zip(places, kinds, strict=False):
            _offer(ui, hud, place, kind, cell)


def _kinds_for(hud: HudContext, cell: Cell) -> list[str]:
    """The kinds of tower that stand on a tile of this sort."""
    tile, towers = hud.info.world.board.tile(cell), hud.info.content.towers
    if cell in hud.info.world.board.unsettled:
        return []
    return [kind for kind in hud.info.towers if tile in SITES[towers[kind].site]]


def _places(whole: Box, radius: float, count: int) -> list[Box]:
    """The boxes of the ring's buttons, clockwise from the top."""
    ways = (cmath.rect(radius, cmath.tau * (index / count - 0.25)) for index in range(count))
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
    if not response.clicked:
        return
    if hud.info.content.towers[kind].aimed:
        tool = build_tool(hud.info.content, kind)
        tool.use(ui, hud.info, hud.orders, centre(cell))
        if tool.anchor is not None:
            hud.selection.select(tool=tool)
    elif hud.orders.give(ui, Build(kind, cell)):
        hud.selection.select()
