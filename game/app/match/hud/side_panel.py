"""The right-hand column: the build menu, over a page about whatever the player is looking at."""

from collections.abc import Callable

from game.app.match.hud.abilities import ability_tip
from game.app.match.hud.build_menu import build_menu_height, build_menu_state, draw_build_menu
from game.app.match.hud.enemy_facts import breed_tip, enemy_tip
from game.app.match.hud.panel_parts import caption, draw_facts, draw_heading, draw_prose, pill
from game.app.match.hud.tower_facts import new_stats, stat_facts, what_it_does
from game.app.match.hud.tower_panel import draw_tower_panel
from game.app.match.hud.wave_list import draw_wave_list
from game.app.match.interaction.focus_fire import toggle_focus
from game.app.match.model import HudContext
from game.content.definitions.towers import FIRST_RANK
from game.sim.breeds import Breed
from game.sim.queries import EnemyFacts
from game.widgets import Box, CachedPanel, Tip, Ui, button, scroll_stack, theme
from game.widgets.scrolling import Scroll

_CARD_SECONDS = 25
_READINGS_A_SECOND = 6
"""How often the numbers of a selected tower or enemy are read. They may change in every tick."""


class SidePanel:
    """The build menu, and under it the page on the selection or on the coming waves."""

    def __init__(self, hud: HudContext, on_meeting: Callable[[list[str]], None]) -> None:
        """`on_meeting` is told the kinds of enemy that it introduces."""
        self._on_meeting = on_meeting
        self._hud, self._info, self._selection = hud, hud.info, hud.selection
        self._wave = hud.info.world.waves.current
        self.newcomers: list[Breed] = []
        """The enemies seen for the first time, whose cards are yet to be read."""
        self._shown_for = 0.0
        self._menu, self._page = CachedPanel(theme.PANEL), CachedPanel(theme.PANEL)

    def update(self, dt: float) -> None:
        wave = self._info.world.waves.current
        if wave != self._wave and not self._info.world.setup.sandbox:
            breeds = {breed.enemy: breed for breed in self._info.previews.of(wave).breeds}
            if kinds := self._info.newcomers(wave):
                self.newcomers += [breeds.get(kind, Breed(kind)) for kind in kinds]
                self._on_meeting(kinds)
        self._wave = wave
        if self.newcomers and not (self._selection.tower or self._selection.tool):
            self._shown_for += dt
            if self._shown_for > _CARD_SECONDS:
                self._dismiss()

    def draw(self, ui: Ui, box: Box) -> None:
        menu, page = box.cut_top(build_menu_height(self._info) + 16)
        tower = self._selection.tower
        live = tower or self._selection.enemy
        reading = int(ui.time * _READINGS_A_SECOND) if live else None
        subject = (
            tower and tower.rank,
            self._selection.tool,
            self._selection.hovered_tower,
            self.newcomers[:1],
        )
        # A page learns its height as it is painted, and only then whether it needs a scroll bar.
        shows = (
            subject,
            reading,
            self._info.world.waves.upcoming,
            ui.memory("page", Scroll).height,
        )
        self._menu.draw(ui, menu, self._paint_menu, build_menu_state(self._info, self._selection))
        self._page.draw(ui, page, self._paint_page, shows)

    def _paint_menu(self, ui: Ui, box: Box) -> None:
        draw_build_menu(ui, self._hud, box.inset(8))

    def _paint_page(self, ui: Ui, box: Box) -> None:
        page = box.inset(8, 0).cut_bottom(8)[1]
        ui.panel(page, theme.INK, 12)
        room = page.inset(9)
        if self._selection.tower:
            draw_tower_panel(ui, self._hud, room, self._selection.tower)
        elif kind := self._selection.held_tower or self._selection.hovered_tower:
            self._draw_held_tower(ui, room, kind)
        elif ability := self._selection.held_ability:
            _draw_page(ui, room, ability_tip(self._info, ability), self._hint())
        elif enemy := self._selection.enemy:
            self._draw_enemy(ui, room, enemy)
        elif self.newcomers:
            self._draw_newcomer(ui, page)
        else:
            draw_wave_list(ui, self._info, room)

    def _hint(self) -> str:
        tool = self._selection.tool
        return f"{tool.hint} Right-click or Esc cancels." if tool else ""

    def _draw_enemy(self, ui: Ui, box: Box, enemy: EnemyFacts) -> None:
        if not self._hud.orders.watching:
            place, box = box.cut_bottom(32, gap=6)
            focused = enemy.id == self._info.world.focus
            tip = "Every tower that can reach it shoots it first. A click on a slime does the same."
            label = "Stop focusing fire" if focused else "Focus fire"
            if button(ui, place, label, id="focus", color=theme.BAD if focused else None, tip=tip):
                toggle_focus(ui, self._hud, enemy.id)
        _draw_page(ui, box, enemy_tip(self._info, enemy))

    def _draw_held_tower(self, ui: Ui, box: Box, kind: str) -> None:
        tower = self._info.content.towers[kind]
        with scroll_stack(ui, "page", box, gap=4) as stack:
            picture = self._info.tower_picture(kind)
            draw_prose(
                ui, stack, draw_heading(ui, stack.take(46), picture, tower.name, tower.blurb)
            )
            draw_prose(ui, stack, self._hint(), theme.FOCUS)
            stats = new_stats(self._info, kind)
            draw_facts(ui, stack, stat_facts(self._info, stats, device=tower.aimed))
            draw_prose(ui, stack, what_it_does(self._info, kind, FIRST_RANK, stats))
            if tower.specialisations:
                caption(ui, stack, "IT CAN BECOME")
            for key, rank in tower.specialisations.items():
                icon, name = stack.take(26).cut_left(28, gap=4)
                ui.picture(icon.inset(0, -2), self._info.tower_picture(kind, key))
                ui.text(name, tower.title(key), theme.STRONG)
                draw_prose(ui, stack, rank.blurb)

    def _draw_newcomer(self, ui: Ui, page: Box) -> None:
        breed = self.newcomers[0]
        tip = breed_tip(self._info, breed)
        is_boss = self._info.content.enemies[breed.enemy].boss
        color = theme.BAD if is_boss else theme.TP
        ui.panel(page, None, 12, border=color)
        okay, room = page.inset(10).cut_bottom(32, gap=6)
        with scroll_stack(ui, "page", room, gap=4) as stack:
            pill(
                ui, stack.take(20).centered(104, 20), "NEW BOSS" if is_boss else "NEW SLIME", color
            )
            ui.picture(stack.take(96), self._info.enemy_picture(breed.enemy))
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
