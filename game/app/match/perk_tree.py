"""The perk tree, laid out from the config: a column a branch, and a row a step of requirements."""

from functools import partial
from statistics import fmean

import pygame

from game.app.match.hand import Hand, sentence
from game.app.match.tower_facts import describe_modifier
from game.content.player import Perk
from game.sim.behaviors.impact import describe_effects
from game.sim.commands import BuyPerk
from game.widgets import Box, Fact, Tip, Ui, button, card, glyph, scroll_area, theme
from game.widgets.shapes import Picture

_NODE_HEIGHT = 116
_ROW_GAP = 20
_HEADING = 42
_NARROWEST_NODE = 116
_MOST_ACROSS = 3
_GAP = 6
_BRANCH_COLORS = ("#ff9f5a", theme.FOCUS, theme.TP, "#ff8fd0", "#5fe0c8")
_BLURB = theme.Style("text", 12)
_NAME = theme.Style("title", 15)

_STAT_ICONS = {
    "damage": "sword",
    "range": "target",
    "rate": "fast",
    "push": "wave",
    "cost": "sell",
    "bounty": "coin",
    "xp": "xp",
    "cooldown": "clock",
    "early_call": "flag",
}

Rows = list[list[str]]


def branches(perks: dict[str, Perk]) -> dict[str, Rows]:
    """Each perk comes in a row below all those of its branch that it requires."""
    depths: dict[str, int] = {}
    waiting = list(perks)
    while waiting:
        ready = [key for key in waiting if depths.keys() >= set(perks[key].requires)] or waiting
        for key in ready:
            above = (
                need for need in perks[key].requires if perks[need].branch == perks[key].branch
            )
            depths[key] = 1 + max((depths.get(need, 0) for need in above), default=-1)
        waiting = [key for key in waiting if key not in depths]
    levels: dict[str, dict[int, list[str]]] = {}
    for key, perk in perks.items():
        levels.setdefault(perk.branch, {}).setdefault(depths[key], []).append(key)
    return {
        branch: [
            row[start : start + _MOST_ACROSS]
            for _, row in sorted(rows.items())
            for start in range(0, len(row), _MOST_ACROSS)
        ]
        for branch, rows in levels.items()
    }


def draw_perk_tree(ui: Ui, hand: Hand) -> None:
    tree = branches(hand.content.perks)
    width = min(ui.screen.w - 16, max(560, 64 + 170 * sum(map(_across, tree.values()))))
    shelves = _shelves(tree, width - 44)
    height = sum(map(_shelf_height, shelves))
    with ui.modal():
        frame = ui.screen.centered(width, min(ui.screen.h - 24, max(height, 40) + 88))
        ui.panel(frame, theme.PANEL, 20, border=theme.LINE)
        head, room = frame.inset(14, 16).cut_top(44, gap=12)
        if not tree:
            ui.text(room, "This config has no perks.", color=theme.DIM, align="center")
        with scroll_area(ui, "perk tree", room, height) as content:
            _draw_shelves(ui, hand, content, shelves)
        _draw_head(ui, hand, head)


def _across(rows: Rows) -> int:
    return max(map(len, rows))


def _shelves(tree: dict[str, Rows], width: float) -> list[dict[str, Rows]]:
    """Branches side by side, wrapping when they run out of room."""
    shelves: list[dict[str, Rows]] = []
    used = width
    for branch, rows in tree.items():
        needed = _across(rows) * _NARROWEST_NODE + 2 * _GAP
        if used + needed > width:
            shelves.append({})
            used = 0
        shelves[-1][branch] = rows
        used += needed
    return shelves


def _shelf_height(shelf: dict[str, Rows]) -> float:
    return _HEADING + max(map(len, shelf.values())) * (_NODE_HEIGHT + _ROW_GAP)


def _draw_head(ui: Ui, hand: Hand, box: Box) -> None:
    done, box = box.cut_right(110, gap=16)
    title, box = box.cut_left(100, gap=8)
    icon, words = box.cut_left(26, gap=8)
    points = hand.world.ledger.sp
    purse = f"{points} SP to spend" if points else "Each level gives 1 SP"
    ui.text(title, "Perks", theme.TITLE)
    ui.picture(icon, hand.picture("icons/sp"))
    ui.text(words, f"{purse}. The match waits.", theme.LABEL, theme.XP if points else theme.DIM)
    pressed = button(ui, done, "Done", id="perks:done", color=theme.TP, hotkey=hand.key("perks"))
    by_key = ui.take_key(pygame.K_ESCAPE) or hand.app.keys.pressed(ui, "perks")
    if pressed or by_key or ui.right_clicked:
        hand.perks_open = False


def _draw_shelves(ui: Ui, hand: Hand, box: Box, shelves: list[dict[str, Rows]]) -> None:
    places: dict[str, Box] = {}
    colors: dict[str, str] = {}
    for shelf in shelves:
        room, box = box.cut_top(_shelf_height(shelf))
        unit = (room.w + _GAP) / sum(map(_across, shelf.values()))
        for branch, rows in shelf.items():
            column, room = room.cut_left(unit * _across(rows) - _GAP, gap=_GAP)
            colors[branch] = _BRANCH_COLORS[len(colors) % len(_BRANCH_COLORS)]
            ui.panel(column.cut_bottom(_GAP)[1], theme.INK, 14)
            heading, body = column.inset(_GAP, 0).cut_top(_HEADING)
            ui.text(heading, branch, theme.HEADING, colors[branch], "center")
            places |= _place_nodes(body, rows, hand.content.perks)
    perks = hand.content.perks
    for key, place in places.items():
        for need in perks[key].requires:
            if perks[need].branch == perks[key].branch:
                lit = colors[perks[key].branch] if need in hand.world.ledger.perks else theme.LINE
                _link(ui, places[need], place, lit)
    for key, place in places.items():
        _draw_node(ui, hand, place, key, colors[perks[key].branch])


def _place_nodes(box: Box, rows: Rows, perks: dict[str, Perk]) -> dict[str, Box]:
    """Each as nearly under what it requires as its neighbours allow."""
    pitch = min(190, (box.w + _GAP) / _across(rows))
    places: dict[str, Box] = {}
    for keys in rows:
        row, box = box.cut_top(_NODE_HEIGHT, gap=_ROW_GAP)
        parents = {key: [places[n].x for n in perks[key].requires if n in places] for key in keys}
        middle = row.centered(pitch - _GAP, row.h).x
        wanted = {key: fmean(parents[key] or [middle]) for key in keys}
        left = row.x
        for index, key in enumerate(sorted(keys, key=wanted.__getitem__)):
            twins = sum(abs(x - wanted[key]) < 1 for x in wanted.values())
            last = row.right + _GAP - pitch * (len(keys) - index)
            x = min(max(left, wanted[key] - pitch * (twins - 1) / 2), last)
            places[key], left = Box(x, row.y, pitch - _GAP, row.h), x + pitch
    return places


def _link(ui: Ui, above: Box, below: Box, color: str) -> None:
    start, end, turn = above.center[0], below.center[0], below.y - _ROW_GAP / 2
    ui.line((start, above.bottom), (start, turn + 1), color, 3)
    ui.line((start, turn), (end, turn), color, 3)
    ui.line((end, turn - 1), (end, below.y), color, 3)


def _draw_node(ui: Ui, hand: Hand, box: Box, key: str, color: str) -> None:
    perk, bought = hand.content.perks[key], hand.world.ledger.perks
    owned, reason = key in bought, hand.why_not(BuyPerk(key))
    locked = any(need not in bought for need in perk.requires)
    fill = theme.mix(theme.INK, color, 0.3) if owned else theme.PANEL if locked else theme.RAISED
    border = color if owned else None if reason else theme.XP
    tip = partial(_tip, hand, key)
    if card(ui, f"perk:{key}", box, color=fill, border=border, tip=tip, disabled=reason).clicked:
        hand.order(ui, BuyPerk(key))
        hand.app.speaker.play("perk")
    icon, words = box.inset(5, 4).cut_top(38)
    name, blurb = words.cut_top(20, gap=1)
    corner = icon.cut_top(20)[0].cut_right(30)[0].moved(-3, 0)
    ui.picture(icon.inset(-4 if perk.tower else 0), _picture(hand, perk))
    if locked:
        ui.panel(icon.centered(44, 40), theme.faded(fill, 0.55), 4)
    if owned or locked:
        mark = glyph("check", color) if owned else glyph("lock", theme.DIM)
        ui.picture(corner.cut_right(16)[0], mark)
    else:
        ui.text(
            corner, f"{perk.cost} SP", theme.CAPTION, theme.DIM if reason else theme.XP, "right"
        )
    ui.text(name, perk.name, _NAME, theme.DIM if locked else theme.TEXT, "center")
    ink = theme.mix(theme.DIM, theme.TEXT, 0 if locked else 0.5)
    ui.paragraph(blurb, perk.blurb or _in_figures(hand, perk), _BLURB, ink, "center", may_cut=True)


def _picture(hand: Hand, perk: Perk) -> Picture:
    """Of what it improves."""
    first = perk.modifiers[0] if perk.modifiers else None
    if tower := perk.tower or (first.tower if first else None):
        return hand.tower_picture(tower)
    if first is None:
        return hand.picture("icons/heart" if perk.lives else "icons/star")
    if first.kind:
        return hand.picture(f"damage/{first.kind}")
    return hand.picture(f"icons/{_STAT_ICONS.get(first.stat, 'clock')}")


def _in_figures(hand: Hand, perk: Perk) -> str:
    parts = [describe_modifier(hand.content, modifier) for modifier in perk.modifiers]
    parts.append(describe_effects(hand.content, perk.effects))
    parts.append(f"+{perk.lives} lives" if perk.lives else "")
    return sentence(", ".join(filter(None, parts)))


def _tip(hand: Hand, key: str) -> Tip:
    perks, perk = hand.content.perks, hand.content.perks[key]
    facts = [Fact("Costs", f"{perk.cost} SP", theme.XP)]
    facts += [Fact("Comes after", perks[need].name) for need in perk.requires]
    return Tip(perk.name, "\n".join(filter(None, [perk.blurb, _in_figures(hand, perk)])), facts)
