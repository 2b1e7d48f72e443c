"""The right-hand column: the build menu, over a page about whatever the player is looking at."""

from game.app.match.hud.abilities import ability_tip
from game.app.match.hud.build_menu import build_menu_height, build_menu_state, draw_build_menu
from game.app.match.hud.enemy_facts import breed_tip, enemy_tip
from game.app.match.hud.panel_parts import caption, draw_facts, draw_heading, draw_prose, pill
from game.app.match.hud.tower_facts import new_stats, stat_facts, what_it_does
from game.app.match.hud.tower_panel import draw_tower_panel
from game.app.match.hud.wave_list import draw_wave_list
from game.app.match.interaction.selection import Selection
from game.app.match.interaction.tools import held_ability, held_tower
from game.content.definitions.towers import FIRST_RANK
from game.sim.breeds import Breed
from game.widgets import Box, Tip, Ui, button, scroll_stack, theme
from game.widgets.cached_panel import CachedPanel
from game.widgets.scrolling import Scroll

_HOW_TO_BUILD = (
    "Click, or use the arrows and Enter. Shift builds several. Right-click or Esc cancels."
)
_CARD_SECONDS = 25
_READINGS_A_SECOND = 6
"""Of a selected tower's or enemy's numbers, which may change in every tick."""


class SidePanel:
    def __init__(self, hand: Selection) -> None:
        self._hand = hand
        self._wave = hand.world.waves.current
        self.newcomers: list[Breed] = []
        """Enemies seen for the first time, whose cards are yet to be read."""
        self._shown_for = 0.0
        self._menu, self._page = CachedPanel(), CachedPanel()

    def update(self, dt: float) -> None:
        hand, wave = self._hand, self._hand.world.waves.current
        if wave != self._wave and not hand.world.setup.sandbox:
            breeds = {breed.enemy: breed for breed in hand.outlook.lineup(wave).breeds}
            if kinds := hand.outlook.newcomers(wave):
                self.newcomers = [breeds.get(kind, Breed(kind)) for kind in kinds]
                self._shown_for = 0
        self._wave = wave
        if self.newcomers and not (hand.tower or hand.tool):
            self._shown_for += dt
            if self._shown_for > _CARD_SECONDS:
                self._dismiss()

    def draw(self, ui: Ui, box: Box) -> None:
        hand = self._hand
        menu, page = box.cut_top(build_menu_height(hand) + 16)
        tower = hand.tower
        live = tower or hand.enemy_row is not None
        reading = int(ui.time * _READINGS_A_SECOND) if live else None
        subject = tower and tower.rank, hand.tool, hand.offered, self.newcomers[:1]
        # A page learns its height as it is painted, and only then whether it needs a scroll bar.
        shows = subject, reading, hand.world.waves.upcoming, ui.memory("page", Scroll).height
        self._menu.draw(ui, menu, self._paint_menu, build_menu_state(hand))
        self._page.draw(ui, page, self._paint_page, shows)

    def _paint_menu(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.PANEL)
        draw_build_menu(ui, self._hand, box.inset(8))

    def _paint_page(self, ui: Ui, box: Box) -> None:
        hand = self._hand
        ui.fill(box, theme.PANEL)
        page = box.inset(8, 0).cut_bottom(8)[1]
        ui.panel(page, theme.INK, 12)
        room = page.inset(9)
        if hand.tower:
            draw_tower_panel(ui, hand, room, hand.tower)
        elif kind := held_tower(hand) or hand.offered:
            self._draw_tower_in_hand(ui, room, kind)
        elif ability := held_ability(hand):
            _draw_page(ui, room, ability_tip(hand, ability), "Click the board to cast it.")
        elif (row := hand.enemy_row) is not None:
            _draw_page(ui, room, enemy_tip(hand, row))
        elif self.newcomers:
            self._draw_newcomer(ui, page)
        else:
            draw_wave_list(ui, hand, room)

    def _draw_tower_in_hand(self, ui: Ui, box: Box, kind: str) -> None:
        hand, tower = self._hand, self._hand.content.towers[kind]
        with scroll_stack(ui, "page", box, gap=4) as stack:
            draw_heading(ui, stack.take(46), hand.tower_picture(kind), tower.name, tower.blurb)
            draw_facts(ui, stack, stat_facts(hand, new_stats(hand, kind)))
            draw_prose(ui, stack, what_it_does(hand, kind, FIRST_RANK))
            if tower.specialisations:
                caption(ui, stack, "IT CAN BECOME")
            for key, rank in tower.specialisations.items():
                icon, name = stack.take(26).cut_left(28, gap=4)
                ui.picture(icon.inset(0, -2), hand.tower_picture(kind, key))
                ui.text(name, tower.title(key), theme.STRONG)
                draw_prose(ui, stack, rank.blurb)
            stack.take(4)
            draw_prose(ui, stack, _HOW_TO_BUILD if hand.tool else "", theme.FOCUS)

    def _draw_newcomer(self, ui: Ui, page: Box) -> None:
        hand, breed = self._hand, self.newcomers[0]
        tip = breed_tip(hand, breed)
        is_boss = hand.content.enemies[breed.enemy].boss
        color = theme.BAD if is_boss else theme.TP
        ui.panel(page, None, 12, border=color)
        okay, room = page.inset(10).cut_bottom(32, gap=6)
        with scroll_stack(ui, "page", room, gap=4) as stack:
            pill(
                ui, stack.take(20).centered(104, 20), "NEW BOSS" if is_boss else "NEW SLIME", color
            )
            ui.picture(stack.take(96), hand.enemy_picture(breed.enemy))
            ui.text(stack.take(24), tip.title, theme.HEADING, align="center")
            draw_prose(ui, stack, tip.text, theme.TEXT)
            draw_facts(ui, stack, tip.facts)
        if button(ui, okay, "Got it", id="newcomer"):
            self._dismiss()

    def _dismiss(self) -> None:
        del self.newcomers[0]
        self._shown_for = 0


def _draw_page(ui: Ui, box: Box, tip: Tip, hint: str = "") -> None:
    with scroll_stack(ui, "page", box, gap=4) as stack:
        draw_heading(ui, stack.take(46), tip.icon, tip.title)
        draw_facts(ui, stack, tip.facts)
        draw_prose(ui, stack, tip.text)
        draw_prose(ui, stack, hint, theme.FOCUS)
