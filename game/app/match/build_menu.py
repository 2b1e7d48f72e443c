"""The towers on offer."""

import math
from functools import partial

from game.app.match.hand import Hand
from game.app.match.tools import held_tower, pick_tower, shortfall
from game.app.match.tower_facts import build_tip
from game.widgets import Box, Tip, Ui, card, compact, scroll_area, theme

_COLUMNS = 4
_CARD_HEIGHT = 80
_GAP = 4
_MOST_ROWS = 2.4
"""The part of a row shows that there is more to scroll to."""
_NAME = theme.Style("text", 12)


def build_menu_height(hand: Hand) -> float:
    return min(_rows(hand), _MOST_ROWS) * (_CARD_HEIGHT + _GAP) - _GAP


def build_menu_state(hand: Hand) -> object:
    tp = hand.world.ledger.tp
    return held_tower(hand), [(cost, cost <= tp) for cost in hand.prices.values()]


def draw_build_menu(ui: Ui, hand: Hand, box: Box) -> None:
    rows = _rows(hand)
    with scroll_area(ui, "build menu", box, rows * (_CARD_HEIGHT + _GAP) - _GAP) as room:
        places = zip(room.grid(_COLUMNS, rows, _GAP), hand.content.towers.items(), strict=False)
        for number, (place, (kind, tower)) in enumerate(places, start=1):
            affordable = offer_tower(ui, hand, place, kind, number)
            cost, rest = place.inset(2, 3).cut_bottom(16)
            name, icon = rest.cut_bottom(14)
            ui.picture(icon.centered(52, 52).moved(0, 1), hand.tower_picture(kind))
            if not affordable:
                ui.panel(place.inset(2), theme.faded(theme.PANEL, 0.5), 8)
            ui.text(
                Box(place.x + 4, place.y + 3, 16, 12),
                hand.key(f"tower_{number}")[:1],
                _NAME,
                theme.DIM,
            )
            ui.text(name, tower.name, _NAME, theme.TEXT if affordable else theme.DIM, "center")
            draw_price(ui, hand, cost, kind)


def offer_tower(ui: Ui, hand: Hand, box: Box, kind: str, number: int) -> bool:
    """An empty card that takes a tower in hand. Gives whether the player can afford it."""
    response = card(
        ui,
        f"build:{kind}",
        box,
        selected=held_tower(hand) == kind,
        radius=9,
        tip=partial(_tip, hand, kind),
        hotkey=hand.key(f"tower_{number}"),
    )
    if response.clicked:
        pick_tower(ui, hand, kind)
    return not shortfall(hand, kind)


def draw_price(ui: Ui, hand: Hand, box: Box, kind: str) -> None:
    color = theme.BAD if shortfall(hand, kind) else theme.TP
    cost = hand.prices[kind]
    ui.text(box, compact(cost) if cost else "Free", theme.STRONG, color, "center")


def _tip(hand: Hand, kind: str) -> Tip:
    short = shortfall(hand, kind)
    return build_tip(hand, kind)._replace(warning=f"Needs {short:,} more TP" if short else "")


def _rows(hand: Hand) -> int:
    return max(1, math.ceil(len(hand.content.towers) / _COLUMNS))
