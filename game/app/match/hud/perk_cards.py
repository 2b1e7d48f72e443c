"""The campaign's perks: a choice of three cards, and a list of those taken."""

import pygame

from game.app.key_bindings import key_name
from game.app.match.hud.panel_parts import draw_cost, pill
from game.app.match.hud.perk_facts import (
    bonus_picture,
    bonus_tip,
    bonus_words,
    branch_color,
    status_note,
)
from game.app.match.model import HudContext
from game.app.wording import perk_points
from game.sim.commands import BuyPerk
from game.sim.queries import enemies_to_beat, perk_choices
from game.sim.state.ledger import wp_for_level
from game.widgets import Box, Ui, button, card, first_few, keycap, scroll_stack, theme

_CARD = (236, 300)
_GAP = 18
_ICON = 44
_DEAF_SECONDS = 0.35
"""The time for which new cards ignore input, so that no double click takes a second perk."""
_SURPRISE_SECONDS = 0.5
"""Cards that open by themselves ignore input for so much longer."""
_DEAL_SECONDS = 0.2
_NAME = theme.Style("title", 22)
_WORDS = theme.Style("text", 15, theme.mix(theme.DIM, theme.TEXT, 0.75))


class PerkCards:
    """The modal panel that offers three perks while there is a point to spend."""

    def __init__(self, hud: HudContext) -> None:
        self._hud, self._info, self._ledger = hud, hud.info, hud.info.world.ledger
        self._age = 0.0
        self._offered_at = self._ledger.level
        """The last of the player's levels whose choice has been shown."""

    @property
    def _choices(self) -> list[str]:
        """The perks on offer, if the player can take any of them now."""
        offered = perk_choices(self._info.world)
        refused = all(self._hud.orders.why_not(BuyPerk(key)) for key in offered)
        return [] if refused else offered

    def offer_in_a_lull(self, level: int) -> None:
        """Opens the cards once for each `level`, at a time when no slime is on the field."""
        world = self._info.world
        if level > self._offered_at and self._info.counting_down and not enemies_to_beat(world):
            self._offered_at, self._hud.selection.perks_open = level, bool(self._choices)
            self._age = -_SURPRISE_SECONDS

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self._hud.selection.perks_open else 0
        if self._hud.selection.perks_open:
            self._offered_at = self._ledger.level

    def draw(self, ui: Ui) -> None:
        choices = self._choices
        with ui.modal(shade=0.92):
            if choices:
                self._draw_choice(ui, choices)
            else:
                self._draw_taken(ui)

    def _draw_choice(self, ui: Ui, choices: list[str]) -> None:
        width = min(ui.screen.w - 32, 3 * _CARD[0] + 2 * _GAP)
        title, rest = ui.screen.centered(width, _CARD[1] + 176).cut_top(44)
        line, rest = rest.cut_top(24, gap=20)
        row, foot = rest.cut_top(_CARD[1], gap=24)
        ui.text(title, "Choose a perk", theme.TITLE._replace(size=38), align="center")
        words = f"{perk_points(self._ledger.sp)} to spend. A perk lasts for this match."
        ui.text(line, words, theme.BODY, theme.XP, "center")
        row = row.centered(min(row.w, len(choices) * (_CARD[0] + _GAP) - _GAP), row.h)
        for index, place in enumerate(row.columns(len(choices), _GAP)):
            if self._draw_card(ui, place, choices[index], index) and self._age >= _DEAF_SECONDS:
                self._take(ui, choices[index])
        later, taken = foot.cut_bottom(_ICON)[0].cut_right(120, gap=12)
        self._draw_icons(ui, taken)
        self._close_button(ui, later, "Later")

    def _draw_card(self, ui: Ui, box: Box, key: str, index: int) -> bool:
        """Draws one perk, and says whether it was picked, by a click or by its digit."""
        perk, digit = self._info.content.perks[key], str(index + 1)
        color = branch_color(self._info, perk.branch)
        response = ui.interact(f"perk:{key}", box, label=perk.name)
        lit = response.hovered or response.focused
        if not ui.reduced_motion:
            arriving = min(1, max(0, 1 - (self._age - 0.05 * index) / _DEAL_SECONDS))
            box = box.moved(0, round(20 * arriving**2) - 6 * lit)
        fill = theme.mix(theme.PANEL, color, 0.16 if lit else 0.06)
        ui.panel(box.moved(0, 6), "#0b0f18", 20)
        ui.panel(box, fill, 20, border=theme.WHITE if lit else color, thickness=4 if lit else 2.5)
        top, rest = box.inset(16, 14).cut_top(22, gap=8)
        branch = keycap(ui, top, digit)
        width = min(branch.w, ui.text_width(perk.branch.upper(), theme.CAPTION) + 22)
        pill(ui, branch.cut_left(width)[0], perk.branch.upper(), color)
        picture, rest = rest.cut_top(120, gap=8)
        for side, share in ((120, 0.16), (96, 0.3)):
            ui.panel(picture.centered(side, side), theme.mix(theme.INK, color, share), side)
        ui.picture(picture.inset(4 if perk.tower else 22), bonus_picture(self._info, perk))
        name, words = rest.cut_top(30, gap=4)
        ui.text(name, perk.name, _NAME, align="center")
        blurb = bonus_words(self._info, perk)
        ui.paragraph(words, blurb, _WORDS, align="center")
        spare = words.cut_top(ui.paragraph_height(blurb, words.w, _WORDS), gap=4)[1]
        note = status_note(self._info, perk) * (perk.cost == 1)
        if note and ui.paragraph_height(note, spare.w, theme.NOTE) <= spare.h:
            ui.paragraph(spare, note, theme.NOTE, align="center")
        if perk.cost != 1:
            affordable = perk.cost <= self._ledger.sp
            draw_cost(ui, box.cut_bottom(34)[0], perk_points(perk.cost), affordable, theme.STRONG)
        typed = ui.key and not ui.key.repeat and key_name(ui.key) == digit and ui.take_key()
        return response.clicked or bool(typed)

    def _take(self, ui: Ui, key: str) -> None:
        if self._hud.orders.give(ui, BuyPerk(key)):
            ui.on_cue("perk")
            self._age = 0
            self._hud.selection.perks_open = bool(self._choices)

    def _draw_icons(self, ui: Ui, box: Box) -> None:
        """Draws the perks that were taken as small pictures, each with its tip."""
        if not self._ledger.perks:
            return
        label, box = box.cut_left(48, gap=4)
        ui.text(label, "TAKEN", theme.CAPTION)
        shown, more = first_few(list(self._ledger.perks), int(box.w // (_ICON + 4)))
        for key in shown:
            place, box = box.cut_left(_ICON, gap=4)
            perk = self._info.content.perks[key]
            card(ui, f"taken:{key}", place, tip=bonus_tip(self._info, perk))
            ui.picture(place.inset(0 if perk.tower else 6), bonus_picture(self._info, perk))
        if more:
            ui.text(box, f"+{more}", theme.STRONG, theme.DIM)

    def _draw_taken(self, ui: Ui) -> None:
        """Lists the perks that were taken, and says how far off the next one is."""
        info, ledger = self._info, self._ledger
        height = min(ui.screen.h - 24, 130 + 62 * max(1, len(ledger.perks)))
        frame = ui.screen.centered(600, height)
        ui.panel(frame, theme.PANEL, 20, border=theme.LINE)
        head, room = frame.inset(18, 16).cut_top(44, gap=4)
        done, title = head.cut_right(110, gap=12)
        line, room = room.cut_top(24, gap=10)
        to_go = wp_for_level(info.content.rules, ledger.level + 1) - ledger.wp
        ui.text(title, "Your perks", theme.TITLE)
        if not ledger.sp:
            ui.text(line, f"Your next choice comes in {to_go:,} XP.", theme.BODY, theme.XP)
        if not ledger.perks:
            ui.text(room, "None yet. Every kill gives XP.", color=theme.DIM, align="center")
        with scroll_stack(ui, "perks taken", room, gap=4) as stack:
            for perk in map(info.content.perks.__getitem__, ledger.perks):
                ui.panel(row := stack.take(58), theme.RAISED, 12)
                icon, words = row.inset(8, 2).cut_left(50, gap=10)
                name, blurb = words.cut_top(20)
                ui.picture(icon.inset(0 if perk.tower else 7), bonus_picture(info, perk))
                ui.text(name.moved(0, 2), perk.name, theme.LABEL, branch_color(info, perk.branch))
                ui.paragraph(blurb, bonus_words(info, perk), theme.SMALL._replace(size=12.5))
        self._close_button(ui, done, "Done")

    def _close_button(self, ui: Ui, box: Box, label: str) -> None:
        keys = self._hud.keys
        pressed = button(ui, box, label, id="perks:done", hotkey=keys.label("perks"))
        if pressed or ui.take_key(pygame.K_ESCAPE) or keys.pressed(ui, "perks") or ui.right_clicked:
            self._hud.selection.perks_open = False
