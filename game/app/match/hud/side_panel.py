"""The right-hand column: the build menu, over a page about whatever the player is looking at."""

from game.app.match.hud.abilities import ability_tip
from game.app.match.hud.build_menu import build_menu_height, build_menu_state, draw_build_menu
from game.app.match.hud.enemy_facts import enemy_tip
from game.app.match.hud.panel_parts import caption, draw_facts, draw_heading, draw_prose
from game.app.match.hud.rules_in_force import draw_rules_in_force
from game.app.match.hud.tower_facts import new_stats, stat_facts, what_it_does
from game.app.match.hud.tower_panel import draw_tower_panel
from game.app.match.hud.wave_list import draw_wave_list
from game.app.match.interaction.focus_fire import toggle_focus
from game.app.match.model import HudContext
from game.content.definitions.towers import FIRST_RANK
from game.sim.queries import EnemyFacts
from game.widgets import Box, CachedPanel, Tip, Ui, button, scroll_stack, theme
from game.widgets.scrolling import Scroll

_READINGS_A_SECOND = 6
"""How often the numbers of a selected tower or enemy are read. They may change in every tick."""


class SidePanel:
    """The build menu, and under it the page on the selection or on the coming waves."""

    def __init__(self, hud: HudContext) -> None:
        self._hud, self._info, self._selection = hud, hud.info, hud.selection
        self._menu, self._page = CachedPanel(theme.PANEL), CachedPanel(theme.PANEL)

    def draw(self, ui: Ui, box: Box) -> None:
        menu, page = box.cut_top(build_menu_height(self._info) + 16)
        tower = self._selection.tower
        live = tower or self._selection.enemy
        reading = int(ui.time * _READINGS_A_SECOND) if live else None
        subject = (
            tower and tower.rank,
            self._selection.tool,
            self._selection.hovered_tower,
            len(self._info.world.towers),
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
        else:
            draw_wave_list(ui, self._info, draw_rules_in_force(ui, self._info, room))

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


def _draw_page(ui: Ui, box: Box, tip: Tip, hint: str = "") -> None:
    with scroll_stack(ui, "page", box, gap=4) as stack:
        draw_heading(ui, stack.take(46), tip.icon, tip.title)
        draw_facts(ui, stack, tip.facts)
        draw_prose(ui, stack, tip.text)
        draw_prose(ui, stack, hint, theme.FOCUS)
