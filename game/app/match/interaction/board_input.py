"""Takes input on the board, from the mouse or from the keyboard's cursor."""

import pygame

from game.app.match.hud.enemy_facts import enemy_tip
from game.app.match.hud.gate_badges import GateBadges
from game.app.match.interaction.build_ring import open_ring
from game.app.match.interaction.route_preview import RoutePreview
from game.app.match.interaction.tools import mark_aura
from game.app.match.model import HudContext
from game.inspector import Inspector, Mode
from game.sim.queries import living_enemies, living_enemy
from game.sim.state.entities import Tower
from game.sim.units import cell_at, centre
from game.widgets import Box, Ui, theme
from game.widgets.focus import ARROWS
from game.widgets.input import ENTER

_ATTENTION_SECONDS = 1.5
"""The time after which a resting pointer stops describing each slime that passes under it."""
_CURSOR_KEYS = frozenset({*ARROWS, *ENTER})
_CURSOR_REACH = 0.75
"""The distance in tiles from the cursor's centre within which it picks an enemy."""


class BoardInput:
    """Turns clicks and cursor keys on the board into selections and orders, and marks them."""

    def __init__(self, hud: HudContext, inspector: Inspector) -> None:
        self._hud, self._info, self._selection = hud, hud.info, hud.selection
        self._inspector = inspector
        self._routes = RoutePreview(hud.info, hud.selection)
        self._gates = GateBadges(hud)
        self._pointer = (0.0, 0.0)
        self._pointed_at = False
        self._moved_at = 0.0
        self._described: int | None = None
        self._by_cursor = False
        """Whether the keyboard's cursor has moved since the mouse last did."""

    def draw(self, ui: Ui, box: Box) -> None:
        """Takes input and draws the marks. The board itself is drawn already."""
        response = ui.interact("field", box, focusable=False)
        self._pointed_at = response.hovered or (ui.input.by_keyboard and box.holds(ui.pointer))
        if ui.input.pixel != self._pointer or response.pressed:
            self._pointer, self._by_cursor, self._moved_at = ui.input.pixel, False, ui.time
        if self._selection.tool and ui.input.by_keyboard:
            self.show_cursor(ui)
        self._steer(ui)
        point = self._aim(ui)
        if response.pressed:
            self._act(ui, point)
        with ui.clipped(box):
            if ui.visible:
                self._mark(ui, point)
            self._gates.draw(ui)

    def carry_over(self, before: "BoardInput") -> None:
        """Takes on the pointer's place from before a reload."""
        self._pointer, self._by_cursor = before._pointer, before._by_cursor

    def show_cursor(self, ui: Ui) -> None:
        """Gives the keyboard a place on the board, unless the player is pointing at one."""
        if self._aim(ui) is None:
            self.move_cursor(self._first_place(ui))

    def move_cursor(self, point: complex) -> None:
        """Puts the keyboard's cursor on the tile nearest to a point."""
        board, (x, y) = self._info.world.board, cell_at(point)
        self._selection.cursor = (min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1))
        self._by_cursor = True

    def _steer(self, ui: Ui) -> None:
        ui.claim_keys(_CURSOR_KEYS)
        if ui.key is None:
            return
        if press := ui.take_key(*ARROWS):
            self.move_cursor(self._first_place(ui) + complex(*ARROWS[press.key]))
            self._moved_at = ui.time
        elif (press := ui.take_key(*ENTER)) and not press.repeat:
            if (point := self._aim(ui)) is None:
                self.show_cursor(ui)
            else:
                self._act(ui, point)

    def _first_place(self, ui: Ui) -> complex:
        """Where the cursor is, or else where it should appear."""
        if (point := self._aim(ui)) is not None:
            return point
        return centre(
            self._selection.cursor
            or (self._info.world.board.width // 2, self._info.world.board.height // 2)
        )

    def _aim(self, ui: Ui) -> complex | None:
        """The point that the player means, if it is on the board."""
        camera = self._info.view.camera
        if self._by_cursor and self._selection.cursor:
            return centre(self._selection.cursor)
        if camera.cell(ui.input.pixel) and self._pointed_at:
            return camera.point(ui.input.pixel)
        return None

    def _act(self, ui: Ui, point: complex | None) -> None:
        if point is None:
            if not self._selection.tool:
                self._selection.select()
            return
        tower = self._info.world.tower_on(cell_at(point))
        if tower and self._selection.held_tower:
            self._selection.select(tower.id)
        elif self._selection.tool:
            if self._selection.tool.use(ui, self._info, self._hud.orders, point):
                self._selection.select()
        else:
            self._inspector.click_board(self._info.view.camera.pixel(point))
            picked = tower.id if tower else self._enemy_at(point)
            # Beside the inspector a click is a question, and one that misses must not build.
            may_offer = not self._by_cursor and self._inspector.mode is not Mode.DOCKED
            if picked:
                self._selection.select(picked)
            elif not self._selection.clear() and may_offer:
                open_ring(ui, self._hud, cell_at(point))

    def _enemy_at(self, point: complex) -> int | None:
        if not self._by_cursor:
            return self._info.view.enemy_at(self._info.match, self._info.view.camera.pixel(point))
        return living_enemies(self._info.world).under(point, _CURSOR_REACH)

    def _mark(self, ui: Ui, point: complex | None) -> None:
        marks = self._info.view.marks
        if self._selection.held_tower:
            marks.buildable(ui.surface, self._info.world.level)
        self._routes.draw(ui, point)
        if self._selection.tower:
            self._mark_tower(ui, self._selection.tower)
        elif enemy := self._selection.enemy:
            self._ring_enemy(ui, enemy.id, theme.FOCUS)
        if point is None or self._selection.site:
            return
        if self._selection.tool:
            self._selection.tool.preview(ui, self._info, self._hud.orders, point)
            return
        tower = self._info.world.tower_on(cell_at(point))
        if tower is None:
            self._describe_enemy(ui, point)
        elif tower is self._selection.tower:
            return
        elif not self._selection.tower:
            marks.range_ring(ui.surface, tower.at, self._info.world.stats[tower.id].range.total)
        if self._by_cursor or tower:
            marks.cell(ui.surface, cell_at(point), theme.WHITE)

    def _mark_tower(self, ui: Ui, tower: Tower) -> None:
        marks = self._info.view.marks
        stats = self._info.world.stats[tower.id]
        reach = stats.range.total
        marks.range_ring(ui.surface, tower.at, reach)
        rank = self._selection.hovered_rank
        if rank and rank in self._info.content.towers[tower.kind].upgrades(tower.rank):
            stats = self._info.world.stats_for(tower.kind, rank, tower.cell)
            if stats.range.total != reach:
                marks.range_ring(ui.surface, tower.at, stats.range.total, theme.GOOD)
        if stats.rank.aura:
            mark_aura(ui, self._info, tower.at, stats.range.total)
        marks.cell(ui.surface, tower.cell)

    def _ring_enemy(self, ui: Ui, enemy: int, color: str) -> Box | None:
        """Draws a ring round an enemy, and gives the box round that ring."""
        view = self._info.view
        if not (place := view.place_of(self._info.match, enemy)):
            return None
        point, radius = place
        view.marks.selection(ui.surface, point, radius, color)
        side = 2 * view.camera.length(radius + 0.3)
        return ui.box(pygame.Rect(0, 0, side, side).move_to(center=view.camera.pixel(point)))

    def _describe_enemy(self, ui: Ui, point: complex) -> None:
        attentive = ui.time - self._moved_at < _ATTENTION_SECONDS
        enemy = self._enemy_at(point) if attentive or self._described else None
        self._described = enemy if attentive or enemy == self._described else None
        facts = living_enemy(self._info.world, self._described or 0)
        if facts and (ring := self._ring_enemy(ui, facts.id, theme.WHITE)):
            ui.show_tip(enemy_tip(self._info, facts), ring)
