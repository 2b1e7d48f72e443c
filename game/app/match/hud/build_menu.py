"""The build menu: a card for each tower on offer."""

import math
from functools import partial

from game.app.key_bindings import key_mark
from game.app.match.hud.pager import open_pages, page_of
from game.app.match.hud.panel_parts import draw_cost
from game.app.match.hud.tower_facts import build_tip
from game.app.match.interaction.tools import pick_tower
from game.app.match.model import HudContext, MatchInfo, Selection
from game.sim.orders import price
from game.widgets import Box, Ui, card, choice, compact, theme

_COLUMNS = 4
_PAGE = 3 * _COLUMNS
_CARD_HEIGHT = 80
_LOW_CARD_HEIGHT = 64
"""A card's height when there is a third row, so that the page below keeps its room."""
_STRIP_HEIGHT = 24
_GAP = 4
_NAME = theme.Style("text", 12)


def build_menu_height(info: MatchInfo) -> float:
    """The height that the build menu needs for this match's towers."""
    cards, wall = _cards_and_wall(info)
    rows = _rows(cards)
    height = rows * ((_CARD_HEIGHT if rows < 3 else _LOW_CARD_HEIGHT) + _GAP) - _GAP
    return height + (_STRIP_HEIGHT + _GAP) * ((len(cards) > _PAGE) + bool(wall))


def build_menu_state(info: MatchInfo, selection: Selection) -> object:
    """All that the build menu shows, so that a cached panel knows when to repaint."""
    return selection.held_tower, info.affordable(), len(info.world.ledger.perks)


def draw_build_menu(ui: Ui, hud: HudContext, box: Box) -> None:
    """Draws a card for each tower, a page at a time if there are many, and a strip for the wall."""
    (cards, wall), pages = _cards_and_wall(hud.info), open_pages(ui)
    if wall:
        strip, box = box.cut_bottom(_STRIP_HEIGHT, gap=_GAP)
    if (count := len(cards)) > _PAGE:
        wheel = ui.interact("build menu", box, focusable=False, scrolls=True).wheel
        foot, box = box.cut_bottom(_STRIP_HEIGHT, gap=_GAP)
        last = (count - 1) // _PAGE
        labels = [f"Towers: page {page + 1} of {last + 1}" for page in range(last + 1)]
        wanted = min(max(pages.get("build menu", 0) + (wheel < 0) - (wheel > 0), 0), last)
        pages["build menu"] = choice(ui, "tower pages", foot, labels, wanted)
    places = box.grid(_COLUMNS, _rows(cards), _GAP)
    for place, kind in zip(places, page_of(ui, "build menu", cards, _PAGE), strict=False):
        _draw_card(ui, hud, place, kind)
    if wall:
        _draw_strip(ui, hud, strip, wall)


def _cards_and_wall(info: MatchInfo) -> tuple[list[str], str | None]:
    """The kinds that get a card, and the wall, which gets a low strip under them."""
    return [kind for kind in info.towers if kind != info.wall], info.wall


def _draw_strip(ui: Ui, hud: HudContext, box: Box, kind: str) -> None:
    ink = theme.TEXT if offer_tower(ui, hud, box, kind) else theme.DIM
    key, rest = box.inset(4, 0).cut_left(22)
    icon, rest = rest.cut_left(box.h, gap=6)
    cost, name = rest.cut_right(44)
    ui.text(key, key_mark(hud.keys.label(hud.info.towers[kind])), _NAME, theme.DIM)
    ui.picture(icon.inset(-2), hud.info.tower_picture(kind))
    ui.text(name, hud.info.content.towers[kind].name, _NAME, ink)
    draw_price(ui, hud.info, cost, kind)


def _draw_card(ui: Ui, hud: HudContext, box: Box, kind: str) -> None:
    affordable = offer_tower(ui, hud, box, kind)
    if not ui.visible:
        return
    cost, rest = box.inset(2, 3).cut_bottom(16)
    name, icon = rest.cut_bottom(14)
    ui.picture(icon.centered(icon.h + 8, icon.h + 8).moved(0, 1), hud.info.tower_picture(kind))
    if not affordable:
        ui.panel(box.inset(2), theme.faded(theme.PANEL, 0.5), 8)
    hotkey = key_mark(hud.keys.label(hud.info.towers[kind]))
    ui.text(Box(box.x + 4, box.y + 3, 26, 12), hotkey, _NAME, theme.DIM)
    ink = theme.TEXT if affordable else theme.DIM
    ui.text(name, hud.info.content.towers[kind].name, _NAME, ink, "center")
    draw_price(ui, hud.info, cost, kind)


def offer_tower(ui: Ui, hud: HudContext, box: Box, kind: str) -> bool:
    """Draws an empty card that picks a tower, and says whether the player can afford it."""
    response = card(
        ui,
        f"build:{kind}",
        box,
        selected=hud.selection.held_tower == kind,
        radius=9,
        tip=partial(build_tip, hud.info, kind),
        hotkey=hud.keys.label(hud.info.towers[kind]),
    )
    if response.clicked:
        pick_tower(ui, hud, kind)
    return not hud.info.shortfall(kind)


def draw_price(ui: Ui, info: MatchInfo, box: Box, kind: str) -> None:
    """Draws a tower's price, and whether the player can afford it."""
    cost = price(info.world, kind)
    draw_cost(ui, box, compact(cost) if cost else "Free", not info.shortfall(kind), theme.STRONG)


def _rows(cards: list[str]) -> int:
    return max(1, math.ceil(min(len(cards), _PAGE) / _COLUMNS))
