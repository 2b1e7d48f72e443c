"""The selected tower: its numbers, its meters, and what can be done with it."""

import math
from functools import partial

from game.app.damage_colors import DELIVERY_COLORS
from game.app.match.hud.panel_parts import (
    caption,
    cost_width,
    draw_cost,
    draw_facts,
    draw_heading,
    draw_prose,
)
from game.app.match.hud.tower_facts import changes, stat_facts, upgrade_tip, what_it_does
from game.app.match.hud.tower_orders import (
    device_controls,
    is_dam,
    picks_targets,
    sell_button,
    targeting_controls,
)
from game.app.match.model import HudContext, MatchInfo
from game.sim.commands import Upgrade
from game.sim.orders import price
from game.sim.state.entities import Tower
from game.sim.units import TICKS_PER_SECOND
from game.widgets import (
    Box,
    Fact,
    Stack,
    Ui,
    bar,
    card,
    compact,
    draw_fact,
    first_few,
    scroll_stack,
    theme,
)

UPGRADE_KEYS = ("upgrade", "upgrade_other")
_CARD_TOP = 34
"""The height of a card without its words."""
_CARD_MARGINS = 56
"""The width of a card that its words cannot use."""
_CHANGE_ROW = 16
_MOST_CHANGES = 4
_BLURB = theme.Style("text", 12, theme.DIM)
_LEAST_SHEET = 70
"""The room that the upgrades must leave to stay in sight. Else they scroll with the sheet."""


def draw_tower_panel(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the side panel's page on the selected tower."""
    kind = hud.info.content.towers[tower.kind]
    ranks = kind.upgrades(tower.rank)
    head, body = box.cut_top(46, gap=4)
    sale, body = body.cut_bottom(32, gap=8)
    if kind.aimed:
        controls, body = body.cut_bottom(30, gap=6)
        device_controls(ui, hud, controls.moved(0, 3), tower)
    whole = sum(_card_height(ui, hud.info, tower, rank, box.w) + 6 for rank in ranks) - 6
    pinned = ranks if whole + _LEAST_SHEET <= body.h else ()
    offers, body = body.cut_bottom(whole if pinned else -6, gap=6)
    if pinned:
        label, body = body.cut_bottom(12, gap=4)
        ui.text(label, "UPGRADE" if len(pinned) == 1 else "SPECIALISE: CHOOSE ONE", theme.CAPTION)
    blurb = kind.rank(tower.rank).blurb or kind.blurb
    blurb = draw_heading(
        ui, head, hud.info.tower_picture(tower.kind, tower.rank), kind.title(tower.rank), blurb
    )
    cycling = (
        f"{hud.keys.label('next_tower')} next tower, "
        f"{hud.keys.label('previous_tower')} previous tower"
    )
    ui.interact("tower heading", head, tip=cycling, focusable=False)
    hud.selection.hovered_rank = None
    with scroll_stack(ui, "tower sheet", body, gap=4) as stack:
        draw_prose(ui, stack, blurb)
        _draw_sheet(ui, hud, stack, tower)
        if not pinned:
            _draw_upgrades(ui, hud, stack, tower, ranks)
    _draw_upgrades(ui, hud, Stack(offers, gap=6), tower, pinned)
    sell_button(ui, hud, sale, tower)


def _draw_sheet(ui: Ui, hud: HudContext, stack: Stack, tower: Tower) -> None:
    stats = hud.info.world.stats[tower.id]
    if is_dam(hud.info, tower):
        _draw_strain(ui, hud.info, stack.take(16), tower)
    draw_facts(
        ui, stack, stat_facts(hud.info, stats, device=hud.info.content.towers[tower.kind].aimed)
    )
    if picks_targets(hud.info, tower):
        name, modes = stack.take(26).cut_left(46)
        ui.text(name, "Target", theme.NOTE)
        targeting_controls(ui, hud, modes, tower)
    if tower.jammed_until > hud.info.match.ticks:
        draw_prose(ui, stack, "Jammed: it cannot fire.", theme.BAD)
    if tower.meters:
        caption(
            ui,
            stack,
            "DAMAGE DEALT",
            "1 kill" if tower.kills == 1 else f"{compact(tower.kills)} kills",
        )
        most = max(tower.meters.values()) or 1
        for delivery, dealt in tower.meters.items():
            name, rest = stack.take(16).cut_left(58)
            amount, track = rest.cut_right(50, gap=4)
            color = DELIVERY_COLORS[delivery]
            ui.text(name, delivery.title(), theme.NOTE)
            bar(ui, track.inset(0, 4), dealt / most, color, track=None)
            ui.text(amount, compact(round(dealt)), theme.SMALL, align="right")
    draw_prose(ui, stack, what_it_does(hud.info, tower.kind, tower.rank, stats))


def _draw_strain(ui: Ui, info: MatchInfo, row: Box, dam: Tower) -> None:
    if dam.open_until:
        left = math.ceil((dam.open_until - info.match.ticks) / TICKS_PER_SECOND)
        ui.text(row, f"Open: it closes in {left} s", theme.SMALL, theme.TP)
        return
    name, track = row.cut_left(58)
    ui.text(name, "Strain", theme.NOTE)
    bar(ui, track.inset(0, 4), min(dam.strain, 1), theme.BAD)


def offer_upgrade(ui: Ui, hud: HudContext, box: Box, tower: Tower, rank: str) -> bool:
    """Draws an empty card that buys an upgrade, and says whether the player can afford it."""
    kind = hud.info.content.towers[tower.kind]
    if rank not in (ranks := kind.upgrades(tower.rank)):
        return False  # Its sibling was bought earlier in this pass.
    order, actions = Upgrade(tower.id, rank), dict(zip(ranks, UPGRADE_KEYS, strict=False))
    reason = hud.orders.why_not(order)
    response = card(
        ui,
        f"upgrade:{ranks.index(rank)}",
        box,
        label=kind.title(rank),
        border=None if reason else theme.GOOD,
        tip=partial(upgrade_tip, hud.info, tower, rank),
        hotkey=hud.keys.label(actions.get(rank, "")),
        disabled=reason,
    )
    if response.hovered or response.focused:
        hud.selection.hovered_rank = rank
    if response.clicked:
        hud.orders.give(ui, order)
    return not reason


def _draw_upgrades(
    ui: Ui, hud: HudContext, stack: Stack, tower: Tower, ranks: tuple[str, ...]
) -> None:
    for rank in ranks:
        height = _card_height(ui, hud.info, tower, rank, stack.rest.w)
        _upgrade_card(ui, hud, stack.take(height), tower, rank)


def _upgrade_card(ui: Ui, hud: HudContext, box: Box, tower: Tower, rank: str) -> None:
    kind = hud.info.content.towers[tower.kind]
    affordable = offer_upgrade(ui, hud, box, tower, rank)
    if not ui.visible:
        return
    icon, words = box.inset(3, 5).cut_left(42, gap=2)
    title, lines = words.cut_right(6)[1].cut_top(22)
    cost = compact(price(hud.info.world, tower.kind, rank))
    place, title = title.cut_right(cost_width(ui, cost, affordable, theme.LABEL), gap=5)
    ui.picture(icon.inset(-3), hud.info.tower_picture(tower.kind, rank))
    ui.text(title, kind.title(rank), theme.LABEL, theme.TEXT if affordable else theme.DIM)
    draw_cost(ui, place, cost, affordable, theme.LABEL)
    blurb, moved = _card_words(hud.info, tower, rank)
    rows = Stack(lines.cut_top(ui.paragraph(lines, blurb, _BLURB))[1])
    for fact in moved:
        draw_fact(ui, rows.take(_CHANGE_ROW), fact)


def _card_words(info: MatchInfo, tower: Tower, rank: str) -> tuple[str, list[Fact]]:
    """The blurb and the changes on an upgrade's card. A fork's changes are left to its tip."""
    kind = info.content.towers[tower.kind]
    blurb = kind.rank(rank).blurb
    if blurb and len(kind.upgrades(tower.rank)) > 1:
        return blurb, []
    moved, more = first_few(changes(info, tower, rank), _MOST_CHANGES)
    if more:
        return blurb, [*moved, Fact(f"+{more} more", color=theme.DIM)]
    return blurb or ("" if moved else "Stronger effects"), list(moved)


def _card_height(ui: Ui, info: MatchInfo, tower: Tower, rank: str, width: float) -> float:
    """The height that an upgrade's card of that width needs for all its words."""
    blurb, moved = _card_words(info, tower, rank)
    prose = ui.paragraph_height(blurb, width - _CARD_MARGINS, _BLURB)
    return _CARD_TOP + prose + _CHANGE_ROW * len(moved)
