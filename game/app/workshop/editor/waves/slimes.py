"""The slimes as the wave editor shows them: their pictures, and the grid to pick one from."""

from functools import partial

import pygame

from game.content.catalog import Content
from game.view.art import Art
from game.widgets import Box, Fact, Picture, Tip, Ui, card, compact, dialog, scroll_area, theme

_CELL = 94
_COLUMNS = 9


def slime_picture(art: Art, content: Content, key: str) -> Picture:
    kind = content.enemies.get(key)
    return partial(art.enemy, (kind and kind.art) or key)


def slime_name(content: Content, key: str) -> str:
    return content.enemies[key].name if key in content.enemies else key


def slime_tip(content: Content, key: str) -> Tip:
    kind = content.enemies[key]
    facts = [Fact("HP", compact(kind.hp)), Fact("Speed", compact(kind.speed))]
    return Tip(kind.name, kind.blurb, facts)


def pick_slime(ui: Ui, art: Art, content: Content, title: str, current: str | None) -> str | None:
    """Draws every slime in a dialog. Gives the one that is picked, or "" if it is dismissed."""
    picked, rows = None, -(-len(content.enemies) // _COLUMNS)
    with dialog(ui, title, _COLUMNS * _CELL + 48, min(rows, 5) * _CELL + 92) as room:
        # The regions are laid over the dialog's shade, and so get the clicks round its frame.
        outside = ui.interact("pick:outside", ui.screen, focusable=False)
        if (outside.clicked and not room.holds(ui.pointer)) or ui.take_key(pygame.K_ESCAPE):
            picked = ""
        with scroll_area(ui, "pick:slimes", room, rows * _CELL) as area:
            for place, key in zip(area.grid(_COLUMNS, rows, 4), content.enemies, strict=False):
                if _slime_card(ui, art, content, place, key, key == current):
                    picked = key
    return picked


def _slime_card(ui: Ui, art: Art, content: Content, box: Box, key: str, is_chosen: bool) -> bool:
    tip = partial(slime_tip, content, key)
    pressed = card(ui, f"pick:{key}", box, selected=is_chosen, tip=tip).clicked
    name, picture = box.inset(3, 5).cut_bottom(16)
    ui.picture(picture, slime_picture(art, content, key))
    ui.text(name, slime_name(content, key), theme.SMALL, align="center", may_cut=True)
    return pressed
