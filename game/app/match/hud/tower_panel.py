"""The selected tower: its numbers, its meters, and what can be done with it."""

from functools import partial
from typing import get_args

from game.app.damage_colors import DELIVERY_COLORS
from game.app.match.hud.panel_parts import caption, draw_facts, draw_heading, draw_prose
from game.app.match.hud.tower_facts import TARGETING, changes, stat_facts, upgrade_tip, what_it_does
from game.app.match.model import HudContext, MatchInfo
from game.content.definitions.towers import Targeting
from game.sim.commands import Sell, SetTargeting, Upgrade
from game.sim.orders import price, refund
from game.sim.state.entities import Tower
from game.widgets import (
    Box,
    Stack,
    Tip,
    Ui,
    bar,
    button,
    card,
    choice,
    compact,
    draw_fact,
    scroll_stack,
    theme,
)

MODES: tuple[Targeting, ...] = get_args(Targeting)
UPGRADE_KEYS = ("upgrade", "upgrade_other")
_CARD_HEIGHT = 52
_CHANGE_ROW = 16
_ROOMY = 420
_BLURB = theme.Style("text", 12, theme.DIM)
_MOST_PINNED = 2
"""The most upgrades that stay in sight. Any more scroll with the rest of the panel."""


def draw_tower_panel(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the side panel's page on the selected tower."""
    kind = hud.info.content.towers[tower.kind]
    ranks = kind.upgrades(tower.rank)
    pinned = ranks if len(ranks) <= _MOST_PINNED else ()
    head, body = box.cut_top(46, gap=4)
    sale, body = body.cut_bottom(32, gap=8)
    offers, body = body.cut_bottom(
        len(pinned) * (_card_height(hud.info, tower, pinned, box.h) + 6) - 6, gap=6
    )
    if pinned:
        label, body = body.cut_bottom(12, gap=4)
        ui.text(label, "UPGRADE" if len(pinned) == 1 else "SPECIALISE: CHOOSE ONE", theme.CAPTION)
    blurb = kind.rank(tower.rank).blurb or kind.blurb
    draw_heading(
        ui, head, hud.info.tower_picture(tower.kind, tower.rank), kind.title(tower.rank), blurb
    )
    cycling = (
        f"{hud.keys.label('next_tower')} next tower, "
        f"{hud.keys.label('previous_tower')} previous tower"
    )
    ui.interact("tower heading", head, tip=cycling, focusable=False)
    hud.selection.hovered_rank = None
    with scroll_stack(ui, "tower sheet", body, gap=4) as stack:
        _draw_sheet(ui, hud, stack, tower)
        for rank in () if pinned else ranks:
            _upgrade_card(ui, hud, stack.take(_CARD_HEIGHT), tower, rank)
    for place, rank in zip(offers.rows(len(pinned), gap=6), pinned, strict=True):
        _upgrade_card(ui, hud, place, tower, rank)
    sell_button(ui, hud, sale, tower)


def _draw_sheet(ui: Ui, hud: HudContext, stack: Stack, tower: Tower) -> None:
    stats = hud.info.world.stats[tower.id]
    draw_facts(ui, stack, stat_facts(hud.info, stats))
    if stats.rank.weapon:
        name, modes = stack.take(26).cut_left(66)
        ui.text(name, "Target", theme.NOTE)
        targeting_choice(ui, hud, modes, tower)
    if tower.jammed_until > hud.info.match.ticks:
        draw_prose(ui, stack, "Jammed: it cannot fire.", theme.BAD)
    stats = hud.info.world.stats[tower.id]
    draw_prose(ui, stack, what_it_does(hud.info, tower.kind, tower.rank, stats))
    if tower.meters:
        caption(
            ui,
            stack,
            "DAMAGE DEALT",
            "1 kill" if tower.kills == 1 else f"{compact(tower.kills)} kills",
        )
        most = max(tower.meters.values()) or 1
        for delivery, dealt in tower.meters.items():
            name, rest = stack.take(16).cut_left(48)
            amount, track = rest.cut_right(50, gap=4)
            color = DELIVERY_COLORS[delivery]
            ui.text(name, delivery.title(), theme.NOTE)
            bar(ui, track.inset(0, 4), dealt / most, color, track=None)
            ui.text(amount, compact(round(dealt)), theme.SMALL, align="right")


def targeting_choice(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the control that changes whom a tower aims at."""
    current = MODES.index(tower.targeting)
    tip = Tip("Targeting", TARGETING[tower.targeting], hotkey=hud.keys.label("targeting"))
    chosen = choice(ui, "targeting", box, [mode.title() for mode in MODES], current, tip=tip)
    if chosen != current:
        hud.orders.give(ui, SetTargeting(tower.id, MODES[chosen]))


def sell_button(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the button that sells a tower, with its refund."""
    share = f"{hud.info.content.rules.refund:.0%} of the {tower.spent:,} TP spent on it comes back."
    tip = Tip("Sell", share if tower.served else "It has not fired yet, so all its TP comes back.")
    label = f"Sell +{compact(refund(hud.info.world, tower))} TP"
    if button(
        ui, box, label, id="sell", text_color=theme.BAD, tip=tip, hotkey=hud.keys.label("sell")
    ):
        hud.orders.give(ui, Sell(tower.id))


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


def _upgrade_card(ui: Ui, hud: HudContext, box: Box, tower: Tower, rank: str) -> None:
    kind = hud.info.content.towers[tower.kind]
    affordable = offer_upgrade(ui, hud, box, tower, rank)
    if not ui.visible:
        return
    icon, words = box.inset(3, 5).cut_left(42, gap=2)
    title, lines = words.cut_right(6)[1].cut_top(22)
    cost = compact(price(hud.info.world, tower.kind, rank))
    place, title = title.cut_right(ui.text_width(cost, theme.LABEL) + 1, gap=5)
    ui.picture(icon.inset(-3), hud.info.tower_picture(tower.kind, rank))
    ui.text(title, kind.title(rank), theme.LABEL, theme.TEXT if affordable else theme.DIM)
    ui.text(place, cost, theme.LABEL, theme.TP if affordable else theme.BAD, "right")
    blurb, moved = kind.rank(rank).blurb, changes(hud.info, tower, rank)
    if not moved or (blurb and lines.h < _CHANGE_ROW * (1 + len(moved))):
        ui.paragraph(lines, blurb or "Stronger effects", _BLURB, may_cut=True)
        return
    if blurb:
        row, lines = lines.cut_top(_CHANGE_ROW)
        ui.text(row, blurb, _BLURB, may_cut=True)
    for fact in moved[: int(lines.h // _CHANGE_ROW)]:
        row, lines = lines.cut_top(_CHANGE_ROW)
        draw_fact(ui, row, fact)


def _card_height(info: MatchInfo, tower: Tower, ranks: tuple[str, ...], room: float) -> float:
    """The height of an upgrade's card. A lone one lists its changes; a fork needs its words."""
    if len(ranks) == 1:
        blurb = info.content.towers[tower.kind].rank(ranks[0]).blurb
        rows = len(changes(info, tower, ranks[0])) + bool(blurb)
        return 34 + _CHANGE_ROW * min(max(rows, 1), 4)
    return 66 if room > _ROOMY else _CARD_HEIGHT
