"""The perk tree, laid out from the config: a column a branch, each perk under what it requires."""

from functools import partial
from typing import NamedTuple

import pygame

from game.app.match.hud.perk_facts import bonus_picture, bonus_tip, bonus_words, branch_color
from game.app.match.model import HudContext, MatchInfo, Orders
from game.app.wording import perk_points
from game.content.definitions.player import Perk
from game.sim.commands import BuyPerk
from game.widgets import (
    Box,
    Fact,
    Tip,
    Ui,
    button,
    card,
    glyph,
    scroll_area,
    theme,
)

_HEADING = 34
_NARROWEST_BRANCH = 240
_WIDEST_BRANCH = 380
_INDENT = 9
_MOST_INDENTS = 3
_ICON = 26
_MOST_LINES = 5
_GAP = 5
_BLURB = theme.Style("text", 12)
_NAME = theme.Style("title", 15)


class PerkNode(NamedTuple):
    """A perk's place in the outline of its branch."""

    key: str
    depth: int
    parent: str | None
    """The last perk of its branch that it requires."""


def branches(perks: dict[str, Perk]) -> dict[str, list[PerkNode]]:
    """Lays out each branch as an outline, in which a perk is followed by all that need it."""
    children: dict[str | None, list[str]] = {}
    for key, perk in perks.items():
        near = [need for need in perk.requires if perks[need].branch == perk.branch]
        children.setdefault(near[-1] if near else None, []).append(key)
    tree: dict[str, list[PerkNode]] = {}
    waiting = [PerkNode(key, 0, None) for key in reversed(children.get(None, []))]
    while waiting:
        node = waiting.pop()
        tree.setdefault(perks[node.key].branch, []).append(node)
        grown = reversed(children.get(node.key, []))
        waiting += [PerkNode(key, node.depth + 1, node.key) for key in grown]
    return tree


def draw_perk_tree(ui: Ui, hud: HudContext) -> None:
    """Draws the perk tree as a modal panel, and buys the perk that is clicked."""
    tree = branches(hud.info.content.perks)
    width = min(ui.screen.w - 16, max(560, 28 + _WIDEST_BRANCH * len(tree)))
    # The scroll bar's room is allowed for, so that the blurbs wrap alike with it or without.
    columns, places = _lay_out(ui, hud.info, tree, width - 44)
    height = max((column.bottom for column in columns.values()), default=40)
    with ui.modal():
        frame = ui.screen.centered(width, min(ui.screen.h - 24, height + 88))
        ui.panel(frame, theme.PANEL, 20, border=theme.LINE)
        head, room = frame.inset(14, 16).cut_top(44, gap=12)
        if not tree:
            ui.text(room, "This config has no perks.", color=theme.DIM, align="center")
        with scroll_area(ui, "perk tree", room, height) as content:
            corner = content.x + (content.w - width + 44) / 2, content.y
            places = {key: place.moved(*corner) for key, place in places.items()}
            for branch, column in columns.items():
                color = branch_color(hud.info, branch)
                ui.panel(column.moved(*corner), theme.INK, 14)
                heading = column.moved(*corner).inset(_GAP, 0).cut_top(_HEADING)[0]
                ui.text(heading, branch, theme.HEADING, color, "center")
                _draw_branch(ui, hud.info, hud.orders, tree[branch], places, color)
        _draw_head(ui, hud, head)


def _lay_out(
    ui: Ui, info: MatchInfo, tree: dict[str, list[PerkNode]], width: float
) -> tuple[dict[str, Box], dict[str, Box]]:
    """Gives the boxes of the branches and of the perks, from (0, 0). Branches wrap like words."""
    across = max(1, min(len(tree), int(width // _NARROWEST_BRANCH)))
    columns: dict[str, Box] = {}
    places: dict[str, Box] = {}
    slots: list[Box] = []
    for branch, nodes in tree.items():
        if not slots:
            top = max((column.bottom + _GAP for column in columns.values()), default=0)
            slots = Box(0, top, width, 0).columns(across, _GAP)
        slot = slots.pop(0)
        y = slot.y + _HEADING
        for node in nodes:
            row = slot.inset(_GAP, 0).cut_left(_INDENT * min(node.depth, _MOST_INDENTS))[1]
            lines = len(ui.lines(_blurb(info, node), _words_of(row).w, _BLURB))
            height = _ICON + 9 + _BLURB.line_height * min(lines, _MOST_LINES)
            places[node.key] = row._replace(y=y, h=height)
            y += height + _GAP
        columns[branch] = slot._replace(h=y - slot.y)
    return columns, places


def _draw_head(ui: Ui, hud: HudContext, box: Box) -> None:
    done, box = box.cut_right(110, gap=16)
    title, box = box.cut_left(100, gap=8)
    icon, words = box.cut_left(26, gap=8)
    points = hud.info.world.ledger.sp
    purse = f"{perk_points(points)} to spend" if points else "XP earns perk points"
    ui.text(title, "Perks", theme.TITLE)
    ui.picture(icon, hud.info.picture("icons/sp"))
    ui.text(words, f"{purse}. The match waits.", theme.LABEL, theme.XP if points else theme.DIM)
    pressed = button(
        ui, done, "Done", id="perks:done", color=theme.TP, hotkey=hud.keys.label("perks")
    )
    by_key = ui.take_key(pygame.K_ESCAPE) or hud.keys.pressed(ui, "perks")
    if pressed or by_key or ui.right_clicked:
        hud.selection.perks_open = False


def _draw_branch(
    ui: Ui,
    info: MatchInfo,
    orders: Orders,
    nodes: list[PerkNode],
    places: dict[str, Box],
    color: str,
) -> None:
    for node in nodes:
        if node.parent:
            lit = color if node.parent in info.world.ledger.perks else theme.LINE
            _link(ui, places[node.parent], places[node.key], lit)
    for node in nodes:
        _draw_node(ui, info, orders, places[node.key], node, color)


def _link(ui: Ui, above: Box, below: Box, color: str) -> None:
    x, y = above.x + _INDENT / 2, below.center[1]
    ui.line((x, above.bottom), (x, y + 1), color, 2)
    ui.line((x, y), (below.x, y), color, 2)


def _words_of(node: Box) -> Box:
    return node.inset(8, 4).cut_top(_ICON)[1]


def _draw_node(
    ui: Ui, info: MatchInfo, orders: Orders, box: Box, node: PerkNode, color: str
) -> None:
    key, bought = node.key, info.world.ledger.perks
    perk, owned, reason = info.content.perks[key], key in bought, orders.why_not(BuyPerk(key))
    locked = any(need not in bought for need in perk.requires)
    fill = theme.mix(theme.INK, color, 0.3) if owned else theme.PANEL if locked else theme.RAISED
    border = color if owned else None if reason else theme.XP
    tip = partial(perk_tip, info, key)
    if card(ui, f"perk:{key}", box, color=fill, border=border, tip=tip, disabled=reason).clicked:
        orders.give(ui, BuyPerk(key))
        ui.on_cue("perk")
    icon, title = box.inset(6, 4).cut_top(_ICON)[0].cut_left(_ICON, gap=5)
    ui.picture(icon.inset(-3 if perk.tower else 3), bonus_picture(info, perk))
    if locked:
        ui.panel(icon.inset(-1), theme.faded(fill, 0.45), 4)
    cost, title = title.cut_right(32)
    mark, name = title.cut_right(14 * locked, gap=2)
    if owned:
        ui.picture(cost.cut_right(18)[0], glyph("check", color))
    else:
        point, count = cost.cut_right(18, gap=3)
        ui.text(count, str(perk.cost), theme.STRONG, theme.DIM if reason else theme.XP, "right")
        ui.picture(point, info.picture("icons/sp"))
    if locked:
        ui.picture(mark, glyph("lock", theme.DIM))
    ui.text(name, perk.name, _NAME, theme.DIM if locked else theme.TEXT)
    ink = theme.mix(theme.DIM, theme.TEXT, 0 if locked else 0.6)
    ui.paragraph(_words_of(box), _blurb(info, node), _BLURB, ink)


def _blurb(info: MatchInfo, node: PerkNode) -> str:
    """Describes a perk, and names the requirements that no line shows."""
    perks, perk = info.content.perks, info.content.perks[node.key]
    others = " and ".join(perks[need].name for need in perk.requires if need != node.parent)
    also = f" Needs {others}{' too' if node.parent else ''}." if others else ""
    return bonus_words(info, perk) + also


def perk_tip(info: MatchInfo, key: str) -> Tip:
    """Describes a perk, with its price and what it comes after."""
    perks, perk = info.content.perks, info.content.perks[key]
    facts = [Fact("Costs", perk_points(perk.cost), theme.XP)]
    facts += [Fact("Comes after", perks[need].name) for need in perk.requires]
    return bonus_tip(info, perk)._replace(facts=facts)
